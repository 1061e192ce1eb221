// The look of a puzzle's squares: that they can be counted, and told apart.
import {stripVTControlCharacters} from 'node:util';
import {expect, test} from 'vitest';
import {squareAt} from '../../../source/common/square.js';
import {Attempt} from '../../../source/solitaire/play/attempt.js';
import {schemes} from '../../../source/storage/settings/settings.js';
import {fitGrid} from '../../../source/ui/components/grid/fit.js';
import {GridLines} from '../../../source/ui/components/grid/lines.js';
import {makeTheme, type Theme} from '../../../source/ui/components/theme.js';
import {puzzleLabelling} from '../../../source/ui/puzzle/grid/puzzle-layout.js';
import type {Highlights} from '../../../source/solitaire/play/message.js';
import {PuzzlePainter} from '../../../source/ui/puzzle/grid/puzzle-painter.js';
import {drawn} from '../../solitaire/deductions/drawn.js';

const start = (text: string) => Attempt.start(drawn(text));

/** The number of each square's background among 256 colours, in reading order. */
function backgrounds(attempt: Attempt, highlights: Highlights, theme: Theme) {
	const painter = new PuzzlePainter(attempt, highlights, theme);
	return attempt.marks.map((_, index) => {
		const {tone} = painter.tileAt(squareAt(index, attempt.puzzle));
		return /48;5;(\d+)/.exec(theme.paint[tone](' '))?.[1];
	});
}

test.each(schemes)('in the %s scheme, the chequer and a highlight keep squares apart', scheme => {
	const attempt = start('fleet 1 / ..~~..~~ ? / ? ? ? ? ? ? ? ?');
	const basis = [4, 5, 6, 7].map(column => ({row: 0, column}));
	const colours = backgrounds(attempt, {basis}, makeTheme('indexed', false, scheme));
	expect(new Set(colours).size).toBe(8);
});

test('only a part whose shape is known has an outline', () => {
	const painter = new PuzzlePainter(
		start('fleet 2 1 1 / #.o.<. ? / ? ? ? ? ? ?'),
		{},
		makeTheme('indexed', false),
	);
	const closed = {up: false, down: false, left: false, right: false};
	expect([0, 2, 4].map(column => painter.tileAt({row: 0, column}).hull)).toEqual([
		undefined,
		closed,
		{...closed, right: true},
	]);
});

test.each([7, 10, 13])('without colour the grid is ruled, in %i lines', height => {
	const theme = makeTheme('none', false);
	const attempt = start('fleet 2 / ... ? / ..~ ? / ... ? / ? ? ?');
	const basis = [0, 1, 2].map(column => ({row: 1, column}));
	const painter = new PuzzlePainter(attempt, {basis}, theme);
	const fit = fitGrid(attempt.puzzle, {width: 40, height}, puzzleLabelling);
	const picture = {fit, title: '', tileAt: painter.tileAt.bind(painter)};
	const grid = new GridLines(picture, {row: 0, column: 0}, theme);
	const lines = Array.from({length: fit.height}, (_, y) => grid.lineAt(y));
	expect(stripVTControlCharacters(`\n${lines.join('\n')}\n`)).toMatchSnapshot();
});
