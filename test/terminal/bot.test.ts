// A person against a bot's real process, on the screens and in line mode.
import fs from 'node:fs';
import path from 'node:path';
import process from 'node:process';
import {expect, onTestFinished, test} from 'vitest';
import {environment, root, run, savesUnder, scratchFile, scratchFolder} from '../program.js';
import {keys, Terminal} from './pty.js';

const starter = `run:"${process.execPath}" "${path.join(root, 'examples', 'bot.mjs')}"`;
const config = scratchFile('tiny.txt', '3\n3\n1\nP 2');
const everySquare = Array.from({length: 9}, (_, at) => `${Math.floor(at / 3)} ${at % 3}\n`).join(
	'',
);

/** A bot that places its ship in the corner, and answers `fire` with this code. */
function botThat(onFire: string) {
	const script = `require('readline').createInterface({input: process.stdin}).on('line', line => {
		if (line.startsWith('battleship')) console.log('Tester');
		if (line === 'place') console.log('P 0 0 h');
		if (line.startsWith('fire')) { ${onFire} }
	});`;
	return `run:"${process.execPath}" "${scratchFile('bot.cjs', script)}"`;
}

/** The program on the screens, after Ada's first shot at a bot. */
async function afterFirstShot(bot: string, env = environment()) {
	const terminal = new Terminal([config, '--vs', bot, '--move-time', '60000'], {env});
	onTestFinished(() => terminal.child.kill('SIGKILL'));
	await terminal.sees('your name');
	terminal.type('Ada\r\r\r');
	await terminal.sees("Ada's turn");
	terminal.type('2 2\r');
	return terminal;
}

test('keys work while the bot thinks, and its game resumes only with a bot that the user names', async () => {
	const home = scratchFolder();
	const env = environment(home);
	const bot = botThat('');
	const terminal = await afterFirstShot(bot, env);
	await terminal.sees('Tester is aiming');
	terminal.type('?');
	await terminal.sees('type a square');
	terminal.type(keys.interrupt);
	await terminal.exited;
	expect(terminal.screen).toContain('battleship-tui resume --vs "run:COMMAND"');

	const [name] = fs.readdirSync(savesUnder(home));
	expect(fs.readFileSync(path.join(savesUnder(home), name), 'utf8')).not.toContain('bot.cjs');
	expect(run(['resume'], {env})).toMatchObject({
		status: 2,
		stderr: expect.stringContaining('--vs'),
	});
	expect(run(['resume', '--vs', 'hard'], {env}).stderr).toContain('only for a bot');
	const resumed = new Terminal(['resume', '--vs', starter], {env});
	onTestFinished(() => resumed.child.kill('SIGKILL'));
	await resumed.sees('"Starter.js" takes over this game from "Tester".');
	resumed.type(keys.interrupt);
	await resumed.exited;
	expect(
		run(['resume', '--vs', botThat("console.log('9 9');")], {env, input: everySquare}),
	).toMatchObject({
		stdout: expect.stringContaining('Ada won!'),
		stderr: expect.stringContaining('"Tester" takes over this game from "Starter.js".'),
	});
	expect(run(['replay'], {env}).stdout).toContain('Ada v Tester');
});

test('a forfeit is a victory, with its cause, and a rematch starts the bot again', async () => {
	const terminal = await afterFirstShot(botThat("console.log('9 9');"));
	expect(await terminal.sees('Ada won!')).toMatch(/Tester forfeited[^]*9 9/);
	terminal.type('r\r\r');
	await terminal.sees('Ada 2-0 Tester');
});

test('in line mode a forfeit is explained outside the dialogue', () => {
	const args = [config, '--vs', botThat("console.log('here');")];
	expect(run(args, {input: 'Ada\nh\n0 0\n2 2\n'})).toEqual({
		status: 0,
		stdout: expect.stringMatching(/Ada won!\n$/),
		stderr: expect.stringMatching(/^Tester forfeited\.[^]*here/),
	});
});
