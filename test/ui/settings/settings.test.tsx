// The Settings screen.
import fs from 'node:fs';
import path from 'node:path';
import {expect, test} from 'vitest';
import {Memories} from '../../../source/storage/memories.js';
import {SettingsFile} from '../../../source/storage/settings/settings-file.js';
import {scratchFile, scratchFolder} from '../../program.js';
import {keys} from '../../terminal/pty.js';
import {open} from '../harness.js';
import {expectScreen, windows, wordsOf} from '../setup/windows.js';

const {up, down, left, right, enter, escape} = keys;
const screen = {name: 'settings'} as const;

test.each(windows)('the settings at %s', async (_, window) => {
	expectScreen((await open(screen, window)).screen, 'settings', window);
});

test('every setting is saved at once', async () => {
	const folder = scratchFolder();
	const app = await open(screen, {settingsFile: new SettingsFile(folder)});
	await app.type(left, down, left, down, right, down, enter, down, ' ', down, right);
	expect(new SettingsFile(folder).state.settings).toMatchObject({
		colours: 'colour-blind',
		labels: 'numbers',
		ascii: true,
		effects: false,
		bell: true,
		clock: true,
	});
});

test('colours, labels and ASCII change the screen at once', async () => {
	const app = await open(screen);
	const [darkAccent, lightAccent] = ['38;5;221m', '38;5;91m'];
	expect(app.styled).toContain(darkAccent);
	await app.click('light');
	expect(app.styled).toContain(lightAccent);
	expect(app.styled).not.toContain(darkAccent);
	expect(app.screen).toMatch(/ G +·/);
	await app.click('numbers');
	expect(app.screen).toMatch(/ 6 +·/);
	await app.type(down, right, escape);
	expect(app.screen).toMatch(/^[ -~\n]*$/);
});

test('flags win over the settings, say so, and are not saved', async () => {
	const settingsFile = new SettingsFile(scratchFolder());
	const app = await open(screen, {settingsFile, labelsFlag: 'numbers', isAscii: true});
	await app.type(down, right);
	expect(app.screen).toContain('--labels numbers');
	expect(app.screen).toMatch(/ 6 +\./);
	await app.type(down);
	expect(app.screen).toContain('--ascii');
	expect(JSON.parse(fs.readFileSync(settingsFile.path, 'utf8'))).toMatchObject({
		labels: 'letters',
		ascii: false,
	});
});

test.each(windows)(
	'at %s a damaged file is reported, and replaced only after a yes',
	async (_, window) => {
		const file = scratchFile('settings.json', '{"format');
		const app = await open(
			{name: 'menu'},
			{...window, settingsFile: new SettingsFile(path.dirname(file))},
		);
		expect(wordsOf(app.screen)).toContain('The settings file is unreadable');
		await app.type(up, up, enter, right, 'r', 'n');
		expect(wordsOf(app.screen)).toContain('it is not valid JSON');
		expect(fs.readFileSync(file, 'utf8')).toBe('{"format');
		await app.type('r', 'y');
		expect(app.screen).not.toContain('JSON');
		expect(fs.readFileSync(file, 'utf8')).toContain('"colours": "light"');
	},
);

test('a folder that cannot be written is reported, and the change still applies', async () => {
	const settingsFile = new SettingsFile(path.join(scratchFile('config', ''), 'battleship-tui'));
	const app = await open(screen, {settingsFile});
	await app.type(right);
	expect(app.screen).toContain('[light]');
	expect(wordsOf(app.screen)).toContain('cannot be written: a part of the path is not a folder');
});

test('the expert forgets only after a yes', async () => {
	const home = scratchFolder();
	fs.mkdirSync(path.join(home, 'memories'));
	fs.writeFileSync(path.join(home, 'memories', 'ada.json'), '{}');
	const memories = new Memories(false, home);
	const app = await open(screen, {memories});
	await app.type(up, enter, 'n');
	expect(memories.count).toBe(1);
	await app.type(enter, 'y');
	expect(memories.count).toBe(0);
	expect(app.screen).toContain('The expert has forgotten');
});
