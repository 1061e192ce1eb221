// Decides a puzzle exactly: one solution, several or none.
import type {Layout, Puzzle} from '../puzzle.js';
import {nameConflict, totalsConflict} from './conflict.js';
import {markHint} from './givens.js';
import {QuickGuide} from './guide.js';
import {PricedGuide} from './priced-guide.js';
import {Search} from './search.js';
import {SolverState} from './solver-state.js';

export type SolveResult =
	| {readonly status: 'unique'; readonly solution: Layout}
	| {readonly status: 'multiple'; readonly solution: Layout; readonly another: Layout}
	| {readonly status: 'none'; readonly conflict: string}
	| {readonly status: 'undecided'};

/** Effort is counted in steps, of which a core takes some 50 million a second. */
export const defaultEffort = 1_000_000_000;
/** Enough for nearly every published puzzle, and soon spent on any other. */
const quickEffort = 500_000;

/** Up to two solutions, or nothing if the effort does not settle how many there are. */
function findSolutions(puzzle: Puzzle, effort: number): readonly Layout[] | undefined {
	const chart = new SolverState(puzzle);
	for (const hint of puzzle.givens) markHint(chart, hint);
	if (chart.isBroken || totalsConflict(puzzle) !== undefined) return [];
	const start = chart.state.slice();
	const quick = new Search(chart, new QuickGuide(chart));
	if (quick.run(Math.min(effort, quickEffort))) return quick.solutions;
	if (effort <= quickEffort) return undefined;
	chart.restore(start);
	const thorough = new Search(chart, new PricedGuide(chart));
	return thorough.run(effort - quickEffort) ? thorough.solutions : undefined;
}

/** The verdict on a puzzle, or `undecided` once the effort is spent. */
export function solve(puzzle: Puzzle, effort: number = defaultEffort): SolveResult {
	const solutions = findSolutions(puzzle, effort);
	if (!solutions) return {status: 'undecided'};
	if (solutions.length === 0) return {status: 'none', conflict: nameConflict(puzzle)};
	const [solution, another] = solutions;
	return solutions.length === 1
		? {status: 'unique', solution}
		: {status: 'multiple', solution, another};
}
