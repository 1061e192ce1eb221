// What a puzzle leaves in the shell when the program ends.
import {puzzleId} from '../../../solitaire/formats/id.js';
import {puzzLinkUrl} from '../../../solitaire/formats/puzz-link/address.js';
import type {Puzzle} from '../../../solitaire/puzzle.js';
import type {SavedPuzzle} from '../../../solitaire/play/open-puzzle.js';
import type {Theme} from '../../components/theme.js';
import {clockText} from '../../../common/time.js';
import {hintsText} from '../../../solitaire/play/sentences.js';
import {puzzleTitle} from '../../shell/describe-puzzle.js';

/** The time and the hints that a solved puzzle took. */
export function resultMessage(save: SavedPuzzle, theme: Theme): string {
	const {puzzle} = save.attempt;
	const cost = `${clockText(save.seconds)}, with ${hintsText(save.hints)}`;
	return `Solved in ${cost}: ${puzzleTitle(puzzle, save, theme)}, ID ${puzzleId(puzzle)}`;
}

/** The ID and the address, each unbroken on its own line. */
export function detailsMessage(puzzle: Puzzle): string {
	return `${puzzleId(puzzle)}\n${puzzLinkUrl(puzzle)}`;
}
