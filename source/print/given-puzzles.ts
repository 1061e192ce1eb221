// Turns the puzzles that were read from files, IDs or addresses into a booklet's source.
import {fail, ok, type Result} from '../common/result.js';
import type {LoadedPuzzles} from '../storage/user-files/puzzle-file.js';
import {mostPrintedPuzzles} from './options.js';
import type {PuzzleSource} from './puzzles.js';

/** All the puzzles, or the first fault: a booklet that silently lacks a puzzle would be misnumbered. */
export function givenPuzzles(entries: LoadedPuzzles): Result<PuzzleSource, string> {
	const faulty = entries.find(entry => !entry.ok);
	if (faulty) return faulty;
	if (entries.length > mostPrintedPuzzles) {
		return fail(
			`There are ${entries.length} puzzles, and a booklet has at most ${mostPrintedPuzzles}.`,
		);
	}
	return ok({given: entries.flatMap(entry => (entry.ok ? [entry.value] : []))});
}
