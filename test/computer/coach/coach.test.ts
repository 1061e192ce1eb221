// The coach's chances, against plain enumeration through the engine and against published figures.
import fc from 'fast-check';
import {describe, expect, test} from 'vitest';
import {Random} from '../../../source/common/random.js';
import {indexOf, squareAt} from '../../../source/common/square.js';
import {advise, chancesOf, estimateChances} from '../../../source/computer/coach/coach.js';
import {Evidence} from '../../../source/computer/shooting/evidence.js';
import {sampleLayouts} from '../../../source/computer/coach/sampler.js';
import {chooseShots, uniformFleet} from '../../../source/computer/strategies.js';
import {answerShots, isSameAnswer} from '../../../source/engine/answer.js';
import {Board} from '../../../source/engine/board.js';
import {squaresCovered} from '../../../source/engine/config.js';
import {Fleet} from '../../../source/engine/fleet.js';
import {squaresOf} from '../../../source/engine/placement.js';
import {rulesFor} from '../../engine/samples.js';
import {anyRules, boardOf, bundled, placementsOf, positionsOf, shooterOf} from '../games.js';

function allFleets(rules) {
	return rules.config.ships.reduce(
		(fleets, ship) => {
			const placements = placementsOf(rules, ship);
			return fleets.flatMap(fleet => placements.flatMap(next => fleet.place(next).value ?? []));
		},
		[Fleet.empty(rules)],
	);
}

/** Each position of a game, with the chances among the fleets that would have answered the same. */
function enumerate(rules, seed) {
	const {config} = rules;
	let fleets = allFleets(rules);
	let earlier = Board.empty(rules);
	return positionsOf(new Random(seed).pick(fleets), shooterOf('easy', seed)).map(board => {
		const shots = board.shots.slice(earlier.shots.length);
		const squares = shots.map(shot => shot.square);
		fleets = fleets.filter(fleet =>
			answerShots(fleet, earlier, squares).every((told, at) =>
				isSameAnswer(told, shots[at].answer),
			),
		);
		earlier = board;
		const covered = Array(config.rows * config.columns).fill(0);
		for (const {placements} of fleets) {
			for (const square of placements.flatMap(squaresOf)) covered[indexOf(square, config)]++;
		}
		return {board, truth: covered.map(count => count / fleets.length)};
	});
}

function openCellsOf(board) {
	const {config} = board.rules;
	return [...Array(config.rows * config.columns).keys()].filter(
		cell => board.stateAt(squareAt(cell, config)) === 'open',
	);
}

function total(chances) {
	return chances.reduce((sum, chance) => sum + chance, 0);
}

test('on small boards the chances are exactly those of enumeration, under any rules', () => {
	fc.assert(
		fc.property(anyRules(4, 3), fc.nat(), (rules, seed) => {
			for (const {board, truth} of enumerate(rules, seed)) {
				const {chances, method} = advise(board, 1, new Random(seed));
				expect({method, chances: [...chances]}).toEqual({method: 'exact', chances: truth});
			}
		}),
	);
});

describe.each([
	[4, 5, [3, 2, 2], {}],
	[4, 5, [3, 2, 2], {announce: 'sunk'}],
	[3, 4, [3, 2, 2, 1], {announce: 'sunk', turns: 'salvo'}],
	[5, 5, [3, 2, 1], {touching: false}],
	[5, 5, [3, 2, 2], {touching: false, announce: 'sunk', turns: 'salvo'}],
])('%i x %i with ships %j and %j', (rows, columns, sizes, house) => {
	const rules = rulesFor(rows, columns, sizes, house);
	const positions = [1, 2].flatMap(seed => enumerate(rules, seed));

	test('counting agrees with enumeration', () => {
		for (const {board, truth} of positions) {
			expect([...chancesOf(board, new Random(1), 1e8).chances]).toEqual(truth);
		}
	});

	test('sampling comes close to enumeration, and is exact where a square is certain', () => {
		for (const {board, truth} of positions.filter(({board}) => !board.isDefeated)) {
			const {layouts, covered} = sampleLayouts(new Evidence(board), new Random(1), 3e6);
			for (const cell of openCellsOf(board)) {
				const leeway = Number.isInteger(truth[cell]) ? 0 : 0.035;
				expect(Math.abs(covered[cell] / layouts - truth[cell])).toBeLessThanOrEqual(leeway);
			}
		}
	});

	test('the estimate adds up to the squares left, and rules out none that is possible', () => {
		for (const {board, truth} of positions) {
			const unhit = squaresCovered(rules.config.ships) - board.hits;
			const chances = estimateChances(new Evidence(board), unhit);
			expect(total(chances)).toBeCloseTo(unhit, 3);
			expect(openCellsOf(board).filter(cell => chances[cell] === 0 && truth[cell] > 0)).toEqual([]);
		}
	});
});

