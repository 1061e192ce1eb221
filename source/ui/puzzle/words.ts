// A puzzle, its time and its verdict in a few words.
import type {Size} from '../../common/square.js';
import {plural} from '../../common/text.js';
import type {SolveResult} from '../../solitaire/solver/solve.js';
import type {Origin} from '../../storage/saved-puzzle.js';
import {prose, wrap} from '../components/lines.js';
import type {Theme} from '../components/theme.js';

export const rules =
	'Find the hidden fleet. Each number counts the ship squares in its line. Ships are straight and never touch, not even at a corner.';

/** Its size, and its day or its grade if it has one. */
export function puzzleTitle({rows, columns}: Size, {grade, day}: Origin, {glyphs}: Theme): string {
	return [`${rows} ${glyphs.times} ${columns}`, day ?? grade ?? []].flat().join(', ');
}

/** `no hints`, `1 hint`, `2 hints`. */
export function hintsText(hints: number): string {
	return hints === 0 ? 'no hints' : plural(hints, 'hint');
}

/** How many solutions a puzzle has. */
export function verdictLines(
	verdict: SolveResult | undefined,
	width: number,
	theme: Theme,
): string[] {
	switch (verdict?.status) {
		case undefined:
			return prose('Counting the solutions...', 'muted', width, theme);
		case 'unique':
			return prose('This puzzle has one solution.', 'good', width, theme);
		case 'multiple':
			return prose('This puzzle has several solutions.', 'bad', width, theme);
		case 'none':
			return prose(`This puzzle has no solution. ${verdict.conflict}`, 'bad', width, theme);
		case 'undecided':
			return wrap('A quick search could not tell how many solutions this puzzle has.', width);
	}
}
