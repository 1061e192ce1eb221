// The designer, from a blank grid to a puzzle that is played, saved, printed and shared.
import fs from 'node:fs';
import path from 'node:path';
import {expect, test} from 'vitest';
import {unwrap} from '../../../source/common/result.js';
import {readLayout} from '../../../source/solitaire/formats/own/drawn-layout.js';
import {puzzleId} from '../../../source/solitaire/formats/id.js';
import {designOf} from '../../../source/solitaire/play/design.js';
import {solve} from '../../../source/solitaire/solver/solve.js';
import {loadPuzzles} from '../../../source/storage/user-files/puzzle-file.js';
import {scratchFile, scratchFolder} from '../../program.js';
import {keys} from '../../terminal/keys.js';
import {open} from '../harness.js';

const blank = {name: 'puzzle', at: 'design'} as const;
const six = '###..#\n......\n#..##.\n#.....\n......\n.#..#.';
/** Its counts also allow the other diagonal. */
const diagonal = '#..\n...\n..#';

type App = Awaited<ReturnType<typeof open>>;

async function openDrawn(text: string, size = {}) {
	return open({...blank, history: [designOf(unwrap(readLayout(text)))]}, size);
}

/** The panel's words, without the grid between them. */
function words(app: App) {
	return app.screen.replace(/^.{48}/gm, '').replace(/\s+/g, ' ');
}

async function enterPath(app: App, file: string) {
	await app.paste(file);
	await app.type(keys.enter);
}

test('the counts and the fleet follow the ships, and a bend stops the next step', async () => {
	const app = await open(blank);
	await app.type(keys.enter);
	expect(words(app)).toContain('Draw a ship first.');
	await app.type('v', keys.right, keys.right, ' ');
	expect(app.screen).toMatchSnapshot();
	await app.type(keys.down, 's', keys.enter);
	expect(words(app)).toContain('A ship bends, or touches another, at row 1, column 3.');
	await app.type('u', keys.enter);
	expect(words(app)).toContain('One solution. Easy');
});

test('a smaller grid keeps the cursor, and undo brings back the ship that it cut off', async () => {
	const app = await open(blank);
	await app.type(keys.end, 's', '-');
	expect(app.screen).toContain('9 × 9');
	expect(words(app)).toContain('Draw each ship');
	await app.type('s', 'u', 'u');
	expect(app.screen).toContain('10 × 10');
	expect(words(app)).toContain('and 3 submarines');
});

test.each([
	{columns: 80, rows: 24},
	{columns: 40, rows: 16},
])('at $columns x $rows, dots mark where two solutions differ, until one is given', async size => {
	const app = await openDrawn(diagonal, size);
	expect(app.screen).toMatchSnapshot();
	// Four squares, and the sentence about them.
	expect(app.screen.match(/•/g)).toHaveLength(5);
	await app.click('•');
	expect(app.screen).toContain('One solution.');
	expect(app.screen).not.toContain('•');
	await app.type(' ');
	expect(app.screen).toContain('Several solutions.');
});

test('a grade keeps the pinned givens, and the puzzle is saved, shared and opened again', async () => {
	const file = path.join(scratchFolder(), 'mine.txt');
	const app = await openDrawn(six);
	await app.type(keys.down, 'p', '2');
	expect(words(app)).toMatch(/One solution\. Medium.* 1 pinned/);
	await app.type('w');
	await enterPath(app, file);
	const {puzzle} = unwrap(loadPuzzles(file)[0]);
	expect(puzzle.givens).toContainEqual({square: {row: 1, column: 0}, kind: 'water'});
	expect(solve(puzzle)).toEqual({status: 'unique', solution: unwrap(readLayout(six)).layout});
	const again = await open(blank);
	await again.type('o');
	await enterPath(again, file);
	await again.type(keys.enter, 'i');
	expect(again.screen).toContain(puzzleId(puzzle));
	expect(again.exitMessage).toContain('https://puzz.link/');
});

test('a grade that is out of reach is said, and changes nothing', async () => {
	const app = await openDrawn('#..\n...');
	await app.type('4');
	expect(words(app)).toContain('cannot be expert: its counts give too much away. It can be easy.');
	await app.type('u');
	expect(words(app)).toContain('Nothing to undo.');
});

test('a layout is opened and saved, and an unreadable one is refused by its line', async () => {
	const app = await open(blank);
	await app.type('o');
	await enterPath(app, scratchFile('bad.txt', '#..\n.x.'));
	expect(app.screen.replace(/\s+/g, ' ')).toContain('line 2: "x" is not a square');
	await app.type(keys.escape, 'o');
	await enterPath(app, scratchFile('six.txt', six));
	const file = path.join(scratchFolder(), 'copy.txt');
	await app.type('w');
	await enterPath(app, file);
	expect(fs.readFileSync(file, 'utf8')).toBe(`${six}\n`);
});

test('printing and playing both come back to the design', async () => {
	const file = path.join(scratchFolder(), 'mine.svg');
	const app = await openDrawn(diagonal);
	await app.type('p', 'r', keys.enter, keys.enter);
	await enterPath(app, file);
	expect(fs.readFileSync(file, 'utf8')).toMatch(/^<svg/);
	await app.type(keys.enter);
	expect(words(app)).toContain('1 given, 1 pinned.');
	await app.type(keys.enter, keys.down, keys.down, keys.end, 's');
	expect(app.screen).toContain('Solved');
	await app.type(keys.escape);
	expect(words(app)).toContain('1 given, 1 pinned.');
	await app.type('u', 'q');
	expect(words(app)).toContain('0 givens.');
	expect(app.screen).toContain('Throw this design away?');
});

test('the text that is left in the shell brings back the ships, even if they touch, and the givens', async () => {
	const app = await openDrawn(six);
	await app.type('p', keys.down, ' ', keys.tab, 's');
	const again = await open(blank);
	await again.type('o');
	await again.paste(app.exitMessage ?? '');
	expect(words(again)).toContain('A ship bends');
	expect(again.exitMessage).toBeUndefined();
	const file = path.join(scratchFolder(), 'again.txt');
	await again.type('w');
	await enterPath(again, file);
	expect(fs.readFileSync(file, 'utf8')).toBe(
		`${six.replace('\n.', '\n#')}\ngiven: r1c1 r2c1\npinned: r1c1\n`,
	);
});

test('saving or playing a puzzle with several solutions warns that it lacks the ships', async () => {
	const app = await openDrawn(diagonal);
	await app.type('w');
	await enterPath(app, path.join(scratchFolder(), 'mine.txt'));
	expect(words(app)).toContain('To keep your ships too');
	await app.type(keys.enter);
	expect(app.screen).toContain('Ships not saved. Play anyway?');
	await app.type('n', 'i');
	expect(app.exitMessage).toContain(`${diagonal}\np1`);
});

test.each(['q', 'o', keys.escape])('asks before work is thrown away (%j)', async key => {
	const app = await open(blank);
	await app.type('s', key);
	expect(app.screen).toContain('Throw this design away?');
	await app.type('n');
	expect(words(app)).toContain('and 3 submarines');
});
