// Builds cadical.cpp against the CaDiCaL library, and runs it on puzzles.
import {execFileSync, spawnSync} from 'node:child_process';
import path from 'node:path';
import process from 'node:process';
import {fileURLToPath} from 'node:url';
import type {Puzzle} from '../../source/solitaire/puzzle.js';
import {scratchFolder} from '../program.js';
import {Cnf} from './cnf.js';

/** Compiles the driver and returns its path, or ends the benchmark with what to install. */
export function buildDriver() {
	const source = fileURLToPath(new URL('cadical.cpp', import.meta.url));
	const driver = path.join(scratchFolder(), 'cadical-driver');
	const compiler = process.env.CXX ?? 'g++';
	const {status, stderr, error} = spawnSync(
		compiler,
		['-O2', '-std=c++17', source, '-lcadical', '-o', driver],
		{encoding: 'utf8'},
	);
	if (status === 0) return driver;
	console.error(error?.message ?? stderr.trim());
	console.error(
		'This benchmark needs a C++ compiler and the CaDiCaL library. On Debian or Ubuntu: apt install g++ libcadical-dev',
	);
	process.exit(2);
}

/** The driver's input for the puzzles. */
export function encode(puzzles: Puzzle[]) {
	return puzzles
		.map(puzzle => {
			const literals = new Cnf(puzzle).literals();
			return `${puzzle.rows * puzzle.columns} ${literals.length} ${literals.join(' ')}\n`;
		})
		.join('');
}

/** The times cover adding the clauses and both searches, but not starting the process or parsing its input. */
export function runDriver(driver: string, input: string) {
	const [version, statuses, times] = execFileSync(driver, {input, encoding: 'utf8'}).split('\n');
	const [seconds, cpuSeconds] = times.split(' ').map(Number);
	return {version, statuses: statuses.trim().split(' '), seconds, cpuSeconds};
}
