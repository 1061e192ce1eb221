// One folder for all the files that a test run makes, removed when it ends.
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import process from 'node:process';

export function setup() {
	// On macOS the temporary folder is behind a link, and the program names files by their real paths.
	const folder = fs.mkdtempSync(path.join(fs.realpathSync(os.tmpdir()), 'battleship-tests-'));
	process.env.SCRATCH = folder;
	return () => fs.rmSync(folder, {recursive: true, force: true});
}
