// Reading a bot's answers, and our own levels on the bot's side of the protocol.
import fc from 'fast-check';
import {expect, test} from 'vitest';
import {LevelBot} from '../../source/bots/level-bot.js';
import {parsePlayer} from '../../source/bots/player-spec.js';
import {
	fleetText,
	parseFleet,
	parseBotName,
	parseSquares,
	rulesLines,
	wordsOf,
} from '../../source/bots/protocol.js';
import {chanceOfLead, winRateInterval} from '../../source/bots/statistics.js';
import {Random} from '../../source/common/random.js';
import {uniformFleet} from '../../source/computer/strategies.js';
import {anyRules, bundled} from '../computer/games.js';

const quick = bundled('quick');

test('a fleet is read back as it was written, under any rules', () => {
	fc.assert(
		fc.property(anyRules(8, 5), fc.nat(), (rules, seed) => {
			const fleet = uniformFleet(rules, new Random(seed));
			expect(parseFleet(wordsOf(fleetText(fleet)), rules).value.placements).toEqual(
				fleet.placements,
			);
		}),
	);
});

test('ships may come in any order, with extra blanks and capital directions', () => {
	const fleet = parseFleet(wordsOf('  T 3 5 V\tF  0 0 H P 2 0 h\r'), quick);
	expect(fleetText(fleet.value)).toBe('F 0 0 h P 2 0 h T 3 5 v');
});

test.each([
	['F 0 0 h P 2 0 h', 'Ship T is missing'],
	['F 0 0 h F 2 0 h', 'It placed ship "F" twice'],
	['F 0 0 h P 2 0 h T 4 0 h __proto__ 5 0 h', 'no ship "__proto__"'],
	['F -1 0 h P 2 0 h T 4 0 h', 'F would be off the board'],
	['F 0 0 h P 2 0 h T 4 0', 'could not be read'],
	['F 0.5 0 h P 2 0 h T 4 0 h', 'could not be read'],
])('the fleet %j is refused', (line, reason) => {
	expect(parseFleet(wordsOf(line), quick).fault).toContain(reason);
});

test.each(['4', '4,5', '4 5.0', '0x1 2', '1e1 2', '4 5 6'])('the shot %j is unreadable', line => {
	expect(parseSquares(wordsOf(line), 1).fault).toContain('could not be read');
});

test('a name is printable, and fits a save', () => {
	expect(parseBotName('My  \u001B[2Jbot')).toBe('My ?[2Jbot');
	expect(parseBotName(`x${'😀'.repeat(80)}`)).toBe(`x${'😀'.repeat(49)}?`);
});

test('a player is a level or a command', () => {
	expect(['Hard', 'run:./a b', 'run: ', './a'].map(parsePlayer)).toEqual([
		{kind: 'level', level: 'hard'},
		{kind: 'bot', command: './a b'},
		undefined,
		undefined,
	]);
});

test('a level ignores unknown lines, and refuses nonsense without throwing', () => {
	const word = fc.constantFrom('0', '1', '5', '9', '-1', 'F', 'P', 'T', 'h', 'won', 'x');
	const keyword = fc.constantFrom(
		...'board ship rules game place fire fire miss hit sunk incoming over'.split(' '),
	);
	const line = fc
		.tuple(keyword, fc.array(word, {maxLength: 3}))
		.map(words => words.flat().join(' '));
	fc.assert(
		fc.property(fc.array(line, {maxLength: 12}), lines => {
			const bot = new LevelBot('hard');
			for (const opening of ['chat hello', '', ...rulesLines(quick), 'game 1 5']) {
				expect(bot.respond(opening)).toEqual({ok: true, value: undefined});
			}
			for (const each of lines) {
				const response = bot.respond(each);
				if (response.ok) expect(response.value !== undefined).toBe(/^(place|fire)/.test(each));
			}
		}),
		{numRuns: 500},
	);
});

test('the interval and the test give the values of their formulas', () => {
	expect(winRateInterval(81, 263).map(end => end.toFixed(4))).toEqual(['0.2553', '0.3662']);
	expect(winRateInterval(0, 20).map(end => end.toFixed(4))).toEqual(['0.0000', '0.1611']);
	expect(chanceOfLead(9, 1)).toBeCloseTo(22 / 1024, 12);
	expect(chanceOfLead(40, 60)).toBeCloseTo(0.0569, 4);
	expect(chanceOfLead(5, 5)).toBe(1);
	expect(chanceOfLead(500_980, 499_020)).toBeCloseTo(0.05, 3);
});
