// The record: filled once, added to at each game's end, and safe from kills and damage.
import fs from 'node:fs';
import path from 'node:path';
import {setTimeout} from 'node:timers/promises';
import {expect, onTestFinished, test} from 'vitest';
import {unwrap} from '../../source/common/result.js';
import {reviewGame} from '../../source/computer/review/review.js';
import {dailyFleet} from '../../source/match/hunt/daily-fleet.js';
import {asHunt} from '../../source/match/hunt/hunt.js';
import {huntBy} from '../../source/match/level-player.js';
import {Match} from '../../source/match/match.js';
import {Recording} from '../../source/match/recording.js';
import {Memories} from '../../source/storage/memories.js';
import {streaksOf} from '../../source/storage/record/days.js';
import type {GameResult} from '../../source/storage/record/results.js';
import {figuresOf, topicsOf} from '../../source/storage/record/topics.js';
import {openHunt} from '../../source/storage/saves/hunt-save.js';
import {readSave} from '../../source/storage/saves/save.js';
import {gameSaver, type SavedGame} from '../../source/storage/saves/saved-game.js';
import {Saves} from '../../source/storage/saves/saves.js';
import {namedGames} from '../../source/storage/user-files/named-games.js';
import {environment, run, savesUnder, scratchFolder} from '../program.js';
import {realRecord} from './results.js';
import {fixture, stock} from './stock.js';

/** Another copy of the program, on the same folder. */
function copyOf(saves: Saves) {
	return new Saves(path.dirname(saves.folder));
}

/** Ends the unfinished game against the computer. */
function resign(saves: Saves) {
	const {save, file} = unwrap(saves.open(path.join(saves.folder, 'computer.json')));
	onTestFinished(file.close);
	new Match((save as SavedGame).record, gameSaver(file)).apply({kind: 'resigned', player: 0});
}

test('it is filled once from the saves, even if the first thing done is to delete one', () => {
	const saves = stock('finished', 'computer', 'puzzle', 'network');
	unwrap(saves.remove(path.join(saves.folder, 'finished.json')));
	fs.copyFileSync(fixture('finished'), path.join(saves.folder, 'later.json'));
	const {results} = copyOf(saves).record.read();
	expect(results).toMatchObject([{kind: 'game', date: '2025-06-01'}]);

	const {record} = unwrap(readSave(fixture('finished'))) as SavedGame;
	const shooting = {...new Recording(record).reviewInput, fleets: [undefined, undefined]} as const;
	const review = reviewGame(shooting, huntBy, () => {});
	const [side] = (results[0] as GameResult).sides;
	expect(side).toMatchObject({name: 'Ada', won: false, shots: review.players[0].shots});
	expect(side.lost).toBeCloseTo(review.players[0].lost, 1);
});

test('it is filled in the background, and a result that comes meanwhile loses nothing', async () => {
	const [quiet, busy] = [stock('finished'), stock('finished', 'computer')];
	const fillings = [quiet, busy].map(saves => saves.record.fillInBackground());
	expect(fs.existsSync(quiet.record.path)).toBe(false);
	await setTimeout(0);
	resign(busy);
	await Promise.all(fillings);
	for (const {folder} of [quiet, busy]) fs.rmSync(folder, {recursive: true});
	expect([quiet, busy].map(saves => copyOf(saves).record.read().results.length)).toEqual([1, 2]);
});

test('a game whose last move a kill kept from its save is counted once', () => {
	const saves = stock('finished', 'computer');
	resign(saves);
	fs.copyFileSync(fixture('computer'), path.join(saves.folder, 'computer.json'));
	resign(copyOf(saves));
	expect(saves.record.read().results).toMatchObject([{}, {sides: [{won: false, sank: false}]}]);
});

test('two copies that fill it at once count nothing twice', () => {
	const saves = stock('finished');
	saves.record.fill();
	fs.appendFileSync(saves.record.path, fs.readFileSync(saves.record.path));
	expect(saves.record.read()).toEqual({results: [expect.anything()], warning: undefined});
});

test('a filling that was cut at any point is finished', () => {
	const saves = stock('finished');
	const {results} = saves.record.read();
	const whole = fs.readFileSync(saves.record.path);
	for (let length = 0; length < whole.length; length += 45) {
		fs.writeFileSync(saves.record.path, whole.subarray(0, length));
		saves.record.fill();
		expect(saves.record.read().results).toEqual(results);
	}
});

test.each([
	['{"format":"battleship-tui-record","version":2}\n', 'newer battleship-tui (format version 2'],
	['my notes\n', 'it is no record'],
])('%j is left untouched, the game is saved, and its result waits', (text, cause) => {
	const saves = stock('computer');
	fs.writeFileSync(saves.record.path, text);
	resign(saves);
	expect([saves.state, saves.record.read().warning]).toEqual([
		expect.stringContaining(cause),
		expect.stringContaining(cause),
	]);
	expect(fs.readFileSync(saves.record.path, 'utf8')).toBe(text);
	expect([...saves.entries('unfinished')]).toEqual([]);

	fs.copyFileSync(realRecord, saves.record.path);
	const before = saves.record.read().results.length;
	saves.retry();
	expect([saves.state, saves.record.read().results.length]).toEqual([undefined, before + 1]);
});

test('a real file of version 1 is read whole, also with CRLF, a byte-order mark and a bad line', () => {
	const home = scratchFolder();
	const {record} = new Saves(path.dirname(savesUnder(home)));
	fs.mkdirSync(path.dirname(record.path), {recursive: true});
	const text = fs.readFileSync(realRecord, 'utf8').replaceAll('\n', '\r\n');
	fs.writeFileSync(record.path, `\uFEFF${text}{"kind":"game"}`);
	const json = run(['record', '--json'], {env: environment(home)});
	expect([record.hasPuzzle(), stock('puzzle').record.hasPuzzle()]).toEqual([true, false]);
	expect(json.stdout).toMatchSnapshot();
	expect(json.stderr).toContain('1 damaged line');
	expect(run(['record'], {env: environment(home)}).stdout).toMatchSnapshot();
});

