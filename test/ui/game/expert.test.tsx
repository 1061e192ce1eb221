// The expert in the app: it learns from finished games, by the player's name and the board.
import fs from 'node:fs';
import path from 'node:path';
import {expect, test} from 'vitest';
import {unwrap} from '../../../source/common/result.js';
import {Memories} from '../../../source/storage/memories.js';
import {readSave} from '../../../source/storage/saves/save.js';
import {rulesFor} from '../../engine/samples.js';
import {environment, run, savesUnder, scratchFile, scratchFolder} from '../../program.js';
import {keys} from '../../terminal/pty.js';
import {againstComputer, fireToTheEnd} from './games.js';

const rules = rulesFor(5, 5, [2, 3]);

/** Ada plays so many games with the same fleet, and stays at the last game over. */
async function series(games: number, memories: Memories) {
	const app = await againstComputer('expert', {rules, memories});
	for (let game = 1; game <= games; game++) {
		if (game > 1) await app.type('r', keys.enter.repeat(3));
		await fireToTheEnd(app, 5);
	}
	return app;
}

test('it stores each finished game once, soon finds a repeated fleet, and says what it noticed', async () => {
	const home = scratchFolder();
	const app = await series(4, new Memories(false, home));
	expect(app.screen).toMatch(/Computer: You .* games/);
	expect(app.screen).toMatch(/Computer \(expert\): [56] shots/);
	const later = new Memories(false, home);
	expect(later.recall('ada', rules.config).games).toHaveLength(4);
	expect(later.recall('Grace', rules.config).games).toHaveLength(0);
	expect(later.recall('Ada', rulesFor(5, 6, [2, 3]).config).games).toHaveLength(0);
	expect(new Memories(true, home).recall('Ada', rules.config).games).toHaveLength(0);
	expect([later.count, later.forgetAll().ok, later.count]).toEqual([1, true, 0]);
});

test('a resumed game makes the same shots, though the memory has been deleted since', async () => {
	const memories = new Memories(false, scratchFolder());
	const app = await series(2, memories);
	await app.type('r', keys.enter.repeat(3));
	const [{path: file}] = app.saves.entries('unfinished');
	const copy = scratchFile('game.json', fs.readFileSync(file));
	await fireToTheEnd(app, 5);
	memories.forgetAll();
	const input = Array.from({length: 25}, (_, at) => `${Math.floor(at / 5)} ${at % 5}\n`).join('');
	expect(run(['resume', copy], {input}).status).toBe(0);
	const [played, resumed] = [file, copy].map(each => unwrap(readSave(each)).record.game.events());
	expect(resumed).toEqual(played);
});

test('a damaged memory is reported and left alone, and the expert still learns within the run', async () => {
	const home = scratchFolder();
	await series(1, new Memories(false, home));
	const [file] = fs
		.readdirSync(path.join(home, 'memories'))
		.map(name => path.join(home, 'memories', name));
	fs.writeFileSync(file, '{"format":');
	const memories = new Memories(false, home);
	const app = await series(1, memories);
	expect(app.screen).toContain('The expert could not store this game');
	expect(fs.readFileSync(file, 'utf8')).toBe('{"format":');
	expect(memories.recall('Ada', rules.config).games).toHaveLength(1);
});

test('a game whose last save was lost to a kill is learned once, though it ends twice', async () => {
	const home = scratchFolder();
	const app = await againstComputer('expert', {rules});
	const [{path: file}] = app.saves.entries('unfinished');
	const input = Array.from({length: 25}, (_, at) => `${Math.floor(at / 5)} ${at % 5}\n`).join('');
	const memories = new Memories(false, path.dirname(savesUnder(home)));
	for (let time = 0; time < 2; time++) {
		const copy = scratchFile('game.json', fs.readFileSync(file));
		expect(run(['resume', copy], {input, env: environment(home)}).status).toBe(0);
		expect(memories.recall('Ada', rules.config).games).toHaveLength(1);
	}
});

test('the smallest window still names the level', async () => {
	const app = await againstComputer('expert', {rules, columns: 40, rows: 16});
	expect(app.screen).toMatch(/^.* v expert +Round 1/);
});
