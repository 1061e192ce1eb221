// The menu, and playing the last game again.
import {expect, test} from 'vitest';
import {rulesFor} from '../../engine/samples.js';
import {keys} from '../../terminal/pty.js';
import {open} from '../harness.js';
import {settingsFileWith} from '../settings/services.js';
import {expectScreen, windows, wordsOf} from '../setup/windows.js';

const {down, right, enter, escape} = keys;

test.each(windows)('the menu at %s', async (_, window) => {
	const app = await open({name: 'menu'}, window);
	expectScreen(app.screen, 'first run', window);
	await app.type(enter, down, enter, 'Ada\r', 'a', enter, escape);
	expectScreen(app.screen, 'after a game', window);
});

test('the last game is played again with one key, in a later run', async () => {
	const settingsFile = settingsFileWith();
	const first = await open({name: 'menu'}, {settingsFile});
	await first.type('a');
	expect(first.screen).toContain('Play the computer');
	await first.type(enter, right, down, down, enter, 'Ada\r');

	const app = await open({name: 'menu'}, {settingsFile});
	expect(app.screen).toMatch(/Play again +hard computer, Morskoy boy/);
	await app.type('a');
	expect(app.screen).toContain('Ada, place your B');
	expect(app.screen).toContain('Morskoy boy');
});

test('two players keep both their names', async () => {
	const lastGame = {opponent: {kind: 'person'}, rules: rulesFor(3, 3, [1])} as const;
	const app = await open({name: 'menu'}, {settings: {lastGame, names: ['Ada', 'Grace']}});
	await app.type('a', 'a', enter);
	expect(app.screen).toContain('Pass the keyboard to Grace');
});

test('a flag replaces a remembered rule, and a fleet left without room is explained', async () => {
	const lastGame = {opponent: {kind: 'person'}, rules: rulesFor(2, 2, [2, 2])} as const;
	const app = await open({name: 'menu', ruleFlags: {touching: false}}, {settings: {lastGame}});
	await app.type('a');
	expect(wordsOf(app.screen)).toContain(
		'cannot be laid out on the 2 x 2 board without ships touching',
	);
});

test('menus keep their cursor on Esc', async () => {
	const app = await open({name: 'menu'});
	await app.click('Solitaire');
	await app.type(keys.down.repeat(3), keys.enter, keys.escape);
	expect(app.screen).toContain('❯ Techniques');
	await app.type(keys.escape);
	expect(app.screen).toContain('❯ Solitaire');
});
