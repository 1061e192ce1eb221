// A challenge, and the `h1` code that carries it. docs/formats.md defines its bits, which never change.
import {createHash} from 'node:crypto';
import {isDeepStrictEqual} from 'node:util';
import {
	BitReader,
	digitBits,
	fromDigits,
	plainBits,
	riceBits,
	toDigits,
	typedDigits,
} from '../../common/bits.js';
import {fail, ok, type Result} from '../../common/result.js';
import {check} from '../../common/schema.js';
import {indexOf} from '../../common/square.js';
import {printable} from '../../common/text.js';
import {isDay} from '../../common/time.js';
import {configLimits, squaresCovered, type Config} from '../../engine/config.js';
import {Fleet} from '../../engine/fleet.js';
import {rulesSchema} from '../../engine/json.js';
import {classicConfig, dailyFleet, positionAt} from './daily-fleet.js';

/** A hidden fleet to hunt. */
export type Challenge = {
	readonly fleet: Fleet;
	/** The date, if it is a daily fleet. */
	readonly day?: string | undefined;
	/** Who sent it, and how many shots they needed if they hunted it themselves. */
	readonly sender?: {readonly name: string; readonly shots?: number | undefined} | undefined;
};

export const longestCode = 8000;

const prefix = 'h1';
const checkLength = 6;
/** A code that other words follow may be broken into this many pieces. */
const mostPieces = 8;
/** With this, the classic game's whole command fits one line of the screen. */
const longestNameBytes = 23;
const forms = ['daily', 'classic', 'custom'] as const;
const formBits = 2;
const dayBits = 27;
const sideBits = 7;

/** How many low bits of each number are written plainly. The rest of it is written in unary. */
const lowBits = {ships: 3, size: 2, text: 2, shots: 6} as const;

/** So many bits of the SHAKE-256 hash of a text. */
function hashBits(text: string, count: number): string {
	const hash = createHash('shake256', {outputLength: Math.ceil(count / 8)}).update(text);
	return Array.from(hash.digest(), byte => plainBits(byte, 8))
		.join('')
		.slice(0, count);
}

/** Masks or unmasks a body by its check characters, so that like fleets have unlike codes. */
function masked(body: string, checkDigits: string): string {
	const bits = fromDigits(body);
	const mask = hashBits(checkDigits, bits.length);
	return toDigits(Array.from(bits, (bit, index) => Number(bit !== mask[index])).join(''));
}

/** The check characters of an unmasked body. */
function checkOf(body: string): string {
	return toDigits(hashBits(prefix + body, checkLength * digitBits));
}

/** A text's length, and its bytes in UTF-8. */
function textBits(text: string): string {
	const bytes = Array.from(Buffer.from(text), byte => plainBits(byte, 8));
	return riceBits(bytes.length, lowBits.text) + bytes.join('');
}

/** The opposite of `textBits`. */
function readText(reader: BitReader): string {
	const length = reader.rice(lowBits.text);
	return Buffer.from(Array.from({length}, () => reader.plain(8))).toString();
}

/** As many whole graphemes of a name as fit a code. */
function cutName(name: string): string {
	let kept = '';
	for (const {segment} of new Intl.Segmenter().segment(printable(name))) {
		if (Buffer.byteLength(kept + segment) > longestNameBytes) break;
		kept += segment;
	}
	return kept.trim();
}

/** A config without its names: all that a code holds of it. */
function shapeOf({rows, columns, ships}: Config): Omit<Config, 'name'> {
	return {rows, columns, ships: ships.map(({mark, size}) => ({mark, size}))};
}

/** The bits of a config that is not the classic one. */
function configBits({rows, columns, ships}: Config): string {
	return [
		plainBits(rows, sideBits),
		plainBits(columns, sideBits),
		riceBits(ships.length, lowBits.ships),
		...ships.map(({mark, size}) => textBits(mark) + riceBits(size, lowBits.size)),
	].join('');
}

/** The opposite of `configBits`, still unchecked. A known config of the same shape brings its names. */
function readConfig(reader: BitReader, known: readonly Config[]): Config {
	const shape = {
		rows: reader.plain(sideBits),
		columns: reader.plain(sideBits),
		ships: Array.from(
			{length: Math.min(reader.rice(lowBits.ships), configLimits.ships + 1)},
			() => ({
				mark: readText(reader),
				size: reader.rice(lowBits.size),
			}),
		),
	};
	return (
		known.find(config => isDeepStrictEqual(shapeOf(config), shape)) ?? {name: 'custom', ...shape}
	);
}

/** How many bits the number of a position takes. */
function positionWidth({rows, columns}: Config): number {
	return (2 * rows * columns - 1).toString(2).length;
}

