// Reading a drawn fleet, and choosing givens for it.
import {expect, test} from 'vitest';
import {Random} from '../../../source/common/random.js';
import {unwrap} from '../../../source/common/result.js';
import {squareAt} from '../../../source/common/square.js';
import {explain} from '../../../source/solitaire/explain/explain.js';
import {readLayout, writeLayout} from '../../../source/solitaire/formats/own/drawn-layout.js';
import {puzzleId} from '../../../source/solitaire/formats/id.js';
import {puzzleOfDrawing} from '../../../source/solitaire/generator/drawing.js';
import {
	puzzleForLayout,
	type LayoutRequest,
} from '../../../source/solitaire/generator/for-layout.js';
import {layoutRows} from '../../../source/solitaire/layout.js';
import {solve} from '../../../source/solitaire/solver/solve.js';
import {grades} from '../../../source/solitaire/step.js';

const classic =
	'####.....#/........../#..###..#./#.......#./#.#......./.....##.../.........#/.#......../.#..#...../..........';
const small = ['###.', '....', '...#', '#..#'];

function read(text: string) {
	return readLayout(text.replaceAll('/', '\n'));
}

function make(text: string, request: Partial<LayoutRequest>) {
	const drawing = unwrap(read(text));
	const start = unwrap(puzzleOfDrawing(drawing, drawing.pinned));
	const usual = {grade: 'easy', seed: 1, number: 0, taken: new Set<string>()} as const;
	return puzzleForLayout({start, layout: drawing.layout, ...usual, ...request}, () => {});
}

test.each([
	'###./..../...#/#..#',
	'My layout, no. 3/< + > ./. . ~ ./. . . ^/o . . v//Made by A. Setter.',
	'fleet 3 2 1/###. 3/.... 0/...# 1/#..# 2/2 1 1 2',
	'  1 2 3 4/1 # # # ./2 . . . ./3 . . . #/4 # . . #',
	'"#";"#";"#";"."/.;.;.;./.;.;.;#/#;.;.;#/;;;',
	'■ ■ ■ ·/· · · ·/· · · ■/■ · · ■',
	'###.//....//...#//#..#',
	'\u200B\uFF03##./\u2026./\u2026#/#..#',
	'   ┌─────────┐/ 1 │ ◄ ■ ► · │ 3/ 2 │ · · · · │ 0/ 3 │ · · · ▲ │ 1/ 4 │ ● · · ▼ │ 2',
])('reads %s', text => {
	const {layout, size} = unwrap(read(text));
	expect(layoutRows(layout, size)).toEqual(small);
});

test('a last row of water is kept when an editor has made ellipses of its dots', () => {
	expect(unwrap(read('##.##./#.#.#./\u2026\u2026')).size).toEqual({rows: 3, columns: 6});
});

test.each([
	['<><>/....', 1, 'row 1, column 2 is a right end that touches another ship'],
	['..../.oo.', 2, 'row 2, column 2 is a submarine that touches another ship'],
	['<+../....', 1, 'row 1, column 2 is a middle of a ship that is not whole'],
	['SS~~S/~~~~~/#~~#~', 1, '"S" is not a square'],
	['#../.../pinned: r3c1', 3, '"r3c1" is no square of the grid'],
	['#../.../given: B2', 3, '"B2" is no square of the grid'],
	['#.../.../...#', 2, 'the row has 3 squares, but the grid has 4 columns'],
	['#...../....../...', 3, 'the row has 3 squares'],
	['x x x ./. . . ./# . . .', 1, '"x" is not a square'],
	['#.../ships/...#', 2, 'no row of squares'],
	['<... 3/.... 0/.... 1', 1, 'a layout shows every ship'],
	['#,,,/,,#,', 1, 'the grid has no water'],
	['#./..//.#/..', 4, 'a second grid'],
	['Hello', undefined, 'it has no grid'],
	['#../' + '.../'.repeat(30), 31, 'at most 30 rows'],
])('refuses %s', (text, line, cause) => {
	expect(read(text)).toEqual({ok: false, fault: {line, cause: expect.stringContaining(cause)}});
});

test.each([
	['##../..#./....', 'ships touch at row 1, column 2 and row 2, column 3'],
	['###./..#./....', 'a ship bends, or touches another, at row 1, column 3'],
	['..../....', 'no ship is drawn'],
])('%s is read, but makes no puzzle', (text, fault) => {
	expect(puzzleOfDrawing(unwrap(read(text)), [])).toEqual({ok: false, fault});
});

test('any drawing is read back as it was written, with its givens and pins', () => {
	const random = new Random(1);
	for (let tries = 0; tries < 200; tries++) {
		const size = {rows: 1 + random.below(6), columns: 1 + random.below(6)};
		const squares = Array.from({length: size.rows * size.columns}, (_, at) => squareAt(at, size));
		const layout = squares.map((_, index) => index > 0 && random.below(2) === 0);
		const given = squares.filter(() => random.below(4) === 0);
		const drawing = {size, layout, given, pinned: given.filter(() => random.below(2) === 0)};
		expect(readLayout(writeLayout(drawing))).toEqual({ok: true, value: drawing});
	}
});

test('a random drawing that is accepted is the solution of its puzzle', () => {
	const random = new Random(1);
	const size = {rows: 4, columns: 5};
	const outcomes = Array.from({length: 300}, () => {
		const layout = Array.from({length: 20}, () => random.below(5) === 0);
		const squares = layout.map((_, index) => ({row: Math.floor(index / 5), column: index % 5}));
		const puzzle = puzzleOfDrawing({size, layout}, squares);
		if (puzzle.ok) expect(solve(puzzle.value)).toEqual({status: 'unique', solution: layout});
		else expect(puzzle.fault).toMatch(/touch|no ship/);
		return puzzle.ok;
	});
	expect(new Set(outcomes).size).toBe(2);
});

test.each(grades)('makes a puzzle that is %s, with the drawing as its one solution', grade => {
	const {puzzle, rating} = unwrap(make(`${classic}/pinned: r10c10`, {grade}));
	expect(solve(puzzle)).toEqual({status: 'unique', solution: unwrap(read(classic)).layout});
	expect(explain(puzzle)).toMatchObject({grade, rating});
	expect(puzzle.givens).toContainEqual({square: {row: 9, column: 9}, kind: 'water'});
});

test.each([
	['#../...', 'This layout cannot be hard: its counts give too much away. It can be easy.'],
	[
		'#../.../..#/pinned: r1c1',
		'This layout cannot be hard: its counts and pinned givens give too much away. It can be easy.',
	],
	[
		'#../.../..#',
		'No hard puzzle was found for this layout, though another try may find one. It can be easy.',
	],
])('says what is known of a grade that %s did not reach', (text, fault) => {
	expect(make(text, {grade: 'hard'})).toEqual({ok: false, fault});
});

test('gives no puzzle twice, and says when there are no more', () => {
	const taken = new Set<string>();
	for (const number of [0, 1, 2, 3])
		taken.add(puzzleId(unwrap(make('#.', {number, taken})).puzzle));
	expect(make('#.', {taken})).toEqual({
		ok: false,
		fault: 'No further easy puzzle was found for this layout, after 4.',
	});
});
