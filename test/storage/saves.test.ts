// Saved games: the format, the folder, and what goes wrong with both.
import {spawnSync} from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import process from 'node:process';
import fc from 'fast-check';
import {describe, expect, onTestFinished, test} from 'vitest';
import {unwrap} from '../../source/common/result.js';
import {newRecord} from '../../source/match/match.js';
import {person} from '../../source/match/seat.js';
import {Memories} from '../../source/storage/memories.js';
import {newestUnfinished, newestWon} from '../../source/storage/saves/newest.js';
import {readSave} from '../../source/storage/saves/save.js';
import {gameSaver, type SavedGame} from '../../source/storage/saves/saved-game.js';
import {Saves} from '../../source/storage/saves/saves.js';
import {randomGame, rulesFor, smallRules} from '../engine/samples.js';
import {
	cli,
	environment,
	isWindows,
	run,
	savesUnder,
	scratchFile,
	scratchFolder,
} from '../program.js';
import {killRepeatedly} from '../terminal/kills.js';
import {Terminal} from '../terminal/pty.js';
import {fixture, stock} from './stock.js';

function gameIn(file: string) {
	return unwrap(readSave(file)) as SavedGame;
}

function jsonIn(file: string) {
	return JSON.parse(fs.readFileSync(file, 'utf8'));
}

/** The JSON of a game that was read and then saved again. */
function rewritten({record, network}: SavedGame) {
	const file = new Saves(scratchFolder()).create('game');
	gameSaver(file)(record, network);
	file.close();
	return jsonIn(file.path);
}

describe('version 1 files', () => {
	test.each([
		['placing', {phase: 'placing', ready: [true, false]}, 1],
		['two-players', {phase: 'firing', turn: 1, shotsDue: 5, rules: {touching: false}}, 0],
		['computer', {phase: 'firing', round: 4}, 0],
		['network', {phase: 'firing', turn: 1}, 0],
		['finished', {phase: 'over', winner: 1}, 0],
	])('%s opens whole, and is written back with nothing lost', (name, view, drafted) => {
		const game = gameIn(fixture(name));
		const {record} = game;
		expect(record.game.view()).toMatchObject(view);
		expect(record.draft.placements).toHaveLength(drafted);
		const added = {version: 3, labels: 'numbers', first: 0, score: [0, 0], takebacks: [0, 0]};
		expect(rewritten(game)).toEqual({...jsonIn(fixture(name)), ...added});
	});
});

describe('version 2 files', () => {
	test.each([
		['expert', {score: [0, 1], takebacks: [1, 0], memory: {games: [{}]}}, {first: 1, round: 2}],
		[
			'placing',
			{labels: 'letters', draft: {placements: [{ship: {mark: 'T'}}]}},
			{phase: 'placing'},
		],
		[
			'forfeit',
			{seats: [{}, {kind: 'bot'}]},
			{winner: 0, forfeit: 'It fired at 1 1 a second time.'},
		],
		['network', {seats: [{}, {kind: 'remote'}]}, {winner: 0}],
	])('%s opens whole, and is written back with only its version raised', (name, details, view) => {
		const game = gameIn(fixture(name, 2));
		const {record} = game;
		expect(record).toMatchObject(details);
		expect(record.game.view()).toMatchObject(view);
		expect(rewritten(game)).toEqual({...jsonIn(fixture(name, 2)), version: 3});
	});

	test('a puzzle opens whole', () => {
		expect(unwrap(readSave(fixture('puzzle', 2)))).toMatchObject({
			grade: 'easy',
			seconds: 2.152,
			attempt: {moves: [expect.any(Array)]},
		});
	});

	test('a forfeit by anyone but a bot is refused', () => {
		const edited = fs.readFileSync(fixture('forfeit', 2), 'utf8').replace('"bot"', '"person"');
		expect(readSave(scratchFile('bad.json', edited)).fault).toContain('only a bot can forfeit');
	});
});

test('a version 3 file of a game over the internet opens whole', () => {
	const game = gameIn(fixture('internet', 3));
	expect(game.network).toMatchObject({role: 'guest', internet: true});
	expect(rewritten(game)).toEqual(jsonIn(fixture('internet', 3)));
});

