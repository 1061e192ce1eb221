// The look of a puzzle's squares and counts: that each state can be told from every other.
import {stripVTControlCharacters} from 'node:util';
import {expect, test} from 'vitest';
import {Attempt} from '../../../source/solitaire/play/attempt.js';
import type {Highlights} from '../../../source/solitaire/play/message.js';
import {drawTile, joinCells, type ScreenCell} from '../../../source/ui/components/grid/tile.js';
import {makeTheme, type Theme} from '../../../source/ui/components/theme.js';
import type {Room} from '../../../source/ui/components/use-room.js';
import {PuzzlePainter} from '../../../source/ui/puzzle/grid/puzzle-painter.js';
import {
	puzzleTile,
	type PuzzleSquare,
	type Role,
} from '../../../source/ui/puzzle/grid/puzzle-tile.js';
import {drawn} from '../../solitaire/deductions/drawn.js';

const usual = {width: 4, height: 2};
const sizes = [{width: 3, height: 1}, usual, {width: 7, height: 3}];
const roles: Role[] = ['own', 'given', 'obvious', 'supposed', 'decided', 'wrong', 'clash', 'run'];
const closed = {up: false, down: false, left: false, right: false};
const shapes: Omit<PuzzleSquare, 'role'>[] = [
	{shape: 'water'},
	{shape: 'ship'},
	{shape: 'single', joins: closed},
	{shape: 'middle', joins: {...closed, left: true, right: true}},
	{shape: 'top', joins: {...closed, down: true}},
	{shape: 'bottom', joins: {...closed, up: true}},
	{shape: 'left', joins: {...closed, right: true}},
	{shape: 'right', joins: {...closed, left: true}},
];
const squares: PuzzleSquare[] = [
	{shape: 'unknown', role: 'own'},
	{shape: 'unknown', role: 'own', isBasis: true},
	...roles.flatMap(role => shapes.map(shape => ({...shape, role}))),
];

/** The styled lines of a square. */
function picture(square: PuzzleSquare, size: Room, theme: Theme): string {
	return Array.from({length: size.height}, (_, y) => {
		const line: ScreenCell[] = [];
		drawTile(line, puzzleTile(square, size, theme), size, y, theme);
		expect(line).toHaveLength(size.width);
		return joinCells(line);
	}).join('\n');
}

test.each(sizes)('every state has a picture of its own at %o', size => {
	const theme = makeTheme('full', false);
	expect(new Set(squares.map(square => picture(square, size, theme))).size).toBe(squares.length);
});

test.each(sizes)(
	'without colour, and in ASCII, the characters alone tell them apart at %o',
	size => {
		for (const theme of [makeTheme('none', false), makeTheme('full', true)]) {
			const texts = squares.map(square => stripVTControlCharacters(picture(square, size, theme)));
			expect(new Set(texts).size).toBe(squares.length);
			if (theme.isAscii) expect(texts.join('')).toMatch(/^[\n -~]*$/);
		}
	},
);

test.each(sizes)('in ASCII every part fills its square, unlike water, at %o', size => {
	const theme = makeTheme('full', true);
	for (const shape of shapes) {
		const {hull} = puzzleTile({...shape, role: 'own'}, size, theme);
		expect(hull?.colour).toBe(shape.shape === 'water' ? undefined : 'hull');
	}
});

test('without colour, a supposed hull is as solid as any other', () => {
	const [part] = shapes.filter(({joins, shape}) => joins && shape === 'middle');
	const {hull} = puzzleTile({...part, role: 'supposed'}, usual, makeTheme('none', false));
	expect(hull?.colour).toBe('hull');
});

test('without colour, no piece of a hull is dim', () => {
	for (const square of squares.filter(({joins}) => joins))
		expect(picture(square, usual, makeTheme('none', false))).not.toContain('\u001B[2m');
});

const attempt = Attempt.start(drawn('fleet 2 / ... 2 / ... 0 / ... 0 / 1 1 0'));
const painted = (highlights: Highlights) =>
	new PuzzlePainter(attempt, highlights, makeTheme('full', false));
const row = [0, 1, 2].map(column => ({row: 0, column}));

test('a hint about a row lights its label, and repaints none of its squares', () => {
	const [plain, lit] = [painted({}), painted({basis: row})];
	expect([lit.isLit('row', 0), lit.isLit('row', 1), lit.isLit('column', 0)]).toEqual([
		true,
		false,
		false,
	]);
	for (const square of row) expect(lit.tileAt(square, usual)).toEqual(plain.tileAt(square, usual));
});

test('what a hint decides is drawn in the accent, and is not yet counted', () => {
	const decided = row.map(
		square => ({square, state: square.column < 2 ? 'ship' : 'water'}) as const,
	);
	const painter = painted({decided});
	expect(row.map(square => painter.tileAt(square, usual))).toMatchObject([
		{hull: {colour: 'accent', joins: {left: false, right: true}}},
		{hull: {colour: 'accent', joins: {left: true, right: false}}},
		{ink: 'accent'},
	]);
	expect(painter.countOf('row', 0)).toBe(painted({}).countOf('row', 0));
});
