// A test run's set-up: one folder for all its files, removed when it ends, and no way to the public DHT.
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import process from 'node:process';

/** Replaces the public DHT's nodes. It is no address, so it is refused before a socket is opened. */
export const noDht = 'none';

export function setup() {
	process.env.BATTLESHIP_TUI_BOOTSTRAP = noDht;
	// On macOS the temporary folder is behind a link, and the program names files by their real paths.
	const folder = fs.mkdtempSync(path.join(fs.realpathSync(os.tmpdir()), 'battleship-tests-'));
	process.env.SCRATCH = folder;
	return () => fs.rmSync(folder, {recursive: true, force: true});
}
