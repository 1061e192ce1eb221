// Paths that are typed or dropped into a prompt, where no shell has expanded them.
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import {printable} from '../../common/text.js';
import {listFolder, statOf} from '../files.js';

/** The path without the quotes and backslashes that a shell would take off, and with `~` expanded. */
export function typedPath(typed: string): string {
	const trimmed = typed.trim();
	const bare = /^["']/.test(trimmed) ? trimmed.slice(1).replace(/["']$/, '') : trimmed;
	const unescaped = path.sep === '/' && !fs.existsSync(bare) ? bare.replace(/\\(\W)/g, '$1') : bare;
	return unescaped.replace(/^~(?=$|[/\\])/, () => os.homedir());
}

/** The names in a folder that begin with `start`. A folder's name gets a final slash. */
function namesIn(folder: string, start: string): string[] {
	return listFolder(folder)
		.filter(name => name.startsWith(start) && (start !== '' || !name.startsWith('.')))
		.filter(name => name === printable(name))
		.map(name => (statOf(path.join(folder, name))?.isDirectory() ? `${name}/` : name));
}

/** Tab completion: extends the path by the matches' common prefix, and lists the matches. */
export function completePath(typed: string): {text: string; matches: string[]} {
	const full = typedPath(typed);
	const cut = Math.max(full.lastIndexOf('/'), full.lastIndexOf(path.sep)) + 1;
	const start = full.slice(cut);
	const matches = namesIn(full.slice(0, cut) || '.', start).sort();
	if (matches.length === 0) return {text: typed, matches};
	const [first, last] = [matches[0], matches[matches.length - 1]];
	let shared = start.length;
	while (shared < first.length && first[shared] === last[shared]) shared++;
	return {text: typed.trim().replace(/["']$/, '') + first.slice(start.length, shared), matches};
}
