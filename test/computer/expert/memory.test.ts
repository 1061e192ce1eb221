// What expert stores: its form, its bounds, and that any memory that the schema passes is safe.
import fc from 'fast-check';
import {expect, test} from 'vitest';
import {Random} from '../../../source/common/random.js';
import {check} from '../../../source/common/schema.js';
import {describeHabit} from '../../../source/computer/expert/describe-habit.js';
import {hideFleet} from '../../../source/computer/strategies.js';
import {learn, memorySchema, noMemory} from '../../../source/computer/expert/memory.js';
import {completeFleetFromJson} from '../../../source/engine/json.js';
import {rulesFor} from '../../engine/samples.js';
import {anyRules, bundled, memoryOf, shooterOf} from '../games.js';
import {sinkFleet} from '../simulation.js';

const small = rulesFor(3, 4, [2, 3]);
const oneGame = learn(noMemory, {
	rules: small,
	enemyFleet: completeFleetFromJson({A: [0, 1, 'h'], B: [0, 3, 'v']}, small).value,
	ownShots: [{row: 2, column: 1}],
});

test('a game is stored as cells and positions, with what is absent left empty', () => {
	expect(oneGame).toMatchObject({
		rows: 3,
		columns: 4,
		sizes: [2, 3],
		games: [{touching: true, enemyShips: [2, 7], ownShots: [9], ownShips: [], enemyShots: []}],
		earlier: {enemyShips: [], ownShots: [], ownHits: [], ownEarliness: []},
	});
});

test('a long series stays small, and its oldest games stay in the totals', () => {
	const memory = memoryOf(bundled('classic'), 300, 1);
	const sum = list => list.reduce((total, next) => total + next);
	expect(JSON.stringify(memory).length).toBeLessThan(40_000);
	expect(sum(memory.earlier.enemyShips)).toBe(17 * (300 - memory.games.length));
	expect(sum(memory.earlier.ownShots)).toBe(50 * (300 - memory.games.length));
	expect(check(memorySchema, JSON.parse(JSON.stringify(memory)))).toEqual({
		ok: true,
		value: memory,
	});
});

test('a memory of another board is ignored, and learning starts afresh', () => {
	const rules = bundled('quick');
	const other = memoryOf(bundled('classic'), 3, 1);
	const [without, withOther] = [noMemory, other].map(
		memory =>
			sinkFleet(hideFleet('expert', rules, new Random(1), memory), shooterOf('expert', 1, memory))
				.shots,
	);
	expect(withOther).toEqual(without);
	expect(learn(other, {rules}).games).toHaveLength(1);
});

test.each([
	['a ship off the board', {games: [{...oneGame.games[0], enemyShips: [6, 7]}]}, 'does not fit'],
	['half a fleet', {games: [{...oneGame.games[0], ownShips: [0]}]}, 'does not fit'],
	['a shot off the board', {games: [{...oneGame.games[0], ownShots: [12]}]}, 'does not fit'],
	['a repeated shot', {games: [{...oneGame.games[0], enemyShots: [1, 1]}]}, 'does not fit'],
	[
		'a short list of estimates',
		{estimates: {...oneGame.estimates, probabilities: [1]}},
		'should have 14 items',
	],
	['short totals', {earlier: {...oneGame.earlier, ownHits: [1]}}, 'totals'],
	[
		'too many games for its board',
		{rows: 100, columns: 100, games: Array(5).fill(oneGame.games[0])},
		'too many games',
	],
])('the schema refuses %s', (_, change, fault) => {
	expect(check(memorySchema, {...oneGame, ...change}).fault).toContain(fault);
});

test('any memory that the schema passes leaves expert legal, even with ships that overlap', () => {
	fc.assert(
		fc.property(anyRules(6, 4), fc.nat(), fc.boolean(), (rules, seed, touching) => {
			const random = new Random(seed);
			const real = memoryOf(rules, 4, seed);
			const sums = () =>
				Array.from({length: real.rows * real.columns}, () => random.pick([0, 1, 2 ** 52]));
			const extremes = (length, least) => Array.from({length}, () => random.pick([least, 1, 1e9]));
			const mixed = () => real.sizes.map((_, ship) => random.pick(real.games).enemyShips[ship]);
			const {value: memory} = check(memorySchema, {
				...real,
				estimates: {
					probabilities: extremes(14, 1e-9),
					peopleOdds: extremes(1, -1e9)[0],
					fit: {
						coefficients: extremes(10, -1e9),
						information: Array.from({length: 10}, () => extremes(10, -1e9)),
					},
					contacts: {seen: extremes(3, 0), expected: extremes(3, 0)},
				},
				earlier: {enemyShips: sums(), ownShots: sums(), ownHits: sums(), ownEarliness: sums()},
				games: real.games.map(game => ({
					...game,
					touching,
					enemyShips: mixed(),
					ownShips: random.pick([mixed(), []]),
				})),
			});
			const fleet = hideFleet('expert', rules, random, memory);
			expect(sinkFleet(fleet, shooterOf('expert', seed, memory)).isDefeated).toBe(true);
			const next = learn(memory, {rules, enemyFleet: fleet});
			expect(check(memorySchema, JSON.parse(JSON.stringify(next))).fault).toBeUndefined();
			expect(describeHabit(memory, rules) ?? 'No games.').toMatch(/ games\.$/);
		}),
	);
});
