// Quotes a path for a command line that the user is to copy.
import path from 'node:path';
import {printable} from '../../common/text.js';

/** A path as one argument for the system's shell. */
export function shellArgument(file: string): string {
	const shown = printable(file);
	if (/^[\w./:@+-]*$/.test(shown)) return shown;
	return path.sep === '/' ? `'${shown.replaceAll("'", "'\\''")}'` : `"${shown}"`;
}
