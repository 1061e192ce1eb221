// Protocol 1 as release 1.0.0 speaks it, for the `small` game. It shares no code with source/, so
// that a change there cannot change what it sends or refuses.
import {createHash} from 'node:crypto';
import tls from 'node:tls';
import * as v from 'valibot';
import type {Invite} from '../../../source/network/invite.js';
import {listen, loopback} from '../../network/relay.js';
import {ScriptedPeer} from './scripted-peer.js';

const hex = (digits: number) => v.pipe(v.string(), v.regex(new RegExp(`^[\\da-f]{${digits}}$`)));
const count = v.pipe(v.number(), v.integer(), v.minValue(0));
const name = v.pipe(v.string(), v.nonEmpty(), v.maxLength(100));
const version = v.literal(1);
const kind = <Kind extends string, Fields extends v.ObjectEntries>(kind: Kind, fields: Fields) =>
	v.object({kind: v.literal(kind), ...fields});

const fleetSchema = v.record(v.string(), v.strictTuple([count, count, v.picklist(['h', 'v'])]));
const answerSchema = v.object({
	result: v.picklist(['miss', 'hit', 'sunk']),
	mark: v.optional(v.string()),
});
const moveSchema = v.variant('kind', [
	kind('commit', {commitment: hex(64)}),
	kind('fire', {squares: v.strictTuple([v.strictTuple([count, count])])}),
	kind('answer', {answers: v.strictTuple([answerSchema])}),
	kind('reveal', {fleet: fleetSchema, salt: hex(32)}),
	kind('accept', {}),
	kind('rematch', {}),
]);
const rulesSchema = v.object({
	config: v.object({
		name: v.string(),
		rows: count,
		columns: count,
		ships: v.array(v.object({mark: v.string(), size: count})),
	}),
	turns: v.picklist(['single', 'streak', 'salvo']),
	announce: v.picklist(['hits', 'sunk']),
	touching: v.boolean(),
});
/** Unknown fields are ignored, and an unknown `kind` is a breach. */
const messageSchema = v.variant('kind', [
	kind('hello', {version, name, token: hex(32)}),
	kind('welcome', {version, name, rules: rulesSchema}),
	kind('refuse', {version}),
	kind('sync', {game: count, received: count}),
	kind('move', {number: count, move: moveSchema}),
	kind('ping', {}),
	kind('bye', {reason: v.picklist(['paused', 'left', 'breach'])}),
]);

type Move = v.InferOutput<typeof moveSchema>;
type Fleet = v.InferOutput<typeof fleetSchema>;

const rules = {
	config: {
		name: 'small',
		rows: 3,
		columns: 3,
		ships: [
			{mark: 'A', size: 2},
			{mark: 'B', size: 1},
		],
	},
	turns: 'single',
	announce: 'hits',
	touching: true,
};
const code = 'c'.repeat(32);
const salt = '5'.repeat(32);
const fleet: Fleet = {A: [0, 0, 'h'], B: [0, 2, 'h']};
const answers = [
	{result: 'hit', mark: 'A'},
	{result: 'sunk', mark: 'A'},
	{result: 'sunk', mark: 'B'},
] as const;

/** Both players have their ships in the top row and fire along it, so the host wins in three shots. */
const hostMoves = 'commit fire answer fire answer fire reveal accept rematch'.split(' ');
const guestMoves = 'commit answer fire answer fire answer reveal accept rematch'.split(' ');
/** How many of the other side's moves each move waits for. */
const hostWaits = [0, 1, 3, 3, 5, 5, 6, 7, 7];
const guestWaits = [0, 2, 2, 4, 4, 6, 6, 7, 7];

function commitment(player: number, salt: string, {A, B}: Fleet) {
	return createHash('sha256').update(`${player} ${salt} ${A.join()} ${B.join()}`).digest('hex');
}

export class ReleasedPeer {
	game = 1;
	/** What it refused. The released program ends the game at the first. */
	readonly breaches: string[] = [];
	/** How many of the other side's fleets matched their commitments. */
	verified = 0;
	#received: Move[] = [];
	#sent: number | undefined;
	#link: ScriptedPeer | undefined;

	constructor(
		readonly role: 'host' | 'guest',
		readonly games: number,
	) {}

