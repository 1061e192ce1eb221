// Writes a puzzle to a file that the player names.
import fs from 'node:fs';
import {fail, ok, type Result, errorCode} from '../common/result.js';
import {printable} from '../common/text.js';
import {writePuzzle} from '../solitaire/formats/own.js';
import type {Puzzle} from '../solitaire/puzzle.js';
import {describeFileError} from './text-file.js';

/** Writes our own format. A file that exists is kept, unless `mayReplace`. The fault is a sentence. */
export function exportPuzzle(
	puzzle: Puzzle,
	file: string,
	mayReplace: boolean,
): Result<'written' | 'exists', string> {
	try {
		fs.writeFileSync(file, `${writePuzzle(puzzle)}\n`, {flag: mayReplace ? 'w' : 'wx'});
		return ok('written');
	} catch (error) {
		if (errorCode(error) === 'EEXIST') return ok('exists');
		return fail(`${printable(file)} could not be written: ${describeFileError(error)}.`);
	}
}
