// Runs the built program through pipes, with a home folder of its own.
import {spawnSync} from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import process from 'node:process';
import {fileURLToPath} from 'node:url';
import {noDht, setup} from './scratch.js';

export const root = fileURLToPath(new URL('..', import.meta.url));
export const isWindows = process.platform === 'win32';
export const cli = path.join(root, 'dist', 'cli.js');

/** A new empty folder. All of them are removed when the tests, or the benchmark, end. */
export function scratchFolder() {
	if (process.env.SCRATCH === undefined) process.on('exit', setup());
	return fs.mkdtempSync(path.join(process.env.SCRATCH ?? '', 'battleship-'));
}

/** A new file with this content. */
export function scratchFile(name: string, content: string | Uint8Array) {
	const file = path.join(scratchFolder(), name);
	fs.writeFileSync(file, content);
	return file;
}

/** An environment in which the program keeps its saves and settings under `home`. */
export function environment(home = scratchFolder()): Record<string, string> {
	return {
		// Windows starts no shell and opens no socket without these.
		...(isWindows && {
			ComSpec: process.env.ComSpec ?? '',
			SystemRoot: process.env.SystemRoot ?? '',
		}),
		PATH: process.env.PATH ?? '',
		BATTLESHIP_TUI_BOOTSTRAP: noDht,
		LANG: 'C.UTF-8',
		TERM: 'xterm-256color',
		HOME: home,
		USERPROFILE: home,
		XDG_DATA_HOME: home,
		XDG_CONFIG_HOME: home,
		APPDATA: home,
		LOCALAPPDATA: home,
	};
}

/** Runs the program to its end. */
export function run(args: string[], {input = '', env = environment(), cwd = root} = {}) {
	const {stdout, stderr, status} = spawnSync(process.execPath, [cli, ...args], {
		input,
		env,
		cwd,
		encoding: 'utf8',
		maxBuffer: 2 ** 28,
	});
	return {stdout, stderr, status};
}

/** The folder in which the program, given `environment(home)`, keeps its saves. */
export function savesUnder(home: string) {
	const data = process.platform === 'darwin' ? 'Library/Application Support' : '';
	return path.join(home, data, 'battleship-tui', isWindows ? 'Data' : '', 'saves');
}

/** The file in which the program, given `environment(home)`, keeps its settings. */
export function settingsUnder(home: string) {
	const config = process.platform === 'darwin' ? 'Library/Preferences' : '';
	return path.join(home, config, 'battleship-tui', isWindows ? 'Config' : '', 'settings.json');
}