	/** Listens, and returns the invite. */
	async host(): Promise<Invite> {
		const pskCallback = () => Buffer.from(code, 'hex');
		const server = tls.createServer(
			{ciphers: 'TLS_AES_128_GCM_SHA256', pskCallback},
			socket => void this.#serve(new ScriptedPeer(socket)),
		);
		return {address: loopback, port: await listen(server), code};
	}

	/** Connects to a host, for the first time or again. */
	async join(invite: Invite) {
		const link = await ScriptedPeer.call(invite);
		link.send({kind: 'hello', version: 1, name: 'Old', token: 'd'.repeat(32)});
		void this.#serve(link);
	}

	async #serve(link: ScriptedPeer) {
		this.#link = link;
		this.#sent = undefined;
		let hasSentSync = false;
		for (let line; (line = await link.nextLine()) !== undefined && this.#link === link;) {
			const parsed = v.safeParse(messageSchema, JSON.parse(line));
			if (!parsed.success) return this.#refuse(line);
			const message = parsed.output;
			if (message.kind === 'hello') {
				link.send({kind: 'welcome', version: 1, name: 'Old', rules});
			} else if (message.kind === 'welcome' || message.kind === 'sync') {
				if (!hasSentSync) this.#sendSync();
				hasSentSync = true;
				if (message.kind === 'sync') this.#receiveSync(message, line);
			} else if (message.kind === 'move') {
				this.#receiveMove(message, line);
			}
			this.#sendMoves();
		}
	}

	#sendSync() {
		this.#sent = undefined;
		this.#link?.send({kind: 'sync', game: this.game, received: this.#received.length});
	}

	#receiveSync({game, received}: {game: number; received: number}, line: string) {
		const moves = this.#ownMoves();
		if (game === this.game + 1 && moves.at(-1)?.kind === 'rematch') this.#startRematch();
		if (game < this.game) return;
		const isPossible = game === this.game && received <= this.#ownMoves().length;
		if (isPossible && this.#sent === undefined) this.#sent = received;
		else this.#refuse(line);
	}

	#receiveMove({number, move}: {number: number; move: Move}, line: string) {
		const index = this.#received.length;
		const due = (this.role === 'host' ? guestMoves : hostMoves)[index];
		if (this.#sent === undefined || number !== index + 1 || move.kind !== due) {
			return this.#refuse(line);
		}
		const [commit] = this.#received;
		if (move.kind === 'reveal' && commit.kind === 'commit') {
			const player = this.role === 'host' ? 2 : 1;
			if (commitment(player, move.salt, move.fleet) !== commit.commitment)
				return this.#refuse(line);
			this.verified++;
		}
		this.#received.push(move);
	}

	/** Every move that it has made in this game, given those that it has received. */
	#ownMoves() {
		const isHost = this.role === 'host';
		const waits = isHost ? hostWaits : guestWaits;
		const kinds = (isHost ? hostMoves : guestMoves)
			.filter((_, index) => waits[index] <= this.#received.length)
			.filter(kind => kind !== 'rematch' || this.game < this.games);
		return kinds.map((kind, index) => {
			const earlier = kinds.slice(0, index).filter(other => other === kind).length;
			if (kind === 'commit') return {kind, commitment: commitment(isHost ? 1 : 2, salt, fleet)};
			if (kind === 'fire') return {kind, squares: [[0, earlier]]};
			if (kind === 'answer') return {kind, answers: [answers[earlier]]};
			return kind === 'reveal' ? {kind, fleet, salt} : {kind};
		});
	}

	#sendMoves() {
		if (this.#sent === undefined) return;
		const moves = this.#ownMoves();
		for (; this.#sent < moves.length; this.#sent++) {
			this.#link?.send({kind: 'move', number: this.#sent + 1, move: moves[this.#sent]});
		}
		if ([moves, this.#received].every(side => side.at(-1)?.kind === 'rematch')) {
			this.#startRematch();
		}
	}

	#startRematch() {
		this.game++;
		this.#received = [];
		this.#sendSync();
	}

	#refuse(line: string) {
		this.breaches.push(line);
		this.#link?.send({kind: 'bye', reason: 'breach'});
		this.#link = undefined;
	}
}