test('a version 3 file of a resigned network game opens whole, and is replayed', () => {
	const file = fixture('resigned', 3);
	expect(gameIn(file).record.game.view()).toMatchObject({winner: 0, isResigned: true});
	expect(rewritten(gameIn(file))).toEqual(jsonIn(file));
	expect(run(['replay', file]).stdout).toContain('Ada won! Grace resigned.');
});

test("version 1 files of the expert's memory open whole, with estimates or without", () => {
	const memories = new Memories(false, path.dirname(fixture('computer')));
	expect(memories.recall('Ada', rulesFor(4, 4, [3, 2]).config).games).toEqual([
		expect.objectContaining({enemyShips: [8, 24], ownShips: [9, 12]}),
	]);
	expect(memories.recall('Grace', rulesFor(4, 4, [3, 2]).config)).toMatchObject({
		games: [{}],
		estimates: expect.any(Object),
	});
});

test('every position of any game is read back as it was saved, by its owner alone', () => {
	const saves = new Saves(scratchFolder());
	fc.assert(
		fc.property(smallRules, fc.nat(), (rules, seed) => {
			const file = saves.create('game');
			const keep = gameSaver(file);
			for (const game of randomGame(rules, seed).filter((_, index) => index % 3 === 0)) {
				keep({...newRecord(rules, [person('Åda "1"'), person('船')], seed), game});
				expect(gameIn(file.path).record.game.events()).toEqual(game.events());
			}
			const modes = [file.path, saves.folder].map(each => fs.statSync(each).mode & 0o777);
			// Windows has no such modes.
			if (!isWindows) expect(modes).toEqual([0o600, 0o700]);
			file.close();
		}),
		{numRuns: 15},
	);
});

