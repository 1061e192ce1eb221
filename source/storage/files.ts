// The user's data folder, and file operations that do not throw for a missing or locked folder.
import {createHash} from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import envPaths from 'env-paths';

/** The platform's usual folder for this program's data. */
export function dataFolder(): string {
	return envPaths('battleship-tui', {suffix: ''}).data;
}

/** A short hash of a value, for a file's name or an ID. */
export function hashOf(value: unknown): string {
	return createHash('sha256').update(JSON.stringify(value)).digest('hex').slice(0, 24);
}

/** The names in a folder; none if it cannot be read. */
export function listFolder(folder: string): string[] {
	try {
		return fs.readdirSync(folder);
	} catch {
		return [];
	}
}

/** What is known of a file; nothing if it cannot be reached. */
export function statOf(file: string): fs.Stats | undefined {
	try {
		return fs.statSync(file);
	} catch {
		return undefined;
	}
}

/** The absolute path without links, for as much of it as exists. */
export function realPath(file: string): string {
	const absolute = path.resolve(file);
	try {
		return fs.realpathSync(absolute);
	} catch {
		const parent = path.dirname(absolute);
		return parent === absolute ? absolute : path.join(realPath(parent), path.basename(absolute));
	}
}

/** Removes a leftover of ours, if it can. */
export function removeQuietly(file: string): void {
	try {
		fs.unlinkSync(file);
	} catch {
		// A leftover that stays does no harm.
	}
}
