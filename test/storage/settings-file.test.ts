// The settings file: its format, and what happens when it is damaged, shared or unwritable.
import fs from 'node:fs';
import path from 'node:path';
import fc from 'fast-check';
import {expect, test} from 'vitest';
import {unwrap} from '../../source/common/result.js';
import {printable} from '../../source/common/text.js';
import {standardRules} from '../../source/engine/rules.js';
import {loadRules} from '../../source/storage/user-files/config-file.js';
import {SettingsFile} from '../../source/storage/settings/settings-file.js';
import {defaultSettings, parseSettings} from '../../source/storage/settings/settings.js';
import {isWindows, root, scratchFile, scratchFolder} from '../program.js';

const version1 = fs.readFileSync(path.join(root, 'test/storage/fixtures/settings-v1.json'), 'utf8');
const header = '"format": "battleship-tui-settings", "version": 1';

function fileWith(content: string | Uint8Array) {
	return new SettingsFile(path.dirname(scratchFile('settings.json', content)));
}

function reread(file: SettingsFile) {
	return new SettingsFile(path.dirname(file.path)).state;
}

test.each([
	['as written', version1],
	['with CRLF and a byte-order mark', `\uFEFF${version1.replaceAll('\n', '\r\n')}`],
	['in UTF-16', Buffer.from(`\uFEFF${version1}`, 'utf16le')],
])('a real file of version 1 is read whole, %s', (_, content) => {
	expect(fileWith(content).state.settings).toMatchObject({
		labels: 'letters',
		effects: false,
		bell: true,
		clock: true,
		ascii: false,
		colours: 'light',
		names: ['Ada', 'Grace'],
		level: 'medium',
		lastGame: {opponent: {kind: 'person'}, rules: unwrap(loadRules('quick', standardRules))},
	});
});

test('with no file the defaults apply, and the first change makes it', () => {
	const file = new SettingsFile(path.join(scratchFolder(), 'new', 'folder'));
	expect(file.state).toEqual({settings: defaultSettings});
	expect(fs.existsSync(path.dirname(file.path))).toBe(false);
	file.change({bell: true});
	expect(reread(file)).toMatchObject({settings: {...defaultSettings, bell: true}});
});

test('a missing field has its default, and an unknown one survives a change', () => {
	const file = fileWith(`{${header}, "labels": "numbers", "note": "mine"}`);
	expect(file.state.settings).toMatchObject({...defaultSettings, labels: 'numbers'});
	file.change({labels: undefined});
	expect(JSON.parse(fs.readFileSync(file.path, 'utf8'))).toMatchObject({
		labels: 'auto',
		note: 'mine',
	});
});

test.each([
	['it is empty', ''],
	['it is not valid JSON', version1.slice(0, 90)],
	['it lacks "format"', '[1, 2]'],
	[
		'newer battleship-tui (format version 2; this one reads 1)',
		version1.replace('"version": 1', '"version": 2'),
	],
	[
		'colours should be "dark", "light" or "colour-blind", not "pink"',
		`{${header}, "colours": "pink"}`,
	],
	['bell should be true or false', `{${header}, "bell": "yes"}`],
	['lastGame.opponent.kind should be', version1.replace('"person"', '"bot", "command": "x"')],
	[
		'lastGame.rules.config.rows should be at most 100',
		version1.replace('"rows": 6', '"rows": 600'),
	],
	['larger than the limit of 1 MB', ' '.repeat(2 ** 20 + 1)],
])('a bad file gives the defaults, and is replaced only on request: %s', (cause, content) => {
	const file = fileWith(content);
	const fault = {kind: 'unreadable', cause: expect.stringContaining(cause)};
	expect(file.state).toEqual({settings: defaultSettings, fault});
	file.change({clock: true});
	expect(file.state).toEqual({settings: {...defaultSettings, clock: true}, fault});
	expect(fs.readFileSync(file.path, 'utf8')).toBe(content);
	file.overwrite();
	expect(file.state.fault).toBeUndefined();
	expect(reread(file)).toMatchObject({settings: {...defaultSettings, clock: true}});
});

test('a file that a newer release wrote while this one ran is kept', () => {
	const file = fileWith(version1);
	const newer = version1.replace('"version": 1', '"version": 2');
	fs.writeFileSync(file.path, newer);
	file.change({bell: false});
	expect(file.state.fault?.kind).toBe('unreadable');
	expect(fs.readFileSync(file.path, 'utf8')).toBe(newer);
});

test("two running copies keep each other's changes", () => {
	const folder = scratchFolder();
	const [one, other] = [new SettingsFile(folder), new SettingsFile(folder)];
	one.change({colours: 'light', level: 'easy'});
	other.change({level: 'hard'});
	one.change({bell: true});
	expect(reread(one).settings).toMatchObject({colours: 'light', level: 'hard', bell: true});
	expect(other.state.settings.colours).toBe('dark');
});

test('changes that cannot be written take effect, and are saved once they can be', () => {
	const obstacle = scratchFile('config', '');
	const file = new SettingsFile(path.join(obstacle, 'battleship-tui'));
	file.change({bell: true});
	expect(file.state).toMatchObject({settings: {bell: true}, fault: {kind: 'unwritable'}});
	fs.rmSync(obstacle);
	file.change({clock: true});
	expect(file.state.fault).toBeUndefined();
	expect(reread(file).settings).toMatchObject({bell: true, clock: true});
});

// Windows lets only administrators make a link.
test.skipIf(isWindows)('a symbolic link stays one', () => {
	const target = scratchFile('dotfile.json', version1);
	const folder = scratchFolder();
	fs.symlinkSync(target, path.join(folder, 'settings.json'));
	new SettingsFile(folder).change({level: 'easy'});
	expect(fs.readFileSync(target, 'utf8')).toContain('"level": "easy"');
});

test('no value in any field makes the reader throw, or gets a control character into a name or a message', () => {
	const value = fc.oneof(fc.jsonValue(), fc.constantFrom('\u001B[2J', ['\u001B[2J', null]));
	fc.assert(
		fc.property(fc.constantFrom('version', ...Object.keys(defaultSettings)), value, (key, json) => {
			const read = parseSettings(JSON.stringify({...JSON.parse(version1), [key]: json}));
			const shown = read.ok ? read.value.names.join('') : read.fault;
			expect(shown).toBe(printable(shown));
		}),
		{numRuns: 300},
	);
});