describe('a bad file', () => {
	const good = fs.readFileSync(fixture('computer'), 'utf8');

	test.each([
		['it is cut short', good.slice(0, good.length >> 1)],
		['it is empty', ''],
		['it is not a saved game', '10\n10\n1\nP 2'],
		['newer battleship-tui (format version 4', good.replace('"version":1', '"version":4')],
		['larger than the limit', good + ' '.repeat(9 * 2 ** 20)],
		['seats[1].level should be "easy", "medium"', good.replace('"hard"', '"easiest"')],
		['event 5: 4 4 has already been fired at', good.replace('0,[[5,5', '0,[[4,4')],
		[
			'does not match the fleet',
			good.replace(
				/0,\[\[4,4,"\w+"(,"\w")?/,
				(shot, mark) => `0,[[4,4,${mark ? '"miss"' : '"hit","C"'}`,
			),
		],
		['picks', good.replace('"draft":{}', '"draft":{},"picks":[[9,9]]')],
		['do not lead to the round', good.replace('"round":4', '"round":9')],
		['a fleet is missing', good.replace(/"placed",1,\{.*\}/, '"placed",1')],
	])('is named with its cause, and left untouched: %s', (cause, content) => {
		const file = scratchFile('bad.json', content);
		const {stderr, status} = run(['resume', file]);
		expect([status, stderr]).toEqual([2, expect.stringContaining(`${file}: `)]);
		expect(stderr).toContain(cause);
		expect(fs.readFileSync(file, 'utf8') === content).toBe(true);
	});

	test('hides no other', () => {
		const saves = stock('finished', 'computer');
		fs.writeFileSync(path.join(saves.folder, 'torn.json'), good.slice(0, 200));
		fs.writeFileSync(path.join(saves.folder, 'edited.json'), good.replace('0,[[5,5', '0,[[4,4'));
		const {found, faults} = newestUnfinished(saves, ['game']);
		expect([path.basename(found?.path ?? ''), faults.length]).toEqual(['computer.json', 2]);
		expect(newestWon(saves).found?.path).toContain('finished.json');
	});
});

describe('resume and replay', () => {
	const shots = Array.from(
		{length: 100},
		(_, index) => `${Math.floor(index / 10)} ${index % 10}\n`,
	);
	const saidIn = (stdout: string) => stdout.match(/(Ada|Computer) (missed|hit|won).*/g) ?? [];

	test('a game that is resumed in pieces goes as it does in one', () => {
		const [whole, pieces] = [1, 2].map(() =>
			scratchFile('game.json', fs.readFileSync(fixture('computer'))),
		);
		const once = run(['resume', whole], {input: shots.join('')});
		const twice = [shots.slice(0, 7), shots.slice(7)].map(part =>
			run(['resume', pieces], {input: part.join('')}),
		);
		expect(twice.map(({status}) => status)).toEqual([1, 0]);
		expect(twice.flatMap(({stdout}) => saidIn(stdout))).toEqual(saidIn(once.stdout));
		expect(fs.readFileSync(pieces, 'utf8')).toBe(fs.readFileSync(whole, 'utf8'));
	});

	test.each([
		[['replay', fixture('two-players')], 2, 'not finished'],
		[['resume', fixture('finished')], 2, 'that game is over'],
		[['resume'], 1, 'no unfinished game'],
		[['replay'], 1, 'no finished game'],
	])('%j is refused', (args, status, message) => {
		expect(run(args)).toEqual({status, stdout: '', stderr: expect.stringContaining(message)});
	});
});

test('a claim that is given up late does not take a newer one with it', () => {
	const saves = stock('computer');
	const [old, current] = [1, 2].map(
		() => unwrap(saves.open(path.join(saves.folder, 'computer.json'))).file,
	);
	old.close();
	expect(fs.readdirSync(path.join(saves.folder, '..', 'locks'))).toHaveLength(1);
	current.close();
});

// These need a pty or bash. `npm run test:wine` covers kills and locks on Windows.
describe.skipIf(isWindows)('with real processes', () => {
	test('a game that is open is skipped, and resumes at once when its process is killed', async () => {
		const home = scratchFolder();
		const env = environment(home);
		const first = new Terminal(['classic'], {env});
		onTestFinished(() => first.child.kill('SIGKILL'));
		await first.sees('your name');
		first.type('Ada\rGrace\r\r');
		await first.sees('place your C');
		const file = path.join(savesUnder(home), fs.readdirSync(savesUnder(home))[0]);
		expect(run(['resume'], {env})).toMatchObject({
			status: 1,
			stderr: expect.stringContaining('open in another copy'),
		});
		expect(run(['resume', file], {env}).stderr).toContain('open in another');
		await first.kill();
		expect(run(['resume'], {env}).stdout).toContain('Ada, enter the orientation of your C');
	});

	test('no save is lost or torn by a kill at a random moment', async () => {
		const {shots, ...damage} = await killRepeatedly(5);
		expect(damage).toEqual({torn: 0, lost: 0});
		expect(shots).toBeGreaterThanOrEqual(10);
	});

	test('when the disk takes no more there is one warning, play goes on, and the last save stays whole', () => {
		const file = scratchFile('game.json', fs.readFileSync(fixture('computer')));
		const input = Array.from(
			{length: 30},
			(_, index) => `${index % 10} ${7 + Math.floor(index / 10)}\n`,
		).join('');
		// No file may grow past 1 KB, so a write stops short in the middle of the game.
		const script = 'trap "" XFSZ; ulimit -f 1; exec "$@"';
		const args = ['-c', script, 'bash', process.execPath, cli, 'resume', file];
		const {stdout, stderr} = spawnSync('bash', args, {input, env: environment(), encoding: 'utf8'});
		expect(stderr.match(/Not saved/g)).toHaveLength(1);
		expect(stdout.match(/Ada (missed|hit)/g)?.length).toBeGreaterThan(20);
		expect(gameIn(file).record.game.view().round).toBeLessThan(20);
		expect(fs.readdirSync(path.dirname(file))).toEqual(['game.json']);
	});
});

test('a long run of rematches keeps one exit listener, so Node prints no warning of a leak', () => {
	const saves = new Saves(scratchFolder());
	const locks = path.join(saves.folder, '..', 'locks');
	const before = process.listeners('exit');
	const files = Array.from({length: 12}, () => saves.create('game'));
	const added = process.listeners('exit').filter(listener => !before.includes(listener));
	expect(added).toHaveLength(1);

	files[0].close();
	expect(fs.readdirSync(locks)).toHaveLength(11);
	added[0](0);
	expect(fs.readdirSync(locks)).toEqual([]);
	expect(process.listeners('exit')).toEqual(before);
});
