// The real files of each format version, and folders of saves made from them.
import fs from 'node:fs';
import path from 'node:path';
import {Saves} from '../../source/storage/saves/saves.js';
import {root, scratchFolder} from '../program.js';

export function fixture(name: string, version = 1) {
	return path.join(root, 'test', 'storage', 'fixtures', `v${version}-${name}.json`);
}

/** A folder with these saves, made a day apart, the last one newest. */
export function stock(...names: string[]) {
	const saves = new Saves(scratchFolder());
	fs.mkdirSync(saves.folder);
	for (const [index, name] of names.entries()) {
		const file = path.join(saves.folder, `${name}.json`);
		const time = new Date(2025, 5, 1 + index);
		fs.copyFileSync(fixture(name), file);
		fs.utimesSync(file, time, time);
	}
	return saves;
}
