// The daily fleet and the `h1` code, which never change, and what a bad code gets.
import {createHash} from 'node:crypto';
import fc from 'fast-check';
import {expect, test} from 'vitest';
import {alphabet, fromDigits, toDigits} from '../../source/common/bits.js';
import {Random} from '../../source/common/random.js';
import {unwrap} from '../../source/common/result.js';
import {dayBefore, isDay} from '../../source/common/time.js';
import {Fleet} from '../../source/engine/fleet.js';
import {fleetFromJson, fleetToJson} from '../../source/engine/json.js';
import {completeAtRandom} from '../../source/engine/random-layout.js';
import {challengeCode, isChallenge, parseChallenge} from '../../source/match/hunt/challenge.js';
import {dailyFleet} from '../../source/match/hunt/daily-fleet.js';
import {glanceNote, huntRecord} from '../../source/match/hunt/hunt.js';
import {bundled} from '../computer/games.js';
import {rulesFor} from '../engine/samples.js';

const day = '2026-01-31';
const classic = dailyFleet(day);

// These values are released. Never update them.
test('each date has its own fleet, for ever', () => {
	expect(fleetToJson(classic)).toEqual({
		B: [7, 5, 'h'],
		C: [5, 2, 'v'],
		D: [2, 2, 'h'],
		P: [8, 8, 'v'],
		S: [4, 3, 'h'],
	});
	const fleets: string[] = [];
	for (let date = '2028-12-31'; date >= '2026'; date = dayBefore(date)) {
		fleets.push(JSON.stringify(fleetToJson(dailyFleet(date))));
	}
	expect(new Set(fleets).size).toBe(1096);
	expect(createHash('sha256').update(fleets.join()).digest('hex').slice(0, 12)).toBe(
		'c0a90fb5c26a',
	);
	expect(huntRecord({fleet: classic, day}, 'Ada', 5, 'letters').hunt?.par).toBe(51);
});

const smallRules = {...rulesFor(4, 6, [3, 1]), announce: 'sunk', touching: false} as const;
const small = unwrap(fleetFromJson({A: [0, 5, 'v'], B: [3, 0, 'h']}, smallRules));

test.each([
	['h1gf30mwrh2rfvwrk0a4k', {day, fleet: classic, sender: {name: 'Ada', shots: 47}}],
	['h1d82gzjnjr0sfmzfydxdwdpkf', {fleet: classic, sender: {name: 'Zoë'}}],
	['h1vy5zda50p9krrjjmryzjc1cn7a', {fleet: small, sender: {name: '李', shots: 9}}],
])('the released code %s is written and read', (code, challenge) => {
	expect(challengeCode(challenge)).toBe(code);
	const read = unwrap(parseChallenge(code, [smallRules.config]));
	expect(read).toEqual(challenge);
});

test('any fleet comes back from its code, and a classic one has at most 60 characters', () => {
	const game = fc.record({
		config: fc.constantFrom('classic', 'classic', 'flotilla', 'strait', 'quick'),
		announce: fc.constantFrom('hits', 'sunk'),
		touching: fc.boolean(),
		seed: fc.nat(),
		name: fc.string({unit: 'grapheme', maxLength: 30}),
	});
	fc.assert(
		fc.property(game, ({config, seed, name, ...house}) => {
			const rules = bundled(config, house);
			const fleet = unwrap(completeAtRandom(Fleet.empty(rules), new Random(seed)));
			const shots = rules.config.rows * rules.config.columns;
			const code = challengeCode({fleet, sender: {name, shots}});
			const read = unwrap(parseChallenge(code, [rules.config]));
			expect([read.fleet, read.sender?.shots]).toEqual([fleet, shots]);
			expect(name.trim().startsWith(read.sender?.name ?? '?')).toBe(true);
			if (config === 'classic') expect(code.length).toBeLessThanOrEqual(60);
		}),
		{seed: 1, numRuns: 60},
	);
});

