// Resigning in line mode, which a person may do and a script's game does not know.
import process from 'node:process';
import {expect, onTestFinished, test} from 'vitest';
import {cli, run, scratchFile} from '../program.js';
import {Terminal} from './pty.js';

const args = [scratchFile('tiny.txt', '3\n3\n1\nP 2'), '--plain', '--vs', 'easy'];

test('on a terminal, resign ends the game and shows the fleet', async () => {
	const terminal = new Terminal(args);
	onTestFinished(() => terminal.child.kill('SIGKILL'));
	terminal.type('Ada\rh\r0 0\rresign\r');
	expect(await terminal.exited).toMatchObject({exitCode: 0});
	expect(terminal.output).toMatch(/Ada resigned\.[^]*Computer's Placement Board[^]*Computer won!/);
});

test('in a script it is refused, as any other word is', () => {
	const [resigned, other] = ['resign', 'banana'].map(word =>
		run(args, {input: `Ada\nh\n0 0\n${word}\n`}),
	);
	expect(resigned).toMatchObject({status: 1, stdout: other.stdout});
});

test('a script whose output goes to a terminal cannot resign either', async () => {
	const options = {input: 'Ada\nh\n0 0\nresign\n', stdio: ['pipe', 'inherit', 'inherit']};
	const call = JSON.stringify([process.execPath, [cli, ...args], options]);
	const script = `process.exit(child_process.spawnSync(...${call}).status)`;
	const terminal = new Terminal([], {command: [process.execPath, '-e', script]});
	expect(await terminal.exited).toMatchObject({exitCode: 1});
	expect(terminal.output).toContain("Ada's Firing Board");
	expect(terminal.output).not.toContain('Ada resigned');
});
