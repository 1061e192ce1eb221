// The levels' shots: legal, honest, repeatable, and as strong as each should be.
import fc from 'fast-check';
import {describe, expect, test} from 'vitest';
import {statisticsOf} from '../../source/commands/reports/shot-summary.js';
import {Random} from '../../source/common/random.js';
import {levels} from '../../source/computer/level.js';
import {chooseShots, uniformFleet} from '../../source/computer/strategies.js';
import {sinkFleet} from './simulation.js';
import {isSameAnswer} from '../../source/engine/answer.js';
import {Board} from '../../source/engine/board.js';
import {rulesFor} from '../engine/samples.js';
import {anyRules, boardOf, borderHider, bundled, shooterOf} from './games.js';

/** Plays a game, and throws at the first turn that the engine would refuse. */
function playLegally(level, rules, seed) {
	const shoot = shooterOf(level, seed);
	return sinkFleet(uniformFleet(rules, new Random(seed)), (board, count) => {
		const squares = shoot(board, count);
		const fault = squares.find((square, index) => board.faultOf(square, squares.slice(0, index)));
		if (fault || squares.length !== count) throw new Error(`Illegal: ${JSON.stringify(squares)}`);
		return squares;
	});
}

function meanShots(level, games, hide) {
	const shots = Array.from(
		{length: games},
		(_, game) => sinkFleet(hide(new Random(game)), shooterOf(level, game)).shots.length,
	);
	return statisticsOf(shots).mean;
}

describe.each(levels)('%s', level => {
	test('sinks any fleet under any rules with legal shots', () => {
		fc.assert(
			fc.property(anyRules(8, 6), fc.nat(), (rules, seed) => {
				expect(playLegally(level, rules, seed).isDefeated).toBe(true);
			}),
		);
	});

	test.each([
		['one square', rulesFor(1, 1, [1])],
		['one row', rulesFor(1, 12, [3, 2, 1], {announce: 'sunk'})],
		['one column', rulesFor(12, 1, [3, 2, 1], {touching: false})],
		['a full board', rulesFor(6, 6, Array(12).fill(3), {announce: 'sunk'})],
		['a full board in salvos', rulesFor(4, 5, [5, 5, 4, 3, 2, 1], {turns: 'salvo'})],
		[
			'salvos of 200 on the largest board',
			rulesFor(100, 100, Array(50).fill([2, 3, 4, 5]).flat(), {turns: 'salvo', announce: 'sunk'}),
		],
	])('copes with %s', (_, rules) => {
		expect(playLegally(level, rules, 1).isDefeated).toBe(true);
	});

	test('fires the same shots at two fleets until an answer differs', () => {
		let compared = 0;
		fc.assert(
			fc.property(anyRules(8, 4), fc.nat(), (rules, seed) => {
				const [one, other] = [1, 2].map(
					stream =>
						sinkFleet(uniformFleet(rules, new Random(seed, stream)), shooterOf(level, seed)).shots,
				);
				const differs = one.findIndex((shot, at) => !isSameAnswer(shot.answer, other[at].answer));
				const salvo = rules.turns === 'salvo' ? rules.config.ships.length : 1;
				const end = differs < 0 ? one.length : (Math.floor(differs / salvo) + 1) * salvo;
				const squaresOf = shots => shots.slice(0, end).map(shot => shot.square);
				expect(squaresOf(one)).toEqual(squaresOf(other));
				compared += end;
			}),
			{numRuns: 200},
		);
		expect(compared).toBeGreaterThan(500);
	});

	test('makes the same next shot on a board that is rebuilt from its shots', () => {
		const rules = bundled('classic', {announce: 'sunk'});
		const {shots} = playLegally(level, rules, 3);
		for (const [turn, {square}] of shots.entries()) {
			const rebuilt = Board.empty(rules).record(shots.slice(0, turn)).value;
			expect(shooterOf(level, 3)(rebuilt, 1)).toEqual([square]);
		}
	});

	test('follows up a hit', () => {
		const board = boardOf(bundled('classic'), [[4, 4, 'hit D']]);
		const [{row, column}] = chooseShots(level, board, 1, new Random(1));
		expect(Math.abs(row - 4) + Math.abs(column - 4)).toBe(1);
	});

	test('does not always open on the same square', () => {
		const board = Board.empty(bundled('classic'));
		const openings = Array.from({length: 20}, (_, seed) => shooterOf(level, seed)(board, 1));
		expect(new Set(openings.map(squares => JSON.stringify(squares))).size).toBeGreaterThan(1);
	});

	test('stays legal after answers that no fleet could give', () => {
		const board = boardOf(bundled('classic'), [
			[0, 0, 'hit C'],
			[5, 5, 'hit C'],
			[9, 9, 'hit P'],
			[7, 2, 'sunk P'],
		]);
		const squares = chooseShots(level, board, 5, new Random(1));
		expect(squares.map(square => board.stateAt(square))).toEqual(Array(5).fill('open'));
	});
});

test.each([
	['easy', 60, 65],
	['medium', 49.5, 52.5],
	['hard', 42.5, 44.7],
])('%s needs from %d to %d shots on the classic game', (level, least, most) => {
	const rules = bundled('classic');
	const mean = meanShots(level, 500, random => uniformFleet(rules, random));
	expect(mean).toBeGreaterThan(least);
	expect(mean).toBeLessThan(most);
});

test('hard sees through a fleet that hugs the border', () => {
	expect(meanShots('hard', 200, borderHider(bundled('classic')))).toBeLessThan(35);
});

test('hard wastes no shot between the squares of its lattice', () => {
	const rules = rulesFor(6, 6, [2]);
	for (let seed = 0; seed < 50; seed++) {
		const {shots} = playLegally('hard', rules, seed);
		expect(shots.findIndex(shot => shot.answer.result === 'hit')).toBeLessThan(18);
	}
});

test('hard goes back to a hit that a sinking does not account for', () => {
	const board = boardOf(rulesFor(6, 6, [2, 3], {announce: 'sunk'}), [
		[0, 0, 'hit'],
		[0, 1, 'hit'],
		[0, 2, 'sunk A'],
	]);
	const squares = chooseShots('hard', board, 2, new Random(1));
	expect(squares.toSorted((one, other) => one.row - other.row)).toEqual([
		{row: 1, column: 0},
		{row: 2, column: 0},
	]);
});
