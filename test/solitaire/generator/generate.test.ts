// New puzzles: one solution, the grade that was asked for, or an honest refusal.
import {describe, expect, it} from 'vitest';
import {Random} from '../../../source/common/random.js';
import {unwrap} from '../../../source/common/result.js';
import {explain} from '../../../source/solitaire/explain/explain.js';
import {puzzleId} from '../../../source/solitaire/formats/id.js';
import {fleetFor} from '../../../source/solitaire/fleet-for.js';
import {generatePuzzle} from '../../../source/solitaire/generator/generate.js';
import {classicFleet, Puzzle} from '../../../source/solitaire/puzzle.js';
import {ratingBands} from '../../../source/solitaire/explain/rating.js';
import {solve} from '../../../source/solitaire/solver/solve.js';
import {grades, type Grade} from '../../../source/solitaire/step.js';

function make(
	rows: number,
	columns: number,
	grade: Grade,
	fleet = fleetFor({rows, columns}),
	seed = 1,
) {
	return generatePuzzle({size: {rows, columns}, fleet, grade}, new Random(seed));
}

const levelsOf = {easy: [1, 2], medium: [3, 4], hard: [5], expert: [5, 6]};

describe.each(grades)('a puzzle that is %s', grade => {
	it.each([
		[6, 6],
		[10, 10],
		[5, 12],
		[15, 15],
	])('has one solution and that grade, and is rated within its band, at %ix%i', (rows, columns) => {
		for (const seed of grade === 'expert' ? [5] : [1, 2, 3]) {
			const {puzzle, rating} = unwrap(make(rows, columns, grade, undefined, seed));
			expect(solve(puzzle).status).toBe('unique');
			const explanation = explain(puzzle);
			expect(explanation).toMatchObject({grade, rating, ending: {kind: 'solved'}});
			expect(rating).toBeGreaterThanOrEqual(ratingBands[grade].least);
			expect(rating).toBeLessThanOrEqual(ratingBands[grade].most);
			expect(levelsOf[grade]).toContain(Math.max(...explanation.steps.map(({level}) => level)));
			expect(puzzle.givens.length).toBeLessThan((rows * columns) / 10);
		}
	});
});

it('leaves an easy puzzle no given to spare', () => {
	const {puzzle} = unwrap(make(10, 10, 'easy'));
	expect(puzzle.givens.length).toBeGreaterThan(0);
	for (const index of puzzle.givens.keys()) {
		const {grade, ending} = explain(
			unwrap(Puzzle.create({...puzzle, givens: puzzle.givens.toSpliced(index, 1)})),
		);
		expect([grade, ending.kind]).not.toEqual(['easy', 'solved']);
	}
});

it('follows the seed', () => {
	expect(make(8, 8, 'hard')).toEqual(make(8, 8, 'hard'));
	expect(make(8, 8, 'hard')).not.toEqual(make(8, 8, 'hard', undefined, 2));
});

it('reports the layouts that it tries, in order', () => {
	const size = {rows: 8, columns: 8};
	const reports: number[] = [];
	const options = {size, fleet: fleetFor(size), grade: 'expert'} as const;
	const made = generatePuzzle(options, new Random(1), layouts => reports.push(layouts));
	expect(made).toEqual(make(8, 8, 'expert'));
	expect(new Set(reports).size).toBeGreaterThan(1);
	expect(reports).toEqual(reports.toSorted((one, other) => one - other));
});

it('packs a fleet that only just fits', () => {
	expect(solve(unwrap(make(9, 9, 'easy', new Array(25).fill(1))).puzzle).status).toBe('unique');
});

it.each([
	[make(2, 2, 'hard'), 'No hard puzzle was found for this fleet in a 2x2 grid.'],
	[make(3, 4, 'easy', [5]), 'A ship of length 5 does not fit in a 3x4 grid.'],
	[
		make(4, 4, 'easy', [4, 4, 4]),
		'The fleet does not fit in a 4x4 grid, since ships may not touch.',
	],
	[make(4, 4, 'easy', [1, 1, 1, 1, 1]), 'No way was found to fit the fleet in a 4x4 grid.'],
	[make(31, 4, 'easy', [1]), 'No puzzle can be made: the grid is 31 x 4'],
])('says why there is no such puzzle (%#)', (result, fault) => {
	expect(result).toEqual({ok: false, fault: expect.stringContaining(fault)});
});

describe('the fleet for a size', () => {
	it('is the usual one at 10x10 and 6x6', () => {
		expect(fleetFor({rows: 10, columns: 10})).toEqual(classicFleet);
		expect(fleetFor({rows: 6, columns: 6})).toEqual([3, 2, 2, 1, 1, 1]);
	});

	it('makes a puzzle in grids of every shape', () => {
		const sides = [1, 2, 3, 4, 5, 7, 8, 13, 30];
		for (const rows of sides) {
			for (const columns of sides)
				expect(make(rows, columns, 'easy').ok, `${rows}x${columns}`).toBe(true);
		}
	});
});

it('finds a hard puzzle on the largest grid', () => {
	expect(unwrap(make(30, 30, 'hard', undefined, 3)).grade).toBe('hard');
});

it.each([
	['easy', 'p1aa54mhwms57092xthd94ewj'],
	['medium', 'p1aa6jbd93rq2rp66px6d860k'],
	['hard', 'p1aa5rsa9gb4j9j8s6yzgnfv6'],
	['expert', 'p1aa3nascq0we833vhm8v0j15'],
] as const)('seed 3 gives the %s puzzle that release 1.1.0 gave', (grade, id) => {
	const options = {size: {rows: 10, columns: 10}, fleet: classicFleet, grade};
	expect(puzzleId(unwrap(generatePuzzle(options, new Random(3, 0))).puzzle)).toBe(id);
});
