// Hints and the check for mistakes, from a player's own position.
import fc from 'fast-check';
import {expect, it} from 'vitest';
import {Random} from '../../../source/common/random.js';
import {unwrap} from '../../../source/common/result.js';
import {indexOf} from '../../../source/common/square.js';
import type {Marks} from '../../../source/solitaire/play/attempt.js';
import {parsePuzzleId} from '../../../source/solitaire/formats/id.js';
import {nextHint} from '../../../source/solitaire/play/hint.js';
import {findMistakes} from '../../../source/solitaire/play/mistakes.js';
import type {Layout, Puzzle} from '../../../source/solitaire/puzzle.js';
import {solve} from '../../../source/solitaire/solver/solve.js';
import {grades} from '../../../source/solitaire/step.js';
import {allLayouts, solvablePuzzles} from '../brute-force.js';
import {drawn} from '../deductions/drawn.js';
import {graded} from '../samples.js';

function marksOf(text: string): Marks {
	return [...text.replaceAll(' ', '')].map(mark =>
		mark === '#' ? 'ship' : mark === '~' ? 'water' : 'unknown',
	);
}

function canBeCompleted(puzzle: Puzzle, layouts: Layout[], marks: Marks) {
	const givens = puzzle.givenStates();
	return layouts.some(layout =>
		marks.every(
			(mark, index) =>
				givens[index] !== 'unknown' || mark === 'unknown' || layout[index] === (mark === 'ship'),
		),
	);
}

it('spells out even the bookkeeping of an easy puzzle', () => {
	expect(nextHint(graded.easy, marksOf('..~~ ~~~~ ..~.'))).toMatchObject({
		kind: 'step',
		step: {
			look: 'Look at column 1.',
			text: 'Column 1 already has its one ship square, so the rest of it is water.',
			basis: [0, 1, 2].map(row => ({row, column: 0})),
			marks: [{square: {row: 2, column: 0}, state: 'water'}],
		},
	});
});

it('passes over the bookkeeping of a puzzle that is not easy, and returns its marks', () => {
	const puzzle = unwrap(parsePuzzleId('p1aa1jadchk0djrnr3e7gjgzp'));
	const hint = nextHint(puzzle, marksOf('.'.repeat(100)));
	expect(hint).toMatchObject({
		step: {level: expect.toSatisfy(level => level > 1)},
		obvious: expect.arrayContaining([
			{square: {row: 0, column: 0}, state: 'water'},
			{square: {row: 2, column: 6}, state: 'ship'},
		]),
	});
});

it('gives bookkeeping when that is all there is to do', () => {
	const solved = solve(graded.hard);
	const shipsOnly = ('solution' in solved ? solved.solution : []).map(isShip =>
		isShip ? 'ship' : 'unknown',
	);
	expect(nextHint(graded.hard, shipsOnly)).toMatchObject({step: {level: 1}, obvious: []});
});

it('names mistakes before any step, and ignores marks on givens', () => {
	expect(nextHint(graded.easy, marksOf('~~.. .... ...#'))).toMatchObject({
		kind: 'mistake',
		squares: [{row: 0, column: 1}],
	});
	expect(nextHint(graded.easy, marksOf('.... #### ....'))).toMatchObject({
		squares: {length: 4},
	});
});

it.each(grades)('finishes a puzzle that is %s from a correct position', grade => {
	const puzzle = graded[grade];
	const solveResult = solve(puzzle);
	const answer = ('solution' in solveResult ? solveResult.solution : []).map(isShip =>
		isShip ? 'ship' : 'water',
	);
	const random = new Random(1);
	const givens = puzzle.givenStates();
	const marks = answer.map((state, index) =>
		givens[index] !== 'unknown' || random.below(25) === 0 ? state : 'unknown',
	);
	let hint = nextHint(puzzle, marks);
	for (; hint.kind === 'step'; hint = nextHint(puzzle, marks)) {
		for (const {square, state} of [...hint.obvious, ...hint.step.marks])
			marks[indexOf(square, puzzle)] = state;
	}
	expect(hint).toEqual({kind: 'finished'});
	expect(marks).toEqual(answer);
});

it('finds just enough mistakes that the rest can be completed, however many solutions there are', () => {
	fc.assert(
		fc.property(solvablePuzzles, fc.nat(), (puzzle, seed) => {
			const random = new Random(seed);
			const layouts = allLayouts(puzzle);
			const marks = random.pick(layouts).map(isShip => {
				if (random.below(2) === 0) return 'unknown';
				return isShip === random.below(8) > 0 ? 'ship' : 'water';
			});
			const wrong = (findMistakes(puzzle, marks)?.squares ?? []).map(square =>
				indexOf(square, puzzle),
			);
			const without = (taken: number[]) =>
				marks.map((mark, index) => (taken.includes(index) ? 'unknown' : mark));
			expect(canBeCompleted(puzzle, layouts, without(wrong))).toBe(true);
			for (const kept of wrong) {
				expect(canBeCompleted(puzzle, layouts, without(wrong.filter(each => each !== kept)))).toBe(
					false,
				);
			}
		}),
		{numRuns: 200},
	);
});

it('leaves a free choice to the player', () => {
	const puzzle = drawn('fleet 1 / .. 1 / ? ?');
	expect(nextHint(puzzle, marksOf('..'))).toMatchObject({
		kind: 'no-step',
		text: expect.stringContaining('more than one solution'),
	});
	expect(nextHint(puzzle, marksOf('~.'))).toMatchObject({kind: 'step'});
});

it('blames no mark when the puzzle itself has no solution', () => {
	const puzzle = drawn('fleet 2 / .. 1 / 1 1');
	expect(findMistakes(puzzle, marksOf('#~'))).toBeUndefined();
	expect(nextHint(puzzle, marksOf('#~'))).toMatchObject({
		kind: 'no-step',
		text: expect.stringContaining('no solution'),
	});
});
