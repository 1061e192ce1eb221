// Sentences that several puzzle screens show: the rules, the number of solutions and the rating.
import type {Difficulty} from '../../solitaire/explain/rating.js';
import type {Theme} from '../components/theme.js';
import type {SolutionCount} from '../jobs/puzzle-jobs.js';

export const rules =
	'Find the hidden fleet. Each number counts the ship squares in its line. Ships are straight and never touch, not even at a corner.';

/** How many solutions a puzzle has, as styled text. */
export function solutionCountText(count: SolutionCount | undefined, {paint}: Theme): string {
	switch (count?.status) {
		case undefined:
			return paint.muted('Counting the solutions...');
		case 'unique':
			return paint.strong('This puzzle has one solution.');
		case 'multiple':
			return [paint.bad('This puzzle has several solutions.'), count.note ?? []].flat().join(' ');
		case 'none':
			return paint.bad(`This puzzle has no solution. ${count.conflict}`);
		case 'undecided':
			return 'A quick search could not tell how many solutions this puzzle has.';
	}
}

/** The result of the `rate` job in a sentence, or what to show while it runs. */
export function ratingSentence(rated: {difficulty: Difficulty | undefined} | undefined): string {
	if (!rated) return 'Working out the rating...';
	if (!rated.difficulty) return 'It has no rating, since deduction does not finish it.';
	return `It is ${rated.difficulty.grade}, with a rating of ${rated.difficulty.rating}.`;
}
