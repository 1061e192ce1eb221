// Makes every property test repeatable, and skips the tests in a pty on Windows.
import fc from 'fast-check';
import {beforeEach} from 'vitest';
import {isWindows} from './program.js';

fc.configureGlobal({seed: 20_261_225});

beforeEach(({task, skip}) => {
	skip(
		isWindows && task.file.name.startsWith('test/terminal/'),
		"Windows' pty rewrites what a program prints, and keys that are sent at once count as a paste",
	);
});
