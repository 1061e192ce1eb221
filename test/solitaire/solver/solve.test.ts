// The solver against brute force, its two branching heuristics against each other, and its conflicts.
import fc from 'fast-check';
import {expect, test} from 'vitest';
import {Random} from '../../../source/common/random.js';
import {unwrap} from '../../../source/common/result.js';
import {readPuzzles} from '../../../source/solitaire/formats/read.js';
import {classicFleet, type Puzzle} from '../../../source/solitaire/puzzle.js';
import {LongestFirstBranching} from '../../../source/solitaire/solver/branching.js';
import {markGiven} from '../../../source/solitaire/solver/givens.js';
import {LagrangianBranching} from '../../../source/solitaire/solver/lagrangian-branching.js';
import {Search} from '../../../source/solitaire/solver/search.js';
import {solve} from '../../../source/solitaire/solver/solve.js';
import {SolverState} from '../../../source/solitaire/solver/solver-state.js';
import {allLayouts, isSolution, plantedPuzzle, smallPuzzles, spoiled} from '../brute-force.js';

/** What one branching heuristic finds by itself. */
function search(
	puzzle: Puzzle,
	Branching: typeof LongestFirstBranching | typeof LagrangianBranching,
) {
	const state = new SolverState(puzzle);
	for (const given of puzzle.givens) markGiven(state, given);
	if (state.isContradictory) return [];
	const found = new Search(state, new Branching(state));
	expect(found.run(Infinity)).toBe(true);
	return found.solutions;
}

/** One ship of the longest length, two of the next, and so on. */
function fleetUpTo(longest: number) {
	return Array.from({length: longest}, (_, step) => Array(step + 1).fill(longest - step)).flat();
}

test('agrees with brute force on small boards', () => {
	fc.assert(
		fc.property(smallPuzzles, puzzle => {
			const layouts = allLayouts(puzzle);
			const result = solve(puzzle);
			expect(result.status).toBe(['none', 'unique'][layouts.length] ?? 'multiple');
			const solutions = [result].flatMap(each => [
				...('solution' in each ? [each.solution] : []),
				...('another' in each ? [each.another] : []),
			]);
			for (const found of [solutions, search(puzzle, LagrangianBranching)]) {
				expect(new Set(found.map(String)).size).toBe(Math.min(2, layouts.length));
				for (const layout of found) expect(layouts).toContainEqual(layout);
			}
		}),
		{numRuns: 1000},
	);
});

test('the Lagrangian bound loses no solution on the classic board', () => {
	const random = new Random(3);
	const outcomes = new Set<number>();
	for (let round = 0; round < 200; round++) {
		const recipe = {rows: 10, columns: 10, fleet: classicFleet, givens: random.below(25)};
		const planted = plantedPuzzle({...recipe, missing: random.pick([0, 0, 0.1])}, random);
		const puzzle = round % 3 === 0 ? spoiled(planted, random) : planted;
		const lagrangian = search(puzzle, LagrangianBranching);
		expect(lagrangian).toHaveLength(search(puzzle, LongestFirstBranching).length);
		expect(lagrangian.every(layout => isSolution(layout, puzzle))).toBe(true);
		outcomes.add(lagrangian.length);
	}
	expect(outcomes).toEqual(new Set([0, 1, 2]));
});

test.each([
	{rows: 30, columns: 30, fleet: fleetUpTo(9), givens: 0, missing: 0},
	{rows: 30, columns: 30, fleet: fleetUpTo(9), givens: 100, missing: 0.2},
	{rows: 8, columns: 30, fleet: fleetUpTo(6), givens: 0, missing: 0},
	{rows: 30, columns: 30, fleet: [30, 30, 2], givens: 0, missing: 1},
])('finds two solutions on $rows x $columns with $givens givens', recipe => {
	const puzzle = plantedPuzzle(recipe, new Random(1));
	const result = solve(puzzle);
	if (result.status !== 'multiple') return expect.unreachable(result.status);
	expect(isSolution(result.solution, puzzle) && isSolution(result.another, puzzle)).toBe(true);
	expect(result.another).not.toEqual(result.solution);
});

test('too little effort gives undecided, and never a wrong result', () => {
	const recipe = {rows: 30, columns: 30, fleet: fleetUpTo(9), givens: 0, missing: 0};
	const puzzle = plantedPuzzle(recipe, new Random(1));
	const statuses = [0, 1e3, 6e5, 1e8].map(effort => solve(puzzle, effort).status);
	expect(statuses).toEqual(['undecided', 'undecided', 'undecided', 'multiple']);
});

test.each([
	[
		'2/...1/...1/1 1 1',
		'The row counts add up to 2, but the column counts to 3; the fleet has 2 ship squares.',
	],
	[
		'2 1/...1/...1/1 1 0',
		'The rows and the columns each add up to 2, but the fleet has 3 ship squares.',
	],
	['1/...2/...?/1 ? ?', 'The row counts add up to 2, but the fleet has 1 ship square.'],
	[
		'3/...?/...?/0 0 ?',
		'The column counts can add up to only 2, but the fleet has 3 ship squares.',
	],
	[
		'2 2/...4/...0/2 1 1',
		'Row 1 cannot be filled: it needs 4 ship squares, and has room for 3 because of the size of the grid.',
	],
	[
		'2/..<?/...?/? ? ?',
		'The left end at row 1, column 3 belongs to a ship that would run off the grid.',
	],
	[
		'3/+..?/...?/...?/? ? ?',
		'The middle part at row 1, column 1 belongs to a ship that would run off the grid.',
	],
	[
		'1 1/o..?/.#.?/? ? ?',
		'The submarine at row 1, column 1 clashes with the ship part at row 2, column 2.',
	],
	[
		'2 2/<...?/...>?/? ? ? ?',
		'The left end at row 1, column 1 clashes with the right end at row 2, column 4.',
	],
	['2/<..1/...1/? ? ?', 'Row 1 has a count of 1, but gets 2 ship squares from the givens.'],
	[
		'2/~~.2/...0/? ? ?',
		'Row 1 cannot be filled: it needs 2 ship squares, and has room for 1 because of the givens.',
	],
	['4/...?/...?/? ? ?', 'The ship of length 4 has no place: the grid is only 2 x 3.'],
	[
		'3/...2/...1/...0/1 1 1',
		'The ship of length 3 has no place: no line has room for more than 2.',
	],
	['2/...2/...0/1 0 1', 'The counts and the givens leave no place for the ship of length 2.'],
	['1 1/..1/..1/1 1', 'The counts and the givens leave no place for 2 ships of length 1.'],
	[
		'2/o...?/....?/? ? ? ?',
		'The square at row 1, column 1 must be ship, but no ship that is left can cover it.',
	],
	[
		'1 1 1 1 1/....?/....?/....?/....?/? ? ? ?',
		'No layout of the fleet fits the counts and the givens.',
	],
])('names the conflict in fleet %s', (text, conflict) => {
	const {puzzle} = unwrap(readPuzzles(`fleet ${text.replaceAll('/', '\n')}`)[0]);
	expect(solve(puzzle)).toEqual({status: 'none', conflict});
});
