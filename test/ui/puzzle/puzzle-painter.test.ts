// The look of a puzzle's squares: that they can be counted, and told apart.
import {stripVTControlCharacters} from 'node:util';
import {expect, test} from 'vitest';
import {Attempt} from '../../../source/solitaire/play/attempt.js';
import {fitGrid} from '../../../source/ui/components/grid/fit.js';
import {GridLines} from '../../../source/ui/components/grid/lines.js';
import {makeTheme} from '../../../source/ui/components/theme.js';
import {puzzleLabelling} from '../../../source/ui/puzzle/grid/puzzle-layout.js';
import {PuzzlePainter} from '../../../source/ui/puzzle/grid/puzzle-painter.js';
import {drawn} from '../../solitaire/deductions/drawn.js';

const start = (text: string) => Attempt.start(drawn(text));

test.each([7, 10, 13])('without colour each square has a sign, in %i lines', height => {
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
