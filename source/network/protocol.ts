// The messages that the two programs exchange, and the limits on them. See docs/protocol.md.
import * as v from 'valibot';
import {fail, type Result} from '../common/result.js';
import {check, countSchema, wholeNumber} from '../common/schema.js';
import {parseJson, printable} from '../common/text.js';
import {configLimits} from '../engine/config.js';
import {answerSchema, fleetSchema, nameSchema, rulesSchema, squareSchema} from '../engine/json.js';
import {labelStyles} from '../engine/labels.js';
import {players} from '../engine/player.js';
import {digestSchema, secretSchema} from './secret.js';

export const protocolVersion = 1;

/** Optional parts of the protocol. Each is used only if both `hello` and `welcome` list it. */
export const features = ['chat', 'alternate', 'resign'] as const;

export type Feature = (typeof features)[number];

export const limits = {
	/** Characters in one message. The largest config takes about half of it. */
	messageLength: 65_536,
	/** Messages a second that are not moves. Moves need no such limit, since each must be legal. */
	messagesPerSecond: 100,
	/** Connections that have not finished the handshake. */
	pendingConnections: 128,
} as const;

export const chatLimits = {
	/** Characters in one message. */
	length: 200,
	/** A player may send this many messages in any period of `seconds`. */
	messages: 5,
	seconds: 5,
	/** Messages that may wait for the peer. */
	outbox: 10,
} as const;

/** In milliseconds. */
export type Timings = {
	/** Between two pings, and between repeats of a chat message. */
	readonly heartbeat: number;
	/** Without a message, before a link or an attempt at one counts as dead. */
	readonly silence: number;
	/** Between a guest's attempts to connect. */
	readonly retry: number;
	/** For a connected peer to reveal its fleet and accept ours. Longer than `silence`. */
	readonly verification: number;
};

export const standardTimings: Timings = {
	heartbeat: 2000,
	silence: 10_000,
	retry: 500,
	verification: 15_000,
};

const ordinalSchema = wholeNumber(1, Number.MAX_SAFE_INTEGER);

/** Unknown names are allowed, so that a later release can add features. */
const featuresSchema = v.optional(v.array(v.string()), []);

/** A chat message as it is sent and shown: one printable line, cut to the limit. */
export function chatText(text: string): string {
	const characters = Array.from(text.trim().slice(0, 2 * chatLimits.length));
	return printable(characters.slice(0, chatLimits.length).join(''));
}

const moveSchema = v.variant('kind', [
	v.object({kind: v.literal('commit'), commitment: digestSchema}),
	v.object({
		kind: v.literal('fire'),
		squares: v.pipe(v.array(squareSchema), v.maxLength(configLimits.ships)),
	}),
	v.object({
		kind: v.literal('answer'),
		answers: v.pipe(v.array(answerSchema), v.maxLength(configLimits.ships)),
	}),
	v.object({kind: v.literal('resign')}),
	v.object({kind: v.literal('reveal'), fleet: fleetSchema, salt: secretSchema}),
	v.object({kind: v.literal('accept')}),
	v.object({kind: v.literal('rematch'), alternate: v.optional(v.boolean(), false)}),
]);

const messageSchema = v.variant('kind', [
	v.object({
		kind: v.literal('hello'),
		version: v.literal(protocolVersion),
		name: nameSchema,
		token: secretSchema,
		features: featuresSchema,
	}),
	v.object({
		kind: v.literal('welcome'),
		version: v.literal(protocolVersion),
		name: nameSchema,
		rules: rulesSchema,
		labels: v.fallback(v.optional(v.picklist(labelStyles)), undefined),
		features: featuresSchema,
	}),
	v.object({kind: v.literal('refuse'), version: v.literal(protocolVersion)}),
	v.object({
		kind: v.literal('sync'),
		game: ordinalSchema,
		received: countSchema,
		first: v.optional(v.picklist(players), 0),
		score: v.optional(v.strictTuple([countSchema, countSchema]), [0, 0]),
	}),
	v.object({kind: v.literal('move'), number: ordinalSchema, move: moveSchema}),
	v.object({
		kind: v.literal('chat'),
		id: secretSchema,
		text: v.pipe(v.string(), v.transform(chatText)),
	}),
	v.object({kind: v.literal('chat-ack'), id: secretSchema}),
	v.object({kind: v.literal('ping')}),
	v.object({kind: v.literal('bye'), reason: v.picklist(['paused', 'left', 'breach'])}),
]);

/** The one field that every version of the protocol keeps in its first messages. */
const versionedSchema = v.object({version: countSchema});

/** A parsed move or message. The `Json` types are the forms on the wire. */
export type NetworkMove = v.InferOutput<typeof moveSchema>;
export type NetworkMoveJson = v.InferInput<typeof moveSchema>;
export type Message = v.InferOutput<typeof messageSchema>;
export type MessageJson = v.InferInput<typeof messageSchema>;

export type MessageOf<Kind extends Message['kind']> = Extract<Message, {kind: Kind}>;

/** Why a line is not a message. `cause` is a printable clause. */
export type MessageFault =
	| {readonly kind: 'version'; readonly version: number}
	| {readonly kind: 'malformed'; readonly cause: string};

/** Parses and validates one line from the peer. */
export function parseMessage(line: string): Result<Message, MessageFault> {
	const value = parseJson(line);
	if (value === undefined) return fail({kind: 'malformed', cause: 'not JSON'});
	if (v.is(versionedSchema, value) && value.version !== protocolVersion) {
		return fail({kind: 'version', version: value.version});
	}
	const message = check(messageSchema, value);
	return message.ok ? message : fail({kind: 'malformed', cause: message.fault});
}
