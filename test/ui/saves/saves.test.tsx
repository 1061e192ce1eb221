// Continue, the list of saves, and play that cannot be saved.
import fs from 'node:fs';
import path from 'node:path';
import {expect, test} from 'vitest';
import {Saves} from '../../../source/storage/saves/saves.js';
import {rulesFor} from '../../engine/samples.js';
import {scratchFile} from '../../program.js';
import {stock} from '../../storage/stock.js';
import {keys} from '../../terminal/pty.js';
import {open} from '../harness.js';

const {down, enter, escape} = keys;

test.each([
	['placing', 'Pass the keyboard to Grace'],
	['two-players', "Grace's turn: shot 1 of 5"],
	['computer', "Ada's turn: aiming at 2 6"],
])('Continue goes straight back to the %s game', async (name, shown) => {
	const app = await open({name: 'menu'}, {saves: stock(name, 'finished')});
	await app.type(enter);
	expect(app.screen).toContain(shown);
});

test.each([140, 80, 50])('the list, at %i columns', async columns => {
	const saves = stock('finished', 'network', 'two-players', 'placing', 'computer');
	const app = await open({name: 'saves'}, {saves, columns});
	expect(app.screen).toMatch(/Ada v Computer \(\w+\)/);
	expect(app.screen).toMatchSnapshot();
});

test('a folder that cannot be read is explained, and not offered for deleting', async () => {
	const saves = new Saves(path.dirname(scratchFile('saves', 'no folder')));
	const app = await open({name: 'saves'}, {saves});
	await app.type('d');
	expect(app.screen.replace(/\s+/g, ' ')).toContain('the folder of saves cannot be read');
	expect(app.screen).not.toMatch(/delete/i);
});

test('the list replays a finished game, explains a bad file, and deletes only when told twice', async () => {
	const saves = stock('finished');
	const torn = path.join(saves.folder, 'torn.json');
	fs.writeFileSync(torn, '{"format":');
	const app = await open({name: 'saves'}, {saves});
	expect(app.screen.replace(/\s+/g, ' ')).toContain('it is cut short');
	await app.type('d');
	await app.click('Ada v');
	await app.type('n');
	expect(app.screen).toContain('1 of 2');
	expect(fs.existsSync(torn)).toBe(true);
	await app.type(down, enter);
	expect(app.screen).toContain('The shots that mattered most');
	await app.type(escape);
	expect(app.screen).toContain('2 of 2');
	await app.type(keys.up, 'd', 'y');
	expect(fs.readdirSync(saves.folder)).toEqual(['finished.json']);
});

test('a folder that cannot be written gives a warning, play goes on, and quitting asks', async () => {
	const obstacle = scratchFile('not a folder', '');
	const saves = new Saves(obstacle);
	const plan = {rules: rulesFor(4, 4, [2, 2]), opponent: {kind: 'person'}} as const;
	const app = await open({name: 'names', plan}, {saves});
	await app.type(enter.repeat(4));
	expect(app.screen).toMatch(/Not saved[^]*fleet is ready/);
	await app.type('q');
	expect(app.screen).toContain('This is not saved. Quit anyway? y/n');
	await app.type('n', enter);
	expect(app.screen).toContain('Pass the keyboard');
	fs.rmSync(obstacle);
	await app.type(escape);
	expect(app.screen).not.toMatch(/not saved/i);
	expect(fs.readdirSync(saves.folder)).toHaveLength(1);
});

test('dealing again gives another fleet in a resumed game too', async () => {
	const app = await open({name: 'menu'}, {saves: stock('placing')});
	await app.type(enter, enter, 'uaa', escape, enter, enter);
	const fleets = new Set([app.screen]);
	for (const typed of ['a', escape + enter + enter + 'a']) {
		await app.type(typed);
		fleets.add(app.screen);
	}
	expect(fleets.size).toBe(3);
});

test('a network game whose fleet was not verified has no winner in the list', async () => {
	const saves = stock('network');
	const file = path.join(saves.folder, 'network.json');
	fs.writeFileSync(
		file,
		fs.readFileSync(file, 'utf8').replace('"round":1', '"round":1,"winner":1'),
	);
	expect((await open({name: 'saves'}, {saves})).screen).toContain('not verified');
});

test('the picked squares of a salvo are kept', async () => {
	const app = await open({name: 'menu'}, {saves: stock('two-players')});
	await app.type(enter, '5 5\r6 6\r', escape, enter);
	expect(app.screen).toContain("Grace's turn: shot 3 of 5");
});
