// How many solutions a puzzle has, which givens are suspects if it has none, and the sentences on both.
import type {Square} from '../../common/square.js';
import {squaresName} from '../deductions/words.js';
import {middleNote} from '../formats/own/middle-note.js';
import type {Puzzle} from '../puzzle.js';
import {totalsConflict} from '../solver/conflict.js';
import {defaultEffort, solve, type SolveResult} from '../solver/solve.js';
import {findSuspects, type Suspects} from '../solver/suspects.js';

/** The solver's result, with a note on the suspects, or on reading `#` as a middle. */
export type SolutionCount = SolveResult & {
	readonly note: string | undefined;
	readonly suspects: readonly Square[];
};

/** Solutions are counted before play or in the background, so a low limit keeps hints from waiting. */
const countingEffort = defaultEffort / 20;

/** Names the suspects. There is nothing to say where no given can be the cause. */
export function suspectsSentence(
	puzzle: Puzzle,
	{squares, isComplete}: Suspects,
): string | undefined {
	if (puzzle.givens.length === 0 || totalsConflict(puzzle) !== undefined) return undefined;
	if (squares.length === 0) {
		return isComplete
			? 'No single given is the cause: several are wrong, or a count or the fleet is.'
			: 'No suspect was found within the limit on effort.';
	}
	const names = squares.map(square => squaresName([square])).join('; ');
	const found =
		squares.length === 1
			? `The suspect is ${names}: without that given there is a solution.`
			: `There are ${squares.length} suspects: ${names}. Dropping any one of those givens leaves a solution.`;
	return isComplete ? found : `${found} There may be more.`;
}

/** Counts the solutions with a quick search. Only a puzzle that has none is searched for suspects. */
export function countSolutions(puzzle: Puzzle): SolutionCount {
	const result = solve(puzzle, countingEffort);
	if (result.status !== 'none') {
		return {...result, note: middleNote(puzzle, result, countingEffort), suspects: []};
	}
	const suspects = findSuspects(puzzle, countingEffort);
	return {...result, note: suspectsSentence(puzzle, suspects), suspects: suspects.squares};
}

/** The count in a sentence, without its note. */
export function countSentence(count: SolveResult): string {
	switch (count.status) {
		case 'unique':
			return 'This puzzle has one solution.';
		case 'multiple':
			return 'This puzzle has several solutions.';
		case 'none':
			return `This puzzle has no solution. ${count.conflict}`;
		case 'undecided':
			return 'A quick search could not tell how many solutions this puzzle has.';
	}
}

/** Whether the player should be told of the count. */
export function isFlawed({status}: SolveResult): boolean {
	return status === 'none' || status === 'multiple';
}
