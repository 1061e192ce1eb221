// Quotes a path for a command line that the user is to copy.
import path from 'node:path';
import {printable} from '../../common/text.js';

/**
 * A path as one argument. Every shell takes double quotes. Only a path with a character that sh
 * expands inside them gets single quotes, which cmd.exe does not know.
 */
export function shellArgument(file: string): string {
	const shown = printable(file);
	if (/^[\w./:@+-]*$/.test(shown)) return shown;
	const isExpanded = path.sep === '/' && /["$`\\!]/.test(shown);
	return isExpanded ? `'${shown.replaceAll("'", "'\\''")}'` : `"${shown}"`;
}