/** The bits that say which fleet it is: its date, or its rules and its positions. */
function fleetBits({day, fleet}: Challenge): string {
	if (day !== undefined) {
		return (
			plainBits(forms.indexOf('daily'), formBits) +
			plainBits(Number(day.replaceAll('-', '')), dayBits)
		);
	}
	const {config, announce, touching} = fleet.rules;
	const isClassic = isDeepStrictEqual(shapeOf(config), shapeOf(classicConfig));
	return [
		plainBits(forms.indexOf(isClassic ? 'classic' : 'custom'), formBits),
		isClassic ? '' : configBits(config),
		Number(announce === 'sunk'),
		Number(!touching),
		...fleet.placements.map(({start, orientation}) =>
			plainBits(
				2 * indexOf(start, config) + Number(orientation === 'vertical'),
				positionWidth(config),
			),
		),
	].join('');
}

/** The opposite of `fleetBits`; nothing if they are no date or no legal fleet. */
function readFleet(reader: BitReader, known: readonly Config[]): Challenge | undefined {
	const form = forms.at(reader.plain(formBits));
	if (!form) return undefined;
	if (form === 'daily') {
		const day = String(reader.plain(dayBits))
			.padStart(8, '0')
			.replace(/(..)(..)$/, '-$1-$2');
		return isDay(day) ? {day, fleet: dailyFleet(day)} : undefined;
	}
	const rules = check(rulesSchema, {
		config: form === 'classic' ? classicConfig : readConfig(reader, known),
		turns: 'single',
		announce: reader.plain(1) === 1 ? 'sunk' : 'hits',
		touching: reader.plain(1) === 0,
	});
	if (!rules.ok) return undefined;
	const {config} = rules.value;
	const fleet = Fleet.empty(rules.value).place(
		...config.ships.map(() => positionAt(reader.plain(positionWidth(config)), config)),
	);
	return fleet.ok ? {fleet: fleet.value} : undefined;
}

/** The code of a challenge. The sender's name is cut to fit. */
export function challengeCode(challenge: Challenge): string {
	const {name = '', shots = 0} = challenge.sender ?? {};
	const body = toDigits(
		fleetBits(challenge) + riceBits(shots, lowBits.shots) + textBits(cutName(name)),
	);
	const checkDigits = checkOf(body);
	return prefix + masked(body, checkDigits) + checkDigits;
}

/** The command that plays a challenge. */
export function joinLine(challenge: Challenge): string {
	return `battleship-tui join ${challengeCode(challenge)}`;
}

/** What follows the command in a pasted message, or all of it if it has none. */
function afterCommand(text: string): string {
	return text.replace(/^.*battleship-\s*tui\s+join/is, '').trim();
}

/** The runs of letters and digits from a message's code on. What lies between them was added by a chat. */
function piecesIn(text: string): string[] {
	return typedDigits(afterCommand(text)).match(/[\p{L}\p{N}]+/gu) ?? [];
}

/** Whether the text is meant as a challenge, even a mistyped one. A host's address may start like one, but has a port. */
export function isChallenge(text: string): boolean {
	return piecesIn(text).join('').startsWith(prefix) && !/^\S*[:/]/.test(afterCommand(text));
}

/** The unmasked body of a code, if its check characters are right. */
function bodyOf(code: string): string | undefined {
	if (!/^h1[\da-tv-z]{8,}$/.test(code)) return undefined;
	const checkDigits = code.slice(-checkLength);
	const body = masked(code.slice(prefix.length, -checkLength), checkDigits);
	return checkOf(body) === checkDigits ? body : undefined;
}

/** The challenge in a message, or a sentence on why it is refused. `known` configs give their names to a fleet of their shape. */
export function parseChallenge(text: string, known: readonly Config[]): Result<Challenge, string> {
	const pieces = piecesIn(text);
	const whole = pieces.join('');
	if (whole.length > longestCode) return fail(`A challenge has at most ${longestCode} characters.`);
	// Only the check can tell the rest of a broken code from a word that follows it.
	let body = bodyOf(whole);
	for (let count = 1; count < pieces.length && count <= mostPieces; count++) {
		body ??= bodyOf(pieces.slice(0, count).join(''));
	}
	if (!body) return fail('This challenge is mistyped or cut short. Copy the whole line again.');

	const impossible = fail('This challenge holds no fleet and score that are possible.');
	const reader = new BitReader(fromDigits(body));
	const hidden = readFleet(reader, known);
	if (!hidden) return impossible;
	const {rows, columns, ships} = hidden.fleet.rules.config;
	const shots = reader.rice(lowBits.shots) || undefined;
	if (shots && (shots < squaresCovered(ships) || shots > rows * columns)) return impossible;
	return ok({...hidden, sender: {name: cutName(readText(reader)), shots}});
}
