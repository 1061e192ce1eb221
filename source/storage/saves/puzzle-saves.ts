// Creates or finds the save in which a puzzle is played.
import {isDeepStrictEqual} from 'node:util';
import {puzzleId} from '../../solitaire/formats/id.js';
import {Attempt} from '../../solitaire/play/attempt.js';
import type {Origin, SavedPuzzle} from '../../solitaire/play/open-puzzle.js';
import type {Puzzle} from '../../solitaire/puzzle.js';
import type {Mark} from '../../solitaire/step.js';
import {unfinishedPuzzle} from './newest.js';
import type {SaveFile} from './save-file.js';
import type {Saves} from './saves.js';

/** A puzzle's save that this process has locked. */
export type PuzzleSave = {readonly save: SavedPuzzle; readonly file: SaveFile};

/** A new save of an attempt. Its file is written at the first move. */
export function newPuzzleSave(saves: Saves, attempt: Attempt, origin: Origin = {}): PuzzleSave {
	return {
		save: {...origin, kind: 'puzzle', attempt, seconds: 0, hints: 0},
		file: saves.create('puzzle'),
	};
}

/**
 * The puzzle's unfinished save if there is one, or else a new save. The marks that came with the puzzle
 * are its first move, so a save that began with other marks is passed over.
 */
export function saveForPuzzle(
	saves: Saves,
	puzzle: Puzzle,
	marks: readonly Mark[] = [],
): PuzzleSave {
	const attempt = Attempt.start(puzzle).mark(marks);
	const path = unfinishedPuzzle(saves, puzzleId(puzzle));
	const opened = path === undefined ? undefined : saves.open(path);
	if (opened?.ok) {
		const {save, file} = opened.value;
		const isSame =
			save.kind === 'puzzle' &&
			attempt.moves.every(move => isDeepStrictEqual(move, save.attempt.moves[0]));
		if (isSame) return {save, file};
		file.close();
	}
	return newPuzzleSave(saves, attempt);
}
