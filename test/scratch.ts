// One folder for all the files that a test run makes, removed when it ends.
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import process from 'node:process';

export function setup() {
	const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'battleship-tests-'));
	process.env.SCRATCH = folder;
	return () => fs.rmSync(folder, {recursive: true, force: true});
}
