// Making a board and a fleet in the app.
import fs from 'node:fs';
import path from 'node:path';
import {expect, test} from 'vitest';
import {checkPlayableQuickly} from '../../../source/engine/playable.js';
import type {Rules} from '../../../source/engine/rules.js';
import {namedGames} from '../../../source/storage/user-files/named-games.js';
import {numbersOf, withShipAdded} from '../../../source/ui/setup/config-draft.js';
import {rulesFor} from '../../engine/samples.js';
import {scratchFile, scratchFolder} from '../../program.js';
import {keys} from '../../terminal/pty.js';
import {open} from '../harness.js';
import {wordsOf} from './windows.js';

const {up, down, left, right, enter, escape} = keys;
const quick = namedGames()[3].rules;

async function atMaker(rules: Rules = quick) {
	return open({name: 'maker', opponent: {kind: 'person'}, rules});
}

/** The board's size, from the editor's first two lines. */
function sizeOn(screen: string) {
	return /Rows\D+(\d+)[^]*Columns\D+(\d+)/.exec(screen)?.slice(1).join(' × ');
}

test.each([
	[[right, down, left], '7 × 5', '3 ships on 7 of 35'],
	[['12', down, '100'], '12 × 100', '3 ships on 7 of 1200'],
	[['127'], '7 × 6', 'of 42'],
	[['0'], '6 × 6', 'of 36'],
	[['1', left], '1 × 6', 'No room: the fleet covers 7 squares'],
	[['a', '4'], '6 × 6', '4 ships on 11 of 36'],
	[[down, down, 'x'], '6 × 6', '2 ships on 4 of 36'],
	[['xxxx'], '6 × 6', '1 ship on 3 of 36'],
	[[up, '7'], '6 × 6', 'No room: a ship of 7 is longer than the 6 x 6 board'],
])('%j shows %s and "%s"', async (typed, size, status) => {
	const app = await atMaker();
	await app.type(...typed);
	expect(sizeOn(app.screen)).toBe(size);
	expect(wordsOf(app.screen)).toContain(status);
});

test('the preview shows the new fleet', async () => {
	const app = await atMaker();
	await app.type('a', '5');
	const board = app.screen.match(/(?<= {3}[A-F] )[^a-z\n]*$/gm)?.join('');
	expect(
		board
			?.match(/[A-Z▪]/g)
			?.sort()
			.join(''),
	).toBe(`EFPT${'▪'.repeat(8)}`);
});

test('a fleet without room can be neither played nor saved', async () => {
	const app = await atMaker();
	await app.type('1', enter, 's');
	expect(app.screen).toContain('No room');
});

test('a fleet that is too tight for the quick check is decided by the worker', async () => {
	const tight = rulesFor(10, 10, Array(25).fill(4));
	expect(checkPlayableQuickly(tight)).toBeUndefined();
	expect((await atMaker(tight)).screen).toContain('No room');
});

test('the game is played with the rules that it came with, and Esc comes back to it', async () => {
	const app = await atMaker({...quick, turns: 'salvo'});
	await app.type('8', 'a', enter, down, enter);
	expect(app.screen).toContain('custom, salvo');
	await app.type(escape);
	expect(app.screen).toContain('❯ Announce');
	await app.type(escape);
	expect(app.screen).toContain('❯ E Escort');
	expect(sizeOn(app.screen)).toBe('8 × 6');
});

test('it is saved as an ordinary config, and then goes by the name of its file', async () => {
	const file = path.join(scratchFolder(), 'my sea.txt');
	const app = await atMaker();
	await app.type('8', 'a', '4', 's', file, enter);
	expect(app.screen).toContain('Saved as');
	expect(fs.readFileSync(file, 'utf8')).toBe(
		'8\n6\n4\nE 4 Escort\nF 3 Frigate\nP 2 Patrol Boat\nT 2 Tug\n',
	);
	await app.type(enter);
	expect(app.screen).toContain('Choose the rules  my sea');
});

test('an existing file is replaced only after a yes', async () => {
	const file = scratchFile('notes.txt', 'mine');
	const app = await atMaker();
	await app.type('s', file, enter, 'n');
	expect(fs.readFileSync(file, 'utf8')).toBe('mine');
	await app.type(enter, 'y');
	expect(fs.readFileSync(file, 'utf8')).toMatch(/^6\n6\n3\n/);
});

test.each([
	['', 'it is a folder, not a file'],
	['/missing/a.txt', 'there is no such folder'],
])('saving to a folder + %j is refused, and the draft is kept', async (rest, cause) => {
	const app = await atMaker();
	await app.type('9', 's', scratchFolder() + rest, enter);
	expect(wordsOf(app.screen)).toContain(cause);
	await app.type(escape);
	expect(sizeOn(app.screen)).toBe('9 × 6');
});

test('added ships have marks of their own, up to the limit', () => {
	let {config} = quick;
	while (config.ships.length < 200) config = withShipAdded(config);
	expect(new Set(config.ships.map(ship => ship.mark)).size).toBe(200);
	expect(numbersOf(config).at(-1)).toBe(2);
});
