// The command line that resumes a save.
import path from 'node:path';
import {printable} from '../common/text.js';
import type {Saves} from './saves.js';

/** The bare command for a save in the usual folder, and otherwise the command with its path, quoted for a shell. */
export function resumeCommand(saves: Saves, file: string): string {
	if (path.dirname(file) === saves.folder) return 'battleship-tui resume';
	const shown = printable(file);
	if (/^[\w./:@+-]*$/.test(shown)) return `battleship-tui resume ${shown}`;
	const quoted = path.sep === '/' ? `'${shown.replaceAll("'", "'\\''")}'` : `"${shown}"`;
	return `battleship-tui resume ${quoted}`;
}
