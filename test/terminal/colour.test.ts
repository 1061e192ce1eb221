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
	expect(coloursOf(terminal, '✓')).toEqual([35, none]);
	expect(coloursOf(terminal, '船')).toEqual([none, none]);

	terminal.type(`海${enter.repeat(14)}0 0${enter}9 9${enter}5 5${right}${down}`);
	await terminal.sees(/船長's turn.*6 6/);
	expect(coloursOf(terminal, '○')).toEqual([16, 117]);
	const cells = cellsOf(terminal);
	const banner = cells[0].filter(({colours}) => colours[1] === 24);
	expect(banner.map(({text}) => text).join('')).toBe(' BATTLESHIP ');
	expect(coloursOf(terminal, '·')).toEqual([74, 24]);

	// Below the header, only the inside of a board has a background.
	for (const row of cells.slice(1)) {
		let isInBoard = false;
		for (const {text, colours} of row) {
			if ('│┃'.includes(text)) isInBoard = !isInBoard;
			if (!isInBoard || '│┃'.includes(text)) expect(colours[1]).toBe(none);
		}
	}
});

test.each([
	['alacritty', [231, 24]],
	['foot', [231, 24]],
	['unheard-of', [15, 4]],
])('TERM=%s has colour without COLORTERM', async (TERM, colours) => {
	const terminal = start(['configs/classic.txt'], {env: {...environment(), TERM}});
	await terminal.sees('what is your name');
	expect(coloursOf(terminal, 'B')).toEqual(colours);
});
