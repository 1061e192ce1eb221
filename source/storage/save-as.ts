// Writes a text file at a path that the user typed.
import path from 'node:path';
import {fail, ok, type Result} from '../common/result.js';
import {printable} from '../common/text.js';
import {realPath, statOf} from './files.js';
import {replaceFile} from './replace-file.js';
import {describeFileError} from './text-file.js';

/** Writes the file whole. An existing file is kept, unless `mayReplace`. The fault is a sentence. */
export function saveAs(
	file: string,
	text: string,
	mayReplace: boolean,
): Result<'written' | 'exists', string> {
	const existing = statOf(file);
	const failure = `${printable(file)} could not be written`;
	if (/[/\\]$/.test(file) || existing?.isFile() === false) {
		return fail(`${failure}: give the name of a file, not of a folder or a device.`);
	}
	if (existing && !mayReplace) return ok('exists');
	if (!statOf(path.dirname(file))) return fail(`${failure}: its folder does not exist.`);
	try {
		replaceFile(realPath(file), [text]);
		return ok('written');
	} catch (error) {
		return fail(`${failure}: ${describeFileError(error)}.`);
	}
}
