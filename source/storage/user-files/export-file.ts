// Writes a file that the user names. An existing file is replaced only once the new one is whole.
import fs from 'node:fs';
import path from 'node:path';
import {errorCode, fail, ok, type Result} from '../../common/result.js';
import {printable} from '../../common/text.js';
import {replaceFile, type Piece} from '../replace-file.js';
import {describeFileError} from './text-file.js';

/** The sentence on a file that cannot be written. */
function cannotWrite(file: string, cause: string): Result<never, string> {
	return fail(`${printable(file)} could not be written: ${cause}.`);
}

/** The cause of a failed write, as a clause. */
function causeOf(error: unknown): string {
	return errorCode(error) === 'ENOENT' ? 'there is no such folder' : describeFileError(error);
}

/** Whether the file exists, or a sentence on why it cannot be written. It changes nothing. */
export function checkExportTarget(file: string): Result<'new' | 'exists', string> {
	try {
		const stats = fs.statSync(file, {throwIfNoEntry: false});
		if (stats?.isDirectory() || /[/\\]$/.test(file))
			return cannotWrite(file, 'it is a folder, not a file');
		// Renaming over a device or a pipe would remove it.
		if (stats && !stats.isFile()) return cannotWrite(file, 'it is not an ordinary file');
		fs.accessSync(stats ? file : path.dirname(file), fs.constants.W_OK);
		return ok(stats ? 'exists' : 'new');
	} catch (error) {
		return cannotWrite(file, causeOf(error));
	}
}

/** Writes the file, or the one that it links to. An existing one is kept unless `mayReplace`. The fault is a sentence. */
export function exportFile(
	file: string,
	content: Piece,
	mayReplace: boolean,
): Result<'written' | 'exists', string> {
	const target = checkExportTarget(file);
	if (!target.ok) return target;
	if (target.value === 'exists' && !mayReplace) return ok('exists');
	try {
		replaceFile(file, [content]);
		return ok('written');
	} catch (error) {
		return cannotWrite(file, causeOf(error));
	}
}
