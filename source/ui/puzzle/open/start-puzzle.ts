// Opens or creates a puzzle's save, and returns the screen that plays it.
import {fail, ok, type Result} from '../../../common/result.js';
import {Attempt} from '../../../solitaire/play/attempt.js';
import type {Puzzle} from '../../../solitaire/puzzle.js';
import type {Mark} from '../../../solitaire/step.js';
import {newPuzzleSave, saveForPuzzle} from '../../../storage/saves/puzzle-saves.js';
import type {LoadedPuzzles} from '../../../storage/user-files/puzzle-file.js';
import type {Origin} from '../../../solitaire/play/open-puzzle.js';
import type {Saves} from '../../../storage/saves/saves.js';
import type {PuzzleScreen} from '../../shell/puzzle-navigation.js';

/** The screen for a blank attempt. The save file is written at the first move. */
export function freshPuzzle(
	saves: Saves,
	puzzle: Puzzle,
	origin: Origin = {},
): Extract<PuzzleScreen, {at: 'play'}> {
	return {name: 'puzzle', at: 'play', ...newPuzzleSave(saves, Attempt.start(puzzle), origin)};
}

/** The screen for the puzzle's unfinished save if there is one, or else for an attempt with these marks. */
export function startPuzzle(
	saves: Saves,
	puzzle: Puzzle,
	marks?: readonly Mark[],
): Extract<PuzzleScreen, {at: 'play'}> {
	return {name: 'puzzle', at: 'play', ...saveForPuzzle(saves, puzzle, marks)};
}

/** The screen for a file's only puzzle, or the list that shows many or a warning, or the error if none can be read. */
export function openedPuzzles(saves: Saves, puzzles: LoadedPuzzles): Result<PuzzleScreen, string> {
	const [first] = puzzles;
	if (first.ok && puzzles.length === 1 && !first.value.warnings)
		return ok(startPuzzle(saves, first.value.puzzle, first.value.marks));
	if (!first.ok && !puzzles.some(entry => entry.ok)) return fail(first.fault);
	return ok({name: 'puzzle', at: 'list', puzzles, selected: 0});
}
