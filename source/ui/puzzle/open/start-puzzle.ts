// Opens or creates a puzzle's save, and returns the screen that plays it.
import {fail, ok, type Result} from '../../../common/result.js';
import {Attempt} from '../../../solitaire/play/attempt.js';
import {puzzleId} from '../../../solitaire/formats/id.js';
import type {Puzzle} from '../../../solitaire/puzzle.js';
import {unfinishedPuzzle} from '../../../storage/saves/newest.js';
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
	return {
		name: 'puzzle',
		at: 'play',
		save: {...origin, kind: 'puzzle', attempt: Attempt.start(puzzle), seconds: 0, hints: 0},
		file: saves.create('puzzle'),
	};
}

/** The screen for the puzzle's unfinished save if there is one, or else for a blank attempt. */
export function startPuzzle(saves: Saves, puzzle: Puzzle): Extract<PuzzleScreen, {at: 'play'}> {
	const path = unfinishedPuzzle(saves, puzzleId(puzzle));
	const opened = path === undefined ? undefined : saves.open(path);
	if (!opened?.ok || opened.value.save.kind !== 'puzzle') return freshPuzzle(saves, puzzle);
	return {name: 'puzzle', at: 'play', save: opened.value.save, file: opened.value.file};
}

/** The screen for a file's only puzzle, or the list that shows many or a warning, or the error if none can be read. */
export function openedPuzzles(saves: Saves, puzzles: LoadedPuzzles): Result<PuzzleScreen, string> {
	const [first] = puzzles;
	if (first.ok && puzzles.length === 1 && !first.value.warnings)
		return ok(startPuzzle(saves, first.value.puzzle));
	if (!first.ok && !puzzles.some(entry => entry.ok)) return fail(first.fault);
	return ok({name: 'puzzle', at: 'list', puzzles, selected: 0});
}
