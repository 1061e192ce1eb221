// What the built program remembers from one run to the next, and how flags win over it.
import fs from 'node:fs';
import path from 'node:path';
import process from 'node:process';
import {expect, onTestFinished, test} from 'vitest';
import {environment, scratchFile} from '../program.js';
import {keys, Terminal} from './pty.js';

const {up, down, right, enter} = keys;
const lettered = /^ +B +·/m;
const numbered = /^ +1 +·/m;

function start(args: string[], env = environment()) {
	const terminal = new Terminal(args, {env});
	onTestFinished(async () => terminal.kill());
	return terminal;
}

/** The settings file that a run made, wherever the platform puts it. */
function settingsPath({HOME}: Record<string, string>) {
	const files = fs.readdirSync(HOME, {recursive: true, encoding: 'utf8'});
	return path.join(HOME, files.find(file => file.endsWith('settings.json')) ?? '');
}

/** The first placement screen of a game for two. */
async function placementOf(args: string[], env = environment()) {
	const terminal = start(args, env);
	await terminal.sees('Player 1, what is your name?');
	terminal.type(enter + enter);
	return terminal.sees('place your');
}

test('a game is remembered, and changes no command line', async () => {
	const env = environment();
	const first = start(['quick', '--vs', 'easy', '--turns', 'salvo'], env);
	await first.sees('what is your name');
	first.type(`Ada${enter}`);
	await first.sees('Ada, place your F');
	await first.kill();

	const second = start([], env);
	await second.sees(/Play again +easy computer, quick, salvo/);
	second.type('a');
	await second.sees('Ada, place your F');

	const classic = await placementOf(['classic'], env);
	expect(classic).toContain('Ada, place your B');
	expect(classic).not.toContain('salvo');
});

test('labels follow the flag, then the setting, then the game', async () => {
	const env = environment();
	const file = scratchFile('mine.txt', '4\n4\n1\nP 2\n');
	expect(await placementOf([file])).toMatch(numbered);
	expect(await placementOf(['--size', '4x4', '--fleet', '2'])).toMatch(lettered);

	const menu = start([], env);
	await menu.sees('Settings');
	menu.type(up + up + enter + down + right);
	await menu.sees('[letters]');
	expect(await placementOf([file], env)).toMatch(lettered);
	expect(await placementOf([file, '--labels', 'numbers'], env)).toMatch(numbered);
});

test("of a game against a bot, only the player's name is remembered", async () => {
	const env = environment();
	const terminal = start(['--vs', `run:"${process.execPath}" examples/bot.mjs`], env);
	await terminal.sees('Choose a game');
	terminal.type(`${enter}Ada${enter}`);
	await terminal.sees('Ada, ');
	const text = fs.readFileSync(settingsPath(env), 'utf8');
	expect(JSON.parse(text).names).toEqual(['Ada', null]);
	expect(text).not.toMatch(/bot|lastGame/);
});

test('a damaged file is kept, and named in the shell on quitting', async () => {
	const env = environment();
	const first = start([], env);
	await first.sees('Settings');
	first.type(up + up + enter + right);
	await first.sees('[light]');
	const file = settingsPath(env);
	fs.writeFileSync(file, '{');

	const second = start(['quick'], env);
	await second.sees('The settings file is unreadable');
	second.type(enter + enter);
	await second.sees('place your');
	second.type('q');
	expect((await second.exited).exitCode).toBe(0);
	expect(second.output).toContain('settings.json cannot be read: it is not valid JSON.');
	expect(fs.readFileSync(file, 'utf8')).toBe('{');
});
