// Sentences that several puzzle screens show: the rules, the number of solutions and the rating.
import type {Difficulty} from '../../solitaire/rating.js';
import type {SolveResult} from '../../solitaire/solver/solve.js';
import {prose, wrap} from '../components/lines.js';
import type {Theme} from '../components/theme.js';

export const rules =
	'Find the hidden fleet. Each number counts the ship squares in its line. Ships are straight and never touch, not even at a corner.';

/** How many solutions a puzzle has. */
export function solutionCountLines(
	solveResult: SolveResult | undefined,
	width: number,
	theme: Theme,
): string[] {
	switch (solveResult?.status) {
		case undefined:
			return prose('Counting the solutions...', 'muted', width, theme);
		case 'unique':
			return prose('This puzzle has one solution.', 'good', width, theme);
		case 'multiple':
			return prose('This puzzle has several solutions.', 'bad', width, theme);
		case 'none':
			return prose(`This puzzle has no solution. ${solveResult.conflict}`, 'bad', width, theme);
		case 'undecided':
			return wrap('A quick search could not tell how many solutions this puzzle has.', width);
	}
}

/** The result of the `rate` job in a sentence, or what to show while it runs. */
export function ratingSentence(rated: {difficulty: Difficulty | undefined} | undefined): string {
	if (!rated) return 'Working out the rating...';
	if (!rated.difficulty) return 'It has no rating, since deduction does not finish it.';
	return `It is ${rated.difficulty.grade}, with a rating of ${rated.difficulty.rating}.`;
}
