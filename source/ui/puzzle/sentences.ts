// Sentences that several puzzle screens show: the number of solutions and the rating.
import type {Difficulty} from '../../solitaire/explain/rating.js';
import {countSentence, isFlawed, type SolutionCount} from '../../solitaire/play/solution-count.js';
import type {Theme} from '../components/theme.js';

/** How many solutions a puzzle has, as styled text. */
export function solutionCountText(count: SolutionCount | undefined, {paint}: Theme): string {
	if (!count) return paint.muted('Counting the solutions...');
	const tone = isFlawed(count) ? 'bad' : count.status === 'unique' ? 'strong' : 'plain';
	return [paint[tone](countSentence(count)), count.note ?? []].flat().join(' ');
}

/** The result of the `rate` job in a sentence, or what to show while it runs. */
export function ratingSentence(rated: {difficulty: Difficulty | undefined} | undefined): string {
	if (!rated) return 'Working out the rating...';
	if (!rated.difficulty) return 'It has no rating, since deduction does not finish it.';
	return `It is ${rated.difficulty.grade}, with a rating of ${rated.difficulty.rating}.`;
}
