// The user's settings, what is remembered between games, and the JSON of both. See docs/formats.md.
import * as v from 'valibot';
import {fail, type Result} from '../../common/result.js';
import {check, wholeNumber} from '../../common/schema.js';
import {parseJson} from '../../common/text.js';
import {levels, type Level} from '../../computer/level.js';
import {nameSchema, rulesSchema} from '../../engine/json.js';
import {labelStyles, type Labels} from '../../engine/labels.js';
import type {Pair} from '../../engine/player.js';
import type {Rules} from '../../engine/rules.js';
import {isAddress} from '../../network/invite.js';

export const schemes = ['dark', 'light', 'colour-blind'] as const;

/** A set of colours for the screens. */
export type Scheme = (typeof schemes)[number];

/** What the Settings screen changes. */
export type Settings = {
	/** How squares are named. Without a value, each game uses its own default. */
	readonly labels: Labels | undefined;
	/** Whether shots are animated. */
	readonly effects: boolean;
	/** Whether the terminal's bell rings for your turn in a network game. */
	readonly bell: boolean;
	/** Whether Solitaire shows a running clock. */
	readonly clock: boolean;
	readonly ascii: boolean;
	readonly colours: Scheme;
};

/** A game that can be set up again. A bot's game is not one: no stored text is ever run as a command. */
type LastGame = {
	readonly opponent:
		| {readonly kind: 'person'}
		| {readonly kind: 'computer'}
		| {
				readonly kind: 'guest';
				readonly bind?: string | undefined;
				readonly port?: number | undefined;
				readonly internet?: boolean | undefined;
		  };
	readonly rules: Rules;
};

/** The choices of earlier games, which the menu and the setup screens offer again. */
export type Remembered = {
	/** The user's name, and the second player's at the same keyboard. A default name is `null`. */
	readonly names: Pair<string | null>;
	readonly level: Level;
	readonly lastGame: LastGame | undefined;
};

/** All that the settings file stores. */
export type StoredSettings = Settings & Remembered;

export const defaultSettings: StoredSettings = {
	labels: undefined,
	effects: true,
	bell: false,
	clock: false,
	ascii: false,
	colours: 'dark',
	names: [null, null],
	level: 'medium',
	lastGame: undefined,
};

const format = 'battleship-tui-settings';
const version = 1;

const opponentSchema = v.variant('kind', [
	v.object({kind: v.literal('person')}),
	v.object({kind: v.literal('computer')}),
	v.object({
		kind: v.literal('guest'),
		bind: v.optional(v.pipe(v.string(), v.check(isAddress, 'should be an address'))),
		port: v.optional(wholeNumber(0, 65_535)),
		internet: v.optional(v.boolean()),
	}),
]);

/** A missing field has its default. An unknown one is passed through, so that rewriting the file keeps it. */
const settingsSchema = v.pipe(
	v.looseObject({
		version: v.literal(version),
		labels: v.optional(v.picklist(['auto', ...labelStyles]), 'auto'),
		effects: v.optional(v.boolean(), defaultSettings.effects),
		bell: v.optional(v.boolean(), defaultSettings.bell),
		clock: v.optional(v.boolean(), defaultSettings.clock),
		ascii: v.optional(v.boolean(), defaultSettings.ascii),
		colours: v.optional(v.picklist(schemes), defaultSettings.colours),
		names: v.optional(v.strictTuple([v.nullable(nameSchema), v.nullable(nameSchema)]), [
			null,
			null,
		]),
		level: v.optional(v.picklist(levels), defaultSettings.level),
		lastGame: v.optional(v.object({opponent: opponentSchema, rules: rulesSchema})),
	}),
	v.transform((json): StoredSettings => ({
		...json,
		labels: json.labels === 'auto' ? undefined : json.labels,
		lastGame: json.lastGame,
	})),
);

/** Parses a settings file. The fault is a clause that names the cause. */
export function parseSettings(text: string): Result<StoredSettings, string> {
	if (text.trim() === '') return fail('it is empty');
	const json = parseJson(text);
	if (json === undefined) return fail('it is not valid JSON');
	if (!v.is(v.looseObject({format: v.literal(format), version: v.number()}), json)) {
		return fail(`it lacks "format": "${format}" or its "version"`);
	}
	if (json.version > version) {
		return fail(
			`it was written by a newer battleship-tui (format version ${json.version}; this one reads ${version})`,
		);
	}
	return check(settingsSchema, json);
}

/** The text of a settings file. */
export function settingsText(settings: StoredSettings): string {
	const json = {format, version, ...settings, labels: settings.labels ?? 'auto'};
	return `${JSON.stringify(json, undefined, '\t')}\n`;
}
