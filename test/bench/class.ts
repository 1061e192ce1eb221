// The checker's speed, and what a second job gains in a tournament.
// Arguments: the command that runs Python, if it is not `python3`.
import fs from 'node:fs';
import path from 'node:path';
import process from 'node:process';
import {cli, root, run, scratchFolder} from '../program.js';
import {printMachine, report} from './measure.js';

const python = process.argv[2] ?? 'python3';
const read = (file: string) => fs.readFileSync(path.join(root, file), 'utf8');

/** A folder of so many copies of a program. */
function copies(count: number, text: string) {
	const parent = scratchFolder();
	for (let index = 0; index < count; index++) {
		fs.mkdirSync(path.join(parent, `${index}`));
		fs.writeFileSync(path.join(parent, `${index}`, 'main.py'), text);
	}
	return ['--each', parent, '--run', `${python} main.py`];
}

function timed(args: string[]) {
	const startedAt = performance.now();
	const {status, stdout, stderr} = run(args, {env: process.env as Record<string, string>});
	if (status !== 0 || stdout.includes('forfeit')) throw new Error(stdout + stderr);
	return {stdout, seconds: (performance.now() - startedAt) / 1000};
}

printMachine();
for (const [count, limit] of [
	[1, 10],
	[30, 120],
]) {
	const {seconds} = timed(['check', ...copies(count, read('test/check/student.py'))]);
	report(
		`Checking right Python programs: ${count}`,
		`${seconds.toFixed(1)} s`,
		`${limit} s`,
		seconds <= limit,
	);
}

timed(['check', '--run', `"${process.execPath}" "${cli}" --plain`, '--exact']);
report('Line mode, with --exact', 'passes');

const thinker = `import time\n${read('examples/bot.py')}`.replace(
	'if word == "fire":\n',
	'$&        until = time.process_time() + 0.005\n        while time.process_time() < until: pass\n',
);
const arena = ['arena', ...copies(4, thinker), '--games', '6', '--seed', '1', '--json', '--jobs'];
const [one, two] = [timed([...arena, '1']), timed([...arena, '2'])];
if (one.stdout !== two.stdout) throw new Error('Two jobs played other games');
const gain = one.seconds / two.seconds;
report(
	'Bots that think for 5 ms: one job, and two',
	`${one.seconds.toFixed(1)} s, ${two.seconds.toFixed(1)} s, ${gain.toFixed(2)} times`,
	'1.6 times',
	gain >= 1.6,
);
