// Decides a puzzle exactly: one solution, several or none.
import type {Layout, Puzzle} from '../puzzle.js';
import {LongestFirstBranching} from './branching.js';
import {nameConflict, totalsConflict} from './conflict.js';
import {markGiven} from './givens.js';
import {LagrangianBranching} from './lagrangian-branching.js';
import {Search} from './search.js';
import {SolverState} from './solver-state.js';

export type SolveResult =
	| {readonly status: 'unique'; readonly solution: Layout}
	| {readonly status: 'multiple'; readonly solution: Layout; readonly another: Layout}
	| {readonly status: 'none'; readonly conflict: string}
	| {readonly status: 'undecided'};

/** Effort is counted in steps, of which a core takes some 50 million a second. */
export const defaultEffort = 1_000_000_000;
/** The budget of the longest-first search: enough for nearly every published puzzle, and brief otherwise. */
const quickEffort = 500_000;

/** Up to two solutions, or nothing if the effort does not settle how many there are. */
export function findSolutions(puzzle: Puzzle, effort: number): readonly Layout[] | undefined {
	const state = new SolverState(puzzle);
	for (const given of puzzle.givens) markGiven(state, given);
	if (state.isContradictory || totalsConflict(puzzle) !== undefined) return [];
	const start = state.snapshot();
	const quick = new Search(state, new LongestFirstBranching(state));
	if (quick.run(Math.min(effort, quickEffort))) return quick.solutions;
	if (effort <= quickEffort) return undefined;
	state.restore(start);
	const lagrangian = new Search(state, new LagrangianBranching(state));
	return lagrangian.run(effort - quickEffort) ? lagrangian.solutions : undefined;
}

/** Solves a puzzle, or returns `undecided` once the effort is used up. */
export function solve(puzzle: Puzzle, effort: number = defaultEffort): SolveResult {
	const solutions = findSolutions(puzzle, effort);
	if (!solutions) return {status: 'undecided'};
	if (solutions.length === 0) return {status: 'none', conflict: nameConflict(puzzle)};
	const [solution, another] = solutions;
	return solutions.length === 1
		? {status: 'unique', solution}
		: {status: 'multiple', solution, another};
}