test('the empty classic board has the published chances', () => {
	const {chances, method} = chancesOf(Board.empty(bundled('classic')), new Random(1), 3e7);
	expect(method).toBe('sampled');
	for (const corner of [0, 9, 90, 99]) expect(Math.abs(chances[corner] - 0.08)).toBeLessThan(0.002);
	for (const centre of [44, 45, 54, 55]) {
		expect(Math.abs(chances[centre] - 0.2136)).toBeLessThan(0.003);
	}
});

test('a hit that sank nothing shows that no ship was complete', () => {
	const board = boardOf(rulesFor(1, 7, [2, 3], {announce: 'sunk'}), [
		[0, 1, 'hit'],
		[0, 0, 'hit'],
	]);
	expect([...advise(board, 1, new Random(1)).chances]).toEqual([
		1,
		1,
		1,
		1 / 3,
		2 / 3,
		2 / 3,
		1 / 3,
	]);
});

test('a sunk ship lies only on hits that came before its sinking', () => {
	const board = boardOf(rulesFor(1, 7, [2, 3], {announce: 'sunk'}), [
		[0, 2, 'hit'],
		[0, 3, 'sunk A'],
		[0, 4, 'hit'],
	]);
	expect([...advise(board, 1, new Random(1)).chances]).toEqual([0, 0, 1, 1, 1, 1, 1]);
});

test('a fleet that fills its board is certain everywhere', () => {
	const board = Board.empty(rulesFor(10, 10, Array(20).fill(5)));
	expect(new Set(advise(board, 1, new Random(1)).chances)).toEqual(new Set([1]));
});

test('a fleet too tight to sample is not passed off as certain', () => {
	const {chances} = advise(Board.empty(rulesFor(9, 9, Array(20).fill(4))), 1, new Random(1));
	expect(total(chances)).toBeCloseTo(80);
	expect(chances.filter(chance => chance === 0)).toHaveLength(0);
});

test('the largest game is sampled, with many hits that no answer names', () => {
	const sizes = Array(50).fill([2, 3, 4, 5]).flat();
	const rules = rulesFor(100, 100, sizes, {announce: 'sunk', turns: 'salvo'});
	const board = positionsOf(uniformFleet(rules, new Random(1)), shooterOf('easy', 1))[6];
	const {chances, method} = chancesOf(board, new Random(1), 1e7);
	expect(method).toBe('sampled');
	expect(total(chances)).toBeCloseTo(700);
});

test('answers that no fleet could give still get a heat map', () => {
	const board = boardOf(bundled('classic'), [
		[0, 0, 'hit C'],
		[5, 5, 'hit C'],
	]);
	const {chances, method} = advise(board, 1, new Random(1));
	expect(method).toBe('estimated');
	expect(chances.every(chance => chance >= 0 && chance <= 1)).toBe(true);
});

test('advice is plain data, and its shots are those of the hard level', () => {
	const board = boardOf(bundled('classic', {turns: 'salvo'}), [[4, 4, 'hit C']]);
	const advice = advise(board, 5, new Random(7));
	expect(advice.shots).toEqual(chooseShots('hard', board, 5, new Random(7)));
	expect(structuredClone(advice)).toEqual(advise(board, 5, new Random(7)));
});
