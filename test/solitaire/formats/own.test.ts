// Our own format: what is written reads back, and so do the ways in which people type it.
import fc from 'fast-check';
import {expect, test} from 'vitest';
import {unwrap} from '../../../source/common/result.js';
import {writePuzzle} from '../../../source/solitaire/formats/own/writer.js';
import {readPuzzles} from '../../../source/solitaire/formats/read.js';
import {Puzzle} from '../../../source/solitaire/puzzle.js';
import {anyPuzzles, ownGrid, sample, samples} from './samples.js';

const fleet = 'fleet 4 3 3 2 2 2 1 1 1 1';
const counts = sample.columnCounts.join(' ');
const labels = '1 2 3 4 5 6 7 8 9 10';

function rows(write: (squares: string[], count: unknown, number: number) => string) {
	return ownGrid.map((squares, row) => write(squares, sample.rowCounts[row], row + 1)).join('\n');
}

const onRight = rows((squares, count) => `${squares.join(' ')} ${count}`);
const onLeft = rows((squares, count) => `${count} ${squares.join(' ')}`);
const tight = rows((squares, count) => `${squares.join('')}${count}`);

test('writes the puzzle as a newspaper prints it', () => {
	expect(writePuzzle(sample, 'Sunday')).toBe(`Sunday\n${samples.own}`);
});

test('aligns wide counts and marks missing ones', () => {
	const parts = {rowCounts: [10, undefined], columnCounts: [1, 12], fleet: [1, 2], givens: []};
	expect(writePuzzle(unwrap(Puzzle.create(parts)))).toBe('fleet 2 1\n .  .  10\n .  .   ?\n 1 12');
});

test('any puzzles read back as they were written', () => {
	const titled = fc.tuple(anyPuzzles, fc.constantFrom(undefined, '113', 'Hard, ID p1abcdefgh2'));
	fc.assert(
		fc.property(fc.array(titled, {minLength: 1, maxLength: 3}), written => {
			const text = written.map(([puzzle, title]) => writePuzzle(puzzle, title)).join('\n\n');
			expect(readPuzzles(text).map(unwrap)).toEqual(
				written.map(([puzzle, title]) => ({puzzle, title, isOwnGrid: true})),
			);
		}),
		{numRuns: 500},
	);
});

test.each([
	['no fleet line', [onRight, counts]],
	['counts on the left and on top', [fleet, counts, onLeft]],
	['counts on the right and on top', [counts, onRight]],
	['no spaces', [tight, counts.replaceAll(' ', '')]],
	['no spaces, and counts on top', [counts.replaceAll(' ', ''), tight]],
	['three dots made one sign', [tight.replaceAll('...', '\u2026'), counts]],
	['the fleet below', [onRight, counts, 'Fleet: 1, 1, 1, 1, 2, 2, 2, 3, 3, 4']],
	[
		'a frame',
		['+-----+', rows((squares, count) => `|${squares.join('|')}| ${count}`), '+-----+', counts],
	],
	[
		'numbered lines',
		[labels, rows((squares, count, row) => `${row} ${squares.join(' ')} ${count}`), counts],
	],
	['a heading that looks like a row', ['### 1', onRight, counts]],
	['a rule that looks like water', ['Sunday', '~~~~~~', onRight, counts]],
	['a price right above it', ['4.99', onRight, counts]],
	['a rule of dashes and dots as wide as the grid', ['- . - . - . - . - .', onRight, counts]],
	['a rule of dots as wide as the grid', ['..........', onRight, counts]],
	['a year for a title', ['2026', onRight, counts]],
])('reads a puzzle with %s, alone and among others', (_, lines) => {
	const text = lines.join('\n');
	expect(readPuzzles(text).map(entry => unwrap(entry).puzzle)).toEqual([sample]);
	expect(readPuzzles(`${text}\n\n${text}`).map(entry => unwrap(entry).puzzle)).toEqual([
		sample,
		sample,
	]);
});

test.each([
	['. . . 1\n. . . 0\n. . . 0\n1 0 0', 1, 'the 3 x 3 grid needs a line such as "fleet'],
	[`${fleet}\n${onRight}`, 11, 'a line of column counts must follow the grid'],
	[
		`${rows((squares, count) => `7 ${squares.join(' ')} ${count}`)}\n${counts}`,
		1,
		'a number at each end',
	],
	[`${'... 0\n'.repeat(31)}0 0 0`, 31, 'a grid has at most 30 rows'],
	[
		`fleet 1\n${'.'.repeat(31)} 1\n${'0'.repeat(31)}`,
		1,
		'the grid is 1 x 31, and a side is 1 to 30',
	],
	[`fleet 1\n~~~\n...1\n100`, 2, 'the row has no count'],
	['fleet 1\n_ _ _ 0\n. . . 1\n1 0 0', 2, '"_" is not a square'],
	['fleet 1\n,,,0\n.,.,.,1\n1,0,0', 2, 'the row has 0 squares'],
])('refuses fault %#', (text, line, cause) => {
	expect(readPuzzles(text)).toEqual([
		{ok: false, fault: {line, cause: expect.stringContaining(cause)}},
	]);
});

test('a fleet without a grid, or with its keyword misspelt, gets a warning', () => {
	for (const text of [
		`fleet 2 1\n${samples.own}`,
		`flet 5 4 3 2 2 1 1 1 1\n${onRight}\n${counts}`,
	]) {
		expect(readPuzzles(text)).toMatchObject([{value: {puzzle: sample, warnings: [{line: 1}]}}]);
	}
});

test('of numbers above and below a grid, the counts are those that add up', () => {
	const text = `0612345678\n${onRight}\n${counts}\nThanks`;
	expect(readPuzzles(text)).toMatchObject([{value: {puzzle: sample}}]);
});

test.each([
	'fleet 3 2 1\n# . . . - 3\n. . . . - 0\n. . . . - 1\n. . . . - 2\n2 1 1 2',
	'fleet 3 2 1\n3 - # . . .\n0 - . . . .\n1 - . . . .\n2 - . . . .\n2 1 1 2',
])("a dash beside every row's count is not Boats' water, in layout %#", text => {
	expect(readPuzzles(text)).toMatchObject([
		{value: {puzzle: {columnCounts: [2, 1, 1, 2], givens: [{kind: 'ship', square: {column: 0}}]}}},
	]);
});

test('a grid without a fleet is offered one that matches its counts', () => {
	const grid = [1, 2, 2, 3, 1, 5, 0, 5].map(count => `........ ${count}`).join('\n');
	expect(readPuzzles(`${grid}\n04241422`)).toMatchObject([
		{fault: {cause: expect.stringContaining('"fleet 4 3 3 2 2 2 1 1 1"')}},
	]);
});