const code = challengeCode({fleet: classic, sender: {name: 'Ada', shots: 47}});

test.each([
	code.toUpperCase(),
	`${code.slice(0, 9)}\r\n  ${code.slice(9)}\n`,
	code.replaceAll('1', 'l').replaceAll('0', 'O'),
	`Battleship: Challenge, classic\nAda: 47 shots\n..xX\n\`battleship-tui\njoin ${code}\`.`,
	`> battleship-tui join ${code.slice(0, 9)}\n> ${code.slice(9)}\n\nGood luck :)`,
	`*${code}*!`,
	`battleship-tui join ${code}\n\n${glanceNote}`,
])('a code survives a chat: %j', text => {
	expect(isChallenge(text)).toBe(true);
	expect(unwrap(parseChallenge(text, [])).fleet).toEqual(classic);
});

test('every wrong, missing, added or swapped character and every cut is refused', () => {
	for (let at = 2; at < code.length; at++) {
		const [before, after] = [code.slice(0, at), code.slice(at + 1)];
		const typos = [...`${alphabet}ué`].flatMap(digit => [
			before + digit + after,
			before + digit + code.slice(at),
		]);
		const swapped = before + after.slice(0, 1) + code[at] + after.slice(1);
		for (const typo of [before, `${before} good luck`, before + after, swapped, ...typos]) {
			if (typo !== code) expect(parseChallenge(typo, []).fault).toContain('mistyped or cut short');
		}
	}
	expect(parseChallenge(`h1${'a'.repeat(1e6)}`, []).fault).toContain('at most 8000');
});

/** A code with the right check characters for any bits, made as the manual says. */
function codeOf(bits: string) {
	function hash(text: string, length: number) {
		const bytes = createHash('shake256', {outputLength: length}).update(text).digest();
		return [...bytes].map(byte => byte.toString(2).padStart(8, '0')).join('');
	}
	const body = toDigits(bits.replaceAll(' ', ''));
	const check = toDigits(hash(`h1${body}`, 4).slice(0, 30));
	const mask = hash(check, body.length);
	return `h1${toDigits([...fromDigits(body)].map((bit, at) => +bit ^ +mask[at]).join(''))}${check}`;
}

/** One ship of 2, called A, at the top left of a 2x2 board. */
const tiny = '10 0000010 0000010 0001 001 01000001 010 00 000';

test.each([
	['ships on each other', `01 00 ${'0'.repeat(60)}`],
	['no such date', `00 ${(20_260_231).toString(2).padStart(27, '0')} 0000000 000`],
	['an unknown form', `11${tiny.slice(2)}`],
	['a board of 127 rows', tiny.replace('0000010', '1111111')],
	['thousands of ships', `10 0001010 0001010 ${'1'.repeat(30_000)}`],
	['fewer shots than ship squares', `${tiny} 0000001 000`],
	['more shots than squares', `${tiny} 0000101 000`],
])('a well-formed code with %s is refused', (_, bits) => {
	expect(parseChallenge(codeOf(bits), []).fault).toContain('no fleet and score that are possible');
});

test("a sender's name stays text", () => {
	expect(
		unwrap(parseChallenge(codeOf(`${tiny} 0000011 010 00011011 01100011`), [])).sender,
	).toEqual({name: '?c', shots: 3});
});

test('no invite is taken for a challenge', () => {
	const secret = '0123456789abcdef'.repeat(2);
	expect(
		[secret, `h1:7411/${secret}`, `battleship-tui join hill.lan:1/${secret}`].filter(isChallenge),
	).toEqual([]);
});

test('dates follow the calendar', () => {
	expect(
		['2024-02-29', '2100-02-29', '2026-04-31', '2026-1-01', '2026-13-01'].filter(isDay),
	).toEqual(['2024-02-29']);
	expect(['2024-03-01', '2026-01-01'].map(dayBefore)).toEqual(['2024-02-29', '2025-12-31']);
});
