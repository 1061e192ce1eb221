// Short descriptions of a puzzle, for headers and for the list of saves.
import type {Size} from '../../common/square.js';
import {plural} from '../../common/text.js';
import type {Origin} from '../../solitaire/play/open-puzzle.js';
import type {Theme} from '../components/theme.js';

/** The puzzle's size, and its day or its grade if it has one. */
export function puzzleTitle({rows, columns}: Size, {grade, day}: Origin, {glyphs}: Theme): string {
	return [`${rows} ${glyphs.times} ${columns}`, day ?? grade ?? []].flat().join(', ');
}

/** `no hints`, `1 hint`, `2 hints`. */
export function hintsText(hints: number): string {
	return hints === 0 ? 'no hints' : plural(hints, 'hint');
}
