// Playing a puzzle: marks, history, hints, the clock and the finish.
import fs from 'node:fs';
import {expect, onTestFinished, test, vi} from 'vitest';
import {unwrap} from '../../../source/common/result.js';
import {readPuzzles} from '../../../source/solitaire/formats/read.js';
import {parsePuzzleId} from '../../../source/solitaire/formats/id.js';
import {Saves} from '../../../source/storage/saves/saves.js';
import {freshPuzzle, startPuzzle} from '../../../source/ui/puzzle/open/start-puzzle.js';
import {scratchFolder} from '../../program.js';
import {hashAsMiddle} from '../../solitaire/formats/samples.js';
import {keys} from '../../terminal/pty.js';
import {open} from '../harness.js';
import {sample} from './sample.js';

const read = (text: string) => unwrap(readPuzzles(text)[0]).puzzle;
const hard = unwrap(parsePuzzleId('p1aa1jadchk0djrnr3e7gjgzp'));

async function play(puzzle = read(sample), options: Parameters<typeof open>[1] = {}) {
	const saves = new Saves(scratchFolder());
	const screen = freshPuzzle(saves, puzzle);
	const app = await open(screen, {...options, saves});
	return {app, saved: () => JSON.parse(fs.readFileSync(screen.file.path, 'utf8'))};
}

test.each([
	{columns: 80, rows: 24},
	{columns: 50, rows: 18, isAscii: true},
	{columns: 40, rows: 16},
])('a puzzle, a hint and the finish in %o', async options => {
	const {app} = await play(undefined, options);
	expect(app.screen).toMatchSnapshot();
	await app.type('hh');
	expect(app.screen).toMatchSnapshot();
	if (options.isAscii) expect(app.screen).toMatch(/^[\n -~]*$/);
	await app.type('h'.repeat(60));
	expect(app.screen).toMatchSnapshot();
});

test('a run, by v, by Shift or by a drag, is one move', async () => {
	const {app, saved} = await play(undefined, {columns: 40, rows: 16});
	const row = [0, 1, 2].map(column => [0, column, 'ship']);
	await app.type('v', keys.right, keys.right, 's');
	expect(saved().moves).toEqual([row]);
	await app.type('u', '\u001B[1;2D', '\u001B[1;2D', 's');
	expect(saved()).toMatchObject({moves: [row], undone: 0});
	await app.type('u');
	const lines = app.screen.split('\n');
	const y = lines.findIndex(line => line.includes('[ ]'));
	const x = lines[y].indexOf('[ ]');
	const path = [
		['press', 0, 0],
		['drag', 9, 0],
		['drag', 6, 1],
		['release', 6, 1],
	] as const;
	for (const [action, right, down] of path) {
		await app.settle(() => app.mouse.emit({action, button: 'left', x: x + right, y: y + down}));
	}
	expect(saved()).toMatchObject({moves: [row], undone: 0});
	await app.click('[□]', 3, 0, 'right');
	await app.type('f');
	expect(saved().moves.slice(1)).toEqual([
		[[0, 3, 'water']],
		[[0, 4, 'water'], ...[1, 2, 3, 4].map(each => [each, 3, 'water'])],
	]);
	expect(app.screen).toContain('cruiser 1/1');
});

test('End and PgDn jump to the far corner, and opening the puzzle again carries on', async () => {
	const puzzle = read(sample);
	const {app, saved} = await play(puzzle);
	await app.type('\u001B[F', '\u001B[6~', 'w');
	expect(saved().moves).toEqual([[[puzzle.rows - 1, puzzle.columns - 1, 'water']]]);
	expect(startPuzzle(app.saves, puzzle).save.attempt.moves).toHaveLength(1);
	expect(startPuzzle(app.saves, hard).save.attempt.moves).toHaveLength(0);
});

test('e offers an undo only when it erased something', async () => {
	const {app} = await play();
	await app.type('se');
	expect(app.screen).toContain('The grid is clear.');
	await app.type('e');
	expect(app.screen).toContain('There is no mark to erase.');
});

