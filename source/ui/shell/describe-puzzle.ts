// Short descriptions of a puzzle, for headers and for the list of saves.
import type {Size} from '../../common/square.js';
import type {Origin} from '../../solitaire/play/open-puzzle.js';
import type {Theme} from '../components/theme.js';

/** The puzzle's size, and its day or its grade if it has one. */
export function puzzleTitle({rows, columns}: Size, {grade, day}: Origin, {glyphs}: Theme): string {
	return [`${rows} ${glyphs.times} ${columns}`, day ?? grade ?? []].flat().join(', ');
}
