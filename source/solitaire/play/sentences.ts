// Sentences on a puzzle in play that the app and line mode share.
import {plural} from '../../common/text.js';
import type {Attempt} from './attempt.js';
import {meetsCounts} from './progress.js';

export const rules =
	'Find the hidden fleet. Each number counts the ship squares in its line. Ships are straight and never touch, not even at a corner.';

/** The warning for an unsolved grid that looks finished. */
export function falseFinishSentence(attempt: Attempt): string | undefined {
	return attempt.marks.includes('ship') && meetsCounts(attempt)
		? 'Every count is met, but the ships are not right yet.'
		: undefined;
}

/** `no hints`, `1 hint`, `2 hints`. */
export function hintsText(hints: number): string {
	return hints === 0 ? 'no hints' : plural(hints, 'hint');
}
