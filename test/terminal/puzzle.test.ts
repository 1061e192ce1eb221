// The built program's puzzles, in a real terminal and without one.
import {expect, test} from 'vitest';
import {environment, run, scratchFile} from '../program.js';
import {sample} from '../ui/puzzle/sample.js';
import {keys, Terminal} from './pty.js';

test('a killed puzzle resumes with its history, and a burst of hints finishes it', async () => {
	const env = environment();
	const first = new Terminal(['puzzle', scratchFile('sample.txt', sample)], {env});
	await first.sees('s ship');
	first.type(`v${keys.right.repeat(2)}spau`);
	first.type('p');
	await first.sees('Trial 1 has no mark yet');
	await first.kill();

	const second = new Terminal(['resume'], {env});
	expect(await second.sees('q quit')).toContain('Trial 1');
	second.type('r');
	await second.sees('1/1');
	second.type('b');
	expect(await second.sees('Rejected trial 1')).not.toContain('1/1');
	second.type('h'.repeat(200));
	await second.sees('Solved!');
	second.type('q');
	expect((await second.exited).exitCode).toBe(0);
	expect(second.output).toMatch(/Solved in \d+:\d\d, with \d+ hints: 5 . 5, ID p1/);
	expect(run(['resume'], {env}).status).toBe(1);
});

test.each(['easy', 'expert'])('a seed gives the %s puzzle that generate prints', async grade => {
	const flags = ['--size', '8x9', '--grade', grade, '--seed', '5'];
	const {id} = JSON.parse(run(['generate', '--json', ...flags]).stdout);
	const terminal = new Terminal(['puzzle', ...flags]);
	await terminal.sees('s ship');
	terminal.type('i');
	expect(await terminal.sees('Address')).toContain(id);
	await terminal.kill();
});

test('the worker makes a practice position', async () => {
	const terminal = new Terminal([]);
	await terminal.sees('Solitaire');
	terminal.type(`${keys.down.repeat(4)}${keys.enter}${keys.down.repeat(3)}${keys.enter.repeat(2)}`);
	await terminal.sees(/Finished line[^]*Look at (row|column)/);
	await terminal.kill();
});

test('a bad file is refused before the screen opens', async () => {
	const terminal = new Terminal(['puzzle', scratchFile('bad.txt', sample.replace('^', 'Z'))]);
	expect((await terminal.exited).exitCode).toBe(2);
	expect(terminal.output).toContain('line 4');
	expect(terminal.output).not.toContain('\u001B[?1049h');
});

test('without a terminal it points to solve', () => {
	expect(run(['puzzle'])).toMatchObject({
		status: 2,
		stderr: expect.stringContaining('battleship-tui solve'),
	});
});
