// The colours that the built program leaves in a terminal's cells.
import {expect, test} from 'vitest';
import {environment} from '../program.js';
import {withoutEffects} from './configs.js';
import {keys} from './keys.js';
import type {Terminal} from './pty.js';
import {start} from './start.js';

const {enter, right, down} = keys;
const none = -1;

/** Every cell of the screen by row, with its foreground and background. */
function cellsOf({emulator}: Terminal) {
	return Array.from({length: emulator.rows}, (_, y) =>
		Array.from({length: emulator.cols}, (_, x) => {
			const cell = emulator.buffer.active.getLine(y)?.getCell(x);
			return {text: cell?.getChars() || ' ', colours: [cell?.getFgColor(), cell?.getBgColor()]};
		}),
	);
}

/** The colours of the first cell that shows a character. */
function coloursOf(terminal: Terminal, character: string) {
	return cellsOf(terminal)
		.flat()
		.find(({text}) => text === character)?.colours;
}

test('colours stay on their own cells beside a name in wide characters', async () => {
	const terminal = start(['configs/classic.txt'], {env: withoutEffects()});
	await terminal.sees('what is your name');
	terminal.type(`船長${enter}`);
	await terminal.sees('Player 2');
	expect(coloursOf(terminal, '✓')).toEqual([245, none]);
	expect(coloursOf(terminal, '船')).toEqual([none, none]);

	terminal.type(`海${enter.repeat(14)}0 0${enter}9 9${enter}5 5${right}${down}`);
	await terminal.sees(/船長's turn.*6 6/);
	expect(coloursOf(terminal, '●')).toEqual([231, 17]);
	expect(coloursOf(terminal, '·')).toEqual([117, 25]);
	// Only the squares of the two boards have a background.
	const filled = cellsOf(terminal).map(
		row => row.filter(({colours}) => colours[1] !== none).length,
	);
	expect(filled.filter(count => count > 0)).toEqual(Array(10).fill(60));
});

test.each([
	[{TERM: 'foot'}, 0xd48a10],
	[{TERM: 'xterm-256color', COLORTERM: 'truecolor'}, 0xd48a10],
	[{TERM: 'xterm-256color'}, 172],
	[{TERM: 'unheard-of'}, 3],
])('with %j the accent is colour %i', async (variables, accent) => {
	const terminal = start([], {env: {...environment(), ...variables}});
	await terminal.sees('Two players');
	expect(coloursOf(terminal, '❯')).toEqual([accent, none]);
});