test.each([
	[0, undefined],
	[1, {}],
])('deleting a daily fleet after %i shots leaves the first try as %j', (shots, firstTry) => {
	const saves = stock();
	const challenge = {day: '2026-01-31', fleet: dailyFleet('2026-01-31')};
	const hunter = {name: 'Ada', seed: 1, labels: 'letters'} as const;
	const {record, file} = unwrap(openHunt(saves, challenge, hunter));
	const match = new Match(record, gameSaver(file));
	if (shots > 0) match.apply({kind: 'fired', player: 0, squares: [{row: 0, column: 0}]});
	file.close();
	unwrap(saves.remove(file.path));
	expect(fs.readdirSync(saves.folder)).toEqual([]);
	const again = unwrap(openHunt(saves, challenge, hunter));
	again.file.close();
	expect(again.record.hunt?.firstTry).toEqual(firstTry);
});

test('a real save of a hunt opens whole', () => {
	const {record} = unwrap(readSave(fixture('hunt', 3))) as SavedGame;
	expect(record.hunt).toEqual({day: '2026-01-31', par: 51, rival: {name: 'Ada', shots: 18}});
	expect(record.game.view()).toMatchObject({isHunt: true, turn: 0, round: 3});
});

test.each([
	[
		'today and yesterday',
		[
			[9, 9],
			[10, 10],
		],
		2,
		2,
	],
	[
		'not yet today',
		[
			[8, 8],
			[9, 9],
		],
		2,
		2,
	],
	[
		'a missed day',
		[
			[6, 6],
			[7, 7],
			[8, 8],
			[10, 10],
		],
		1,
		3,
	],
	[
		'a missed day that was played later',
		[
			[8, 8],
			[9, 10],
			[10, 10],
		],
		1,
		1,
	],
	[
		"a friend's tomorrow",
		[
			[9, 8],
			[8, 8],
			[10, 10],
		],
		3,
		3,
	],
	[
		'yesterday given up',
		[
			[9, 9, 0],
			[10, 10],
		],
		1,
		1,
	],
	['long ago', [[1, 1]], 0, 1],
])('the streak on the 10th: %s', (_, played, streak, longest) => {
	const home = scratchFolder();
	const lines = fs
		.readFileSync(realRecord, 'utf8')
		.trim()
		.split('\n')
		.map(line => JSON.parse(line));
	const daily = lines.find(line => line.day);
	const hunts = played.map(([dayNumber, dateNumber, sank = 1], id) => {
		const [day, date] = [dayNumber, dateNumber].map(
			number => `2026-03-${String(number).padStart(2, '0')}`,
		);
		return {...daily, id: String(id), day, date, sides: [{...daily.sides[0], sank: sank === 1}]};
	});
	const {record} = new Saves(home);
	fs.writeFileSync(record.path, [...lines, ...hunts].map(line => JSON.stringify(line)).join('\n'));
	expect(streaksOf(record.read().results, '2026-03-10')).toEqual({streak, longest});
	expect(record.dailyStatus('hunt', '2026-03-10').streak).toBe(streak);
	expect(record.dailyStatus('puzzle', '2026-03-10').streak).toBe(0);
});

test('a resigned game and a hunt that was given up are left out of the charts', () => {
	const saves = stock('finished', 'computer');
	resign(saves);
	const hunter = {name: 'Ada', seed: 1, labels: 'letters'} as const;
	const {record, file} = unwrap(openHunt(saves, {fleet: dailyFleet('2026-01-31')}, hunter));
	onTestFinished(file.close);
	new Match(record, gameSaver(file)).apply({kind: 'resigned', player: 0});
	const {results} = saves.record.read();
	const charted = topicsOf(results)
		.flatMap(topic => figuresOf(topic, new Memories(true), '2026-03-10').series)
		.map(({title, points}) => [title, points.map(({date}) => date)]);
	expect(results).toHaveLength(3);
	expect(charted).toEqual([
		['Shots', ['2025-06-01']],
		['Shots lost', ['2025-06-01']],
	]);
});

test('a hunt that sank its fleet is in both charts', () => {
	const {record} = new Saves(scratchFolder());
	fs.copyFileSync(realRecord, record.path);
	const sunk = record.read().results.filter(({day, kind}) => day && kind === 'hunt');
	const {series} = figuresOf(topicsOf(sunk)[0], new Memories(true), '2026-03-10');
	expect(series.map(({points}) => points.length)).toEqual([1, 1]);
});

test('a challenge has the name of its game, although it has no turns', () => {
	const [result] = stock('finished').record.read().results as GameResult[];
	const [{rules}] = namedGames().filter(({name}) => name === 'Morskoy boy');
	const [topic] = topicsOf([{...result, kind: 'hunt', rules: asHunt(rules)}]);
	expect(topic.title).toBe('Challenges: Morskoy boy');
});

test('it tells what the expert has noticed of a name on a board', () => {
	const saves = stock('finished');
	const memories = new Memories(false, scratchFolder());
	const {rules, fleets} = (unwrap(readSave(fixture('finished'))) as SavedGame).record.game.view();
	const game = {rules, enemyFleet: fleets[0], ownFleet: fleets[1], ownShots: [], enemyShots: []};
	for (const id of 'abc') unwrap(memories.remember('ADA', game, id));
	const [topic] = topicsOf(saves.record.read().results);
	expect(figuresOf(topic, memories, '2026-03-10').habit).toContain('the same layout in 3 of 3');
});
