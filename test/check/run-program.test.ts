// A program's limits of time and output, and that none of its processes is left.
import path from 'node:path';
import {expect, test} from 'vitest';
import {runProgram} from '../../source/check/run-program.js';
import {isRunning} from '../bots/bots.js';
import {scratchFile} from '../program.js';

async function run(code: string, seconds: number) {
	return runProgram(
		'node main.cjs',
		path.dirname(scratchFile('main.cjs', code)),
		{lines: ['a\n']},
		seconds,
	);
}

test('a program that hangs is stopped', async () => {
	expect((await run('setInterval(() => {}, 1000)', 0.1)).ending).toEqual({kind: 'late'});
});

test.each(['stdout', 'stderr'])(
	'a program that floods %s is stopped, with its child',
	async pipe => {
		const {ending, output, errors} = await run(
			`const {pid} = require('node:child_process').spawn(process.execPath, ['-e', 'setInterval(() => {}, 1000)']);
		setInterval(() => process.${pipe}.write((pid + ' ').repeat(10000)), 1);`,
			60,
		);
		expect(ending).toEqual({kind: 'flooded'});
		await expect.poll(() => isRunning(Number.parseInt(output + errors))).toBe(false);
	},
);