test('a mistake comes before any hint, and counts as one', async () => {
	const {app, saved} = await play();
	await app.type('c');
	expect(app.screen).toContain('No mistakes so far.');
	await app.type(keys.down, 's', 'h');
	expect(app.screen).toMatchSnapshot();
	await app.type('h');
	expect(saved()).toMatchObject({hints: 1, moves: [[[1, 0, 'ship']], [[1, 0, 'unknown']]]});
});

test('after a mistake, g goes back to just before it, and r redoes the moves', async () => {
	const {app, saved} = await play();
	await app.type('s', keys.down, 's', keys.right, 'w', keys.right, 's', 'g');
	expect(saved().undone).toBe(0);
	await app.type('cg');
	expect(app.screen).toContain('Went back 3 moves.');
	await app.type('c');
	expect(app.screen).toContain('No mistakes so far.');
	await app.type('rrr');
	expect(saved()).toMatchObject({moves: {length: 4}, undone: 0});
});

test('a hint shows the bookkeeping, and marks it only with its move', async () => {
	const {app, saved} = await play(hard);
	await app.type('h');
	expect(app.screen).toContain('dimmed');
	expect(app.screen).toMatch(/ 5 +(~' +){10}0/);
	await app.type(keys.escape);
	expect(app.screen).not.toContain('~');
	expect(saved().moves).toEqual([]);
	await app.type('hhh');
	expect(saved().moves).toEqual([expect.arrayContaining([[4, 0, 'water']])]);
});

test('Tab shows each way or case on the grid, says what it supposes, and marks nothing', async () => {
	const {app, saved} = await play(hard);
	await app.type('hh');
	for (let step = 0; step < 20 && !app.screen.includes('tab more'); step++) await app.type('hhh');
	const before = saved();
	expect(app.screen).not.toContain('Suppose');
	await app.type('\t');
	expect(app.screen).toContain('tab more 2/');
	expect(app.screen).toContain('Suppose');
	expect(app.screen).toMatch(/\S\?/);
	expect(saved()).toEqual(before);
});

test('trials show their depth and what they suppose, and rejecting one offers the opposite', async () => {
	const {app, saved} = await play();
	await app.type('ps', keys.right, 'pw', keys.right, 'w', keys.down);
	expect(app.screen).toMatchSnapshot();
	await app.type('b', keys.down);
	expect(app.screen).toMatchSnapshot();
	await app.type('ok');
	expect(app.screen).toContain('Kept trial 1.');
	expect(saved().moves.slice(-3)).toEqual(['reject', [[0, 1, 'ship']], 'keep']);
});

test.each([
	{columns: 80, rows: 24},
	{columns: 50, rows: 20},
	{columns: 40, rows: 16},
])('no hint or trial moves the grid in %o', async options => {
	const {app} = await play(hard, options);
	const labels = () => app.screen.split('\n').map(line => /^ +1 +2 +3 .* 10\b/.exec(line)?.[0]);
	const before = labels();
	expect(before.filter(Boolean)).toHaveLength(1);
	for (const key of 'hhhps') {
		await app.type(key);
		expect(labels()).toEqual(before);
	}
});

test('the rules stand beside the grid until a puzzle has been solved', async () => {
	const {app} = await play();
	expect(app.screen).toContain('Find the hidden fleet');
	await app.type('h'.repeat(60));
	const next = await open(freshPuzzle(app.saves, hard), {saves: app.saves});
	expect(next.screen).toContain('battleship');
	expect(next.screen).not.toContain('Find the hidden fleet');
});

test('? has a legend', async () => {
	const {app} = await play();
	await app.type('?');
	expect(app.screen).toMatchSnapshot();
});

test('i shows the ID and the address with the mouse released, and keeps the cursor', async () => {
	const {app} = await play();
	await app.type(keys.down);
	const before = app.screen;
	expect(app.mouse.isWanted).toBe(true);
	await app.type('i');
	const address = 'https://puzz.link/p?battleship/5/5/2110230111t1p/3/11g/21o/31s';
	expect(app.screen).toContain(address);
	expect(app.screen).toMatch(/It is easy, with a rating of \d/);
	expect(app.mouse.isWanted).toBe(false);
	expect(app.exitMessage).toContain(address);
	await app.type(keys.escape);
	expect(app.screen).toBe(before);
});

test('the shell is left with how to carry on, or with the result', async () => {
	const {app, saved} = await play();
	expect(app.exitMessage).toMatch(/^To play this puzzle again: battleship-tui puzzle p1\w+$/);
	await app.type('s');
	expect(app.exitMessage).toBe('The puzzle is saved. To carry on: battleship-tui resume');
	await app.type(keys.right, 's', keys.right, 's', keys.down.repeat(3), keys.right.repeat(2), 's');
	await app.type(keys.down, keys.left.repeat(4), 's');
	expect(app.exitMessage).toBe(`Solved in 0:00, with no hints: 5 × 5, ID ${saved().puzzle}`);
});

test.each([true, false])(
	'with the clock setting %s, only a shown clock has a timer',
	async clock => {
		vi.useFakeTimers({toFake: ['setTimeout', 'clearTimeout', 'Date']});
		onTestFinished(() => void vi.useRealTimers());
		const {app} = await play(undefined, {settings: {clock}, now: () => new Date()});
		for (let second = 0; second < 3; second++) await app.settle(() => vi.advanceTimersByTime(1000));
		expect(/Solitaire .* (\d:\d\d)/.exec(app.screen)?.[1]).toBe(clock ? '0:03' : undefined);
		expect(vi.getTimerCount()).toBe(clock ? 1 : 0);
	},
);

test('the clock stops while the puzzle is closed, and a solve without hints is a best time', async () => {
	let seconds = 0;
	const {app} = await play(undefined, {now: () => new Date(2026, 0, 2, 12, 0, seconds)});
	await app.type('v', keys.right, keys.right, 's');
	seconds += 60;
	await app.type(keys.escape);
	expect(app.screen).toContain('Solitaire 5 × 5, 1:00 so far');
	seconds += 5000;
	await app.type(keys.enter, keys.down.repeat(4), 's', keys.up, keys.right.repeat(4));
	seconds += 7;
	await app.type('s');
	expect(app.screen).toContain('It took 1:07, with no hints.');
	await app.type(keys.escape);
	await app.click('Saved games');
	expect(app.screen).toContain('solved 1:07');
	await app.type(keys.escape);
	await app.click('Record');
	expect(app.screen).toMatch(/5x5 +1 solved +best 1:07/);
});

test.each([
	['fleet 1 1\n. . . 1\n. . . 0\n. . . 1\n1 0 1', 'several solutions'],
	['fleet 1 1\n. . . 1\n. . . 1\n. . . 1\n1 0 1', 'no solution'],
])('a flawed puzzle is said to be so', async (text, words) => {
	const {app} = await play(read(text));
	expect(app.screen).toContain(`This puzzle has ${words}.`);
});

test('suspects are named, and d carries on without the one under the cursor, with the same marks', async () => {
	const {app, saved} = await play(read('fleet 1 1\n~.~ 1\n... 0\n... 1\n1 0 1'));
	expect(app.screen).toMatchSnapshot();
	await app.type(keys.right, 'w', 'd');
	expect(app.screen).toContain('Move to one of the suspects');
	await app.type(keys.right, 'd');
	expect(unwrap(parsePuzzleId(saved().puzzle)).givens).toEqual([
		{square: {row: 0, column: 0}, kind: 'water'},
	]);
	expect(saved().moves).toEqual([[[0, 1, 'water']]]);
	await app.type('s', keys.down, keys.down, keys.left, keys.left, 's');
	expect(app.screen).toContain('Solved!');
});

test('a note that # may be a middle can be read to its end in the smallest window', async () => {
	const {app} = await play(read(hashAsMiddle), {columns: 40, rows: 16});
	expect(app.screen).toMatch(/several solutions[^]*as a middle[^]*in place of #\./);
	await app.type(keys.escape);
	expect(app.screen).toContain('Saved games');
});
