// Reads the Toronto course's format, in both its spellings: three lines of digits, then the grid.
import type {Given, Puzzle, SquareState} from '../../puzzle.js';
import {createPuzzle, readCount, readFleetByLength, type Located} from '../entry.js';
import type {HeadedFormat} from './headed-grids.js';
import {charactersOf, numbersOf, spaced} from '../lines.js';

const symbols = {
	0: 'unknown',
	'.': 'water',
	W: 'water',
	S: 'single',
	M: 'middle',
	'^': 'top',
	T: 'top',
	v: 'bottom',
	B: 'bottom',
	'<': 'left',
	L: 'left',
	'>': 'right',
	R: 'right',
} as const satisfies Record<string, SquareState>;
const squarePattern = /[0.WSM^TvB<L>R]/gi;

/** Whether the line is all squares. */
function isGridRow(line: Located): boolean {
	return spaced(line).replace(squarePattern, '').trim() === '';
}

/** Whether the line can be nothing but a row of this format. */
function isWideRow(line: Located): boolean {
	return isGridRow(line) && line.text.replace(/[^0]/g, '').length >= 3;
}

/** Whether the line is a row of the grid, perhaps with a typing error in it. */
function isNearlyRow(line: Located): boolean {
	const squares = spaced(line).replaceAll(' ', '');
	const strays = squares.replace(squarePattern, '').length;
	return strays === 0 || (squares.includes('0') && strays * 4 < squares.length);
}

/** Whether the line is numbers that are not all 0, as in a header, perhaps with a typing error among them. */
function isHeaderLine(line: Located): boolean {
	const text = spaced(line);
	const strays = text.replace(/[\d ]/g, '').length;
	return /[1-9]/.test(text) && strays <= (text.length > 3 && !text.includes(' ') ? 1 : 0);
}

/** Reads the header, and makes the puzzle. */
function readPuzzle([rowLine, columnLine, fleetLine]: readonly Located[], givens: Given[]): Puzzle {
	const [rowCounts, columnCounts] = [rowLine, columnLine].map(line =>
		numbersOf(line).map(readCount),
	);
	const fleet = readFleetByLength(numbersOf(fleetLine));
	return createPuzzle({rowCounts, columnCounts, fleet, givens}, rowLine);
}

export const toronto: HeadedFormat = {
	header: 'digits above it: row counts, column counts and ships',
	countLines: {rows: 0, columns: 1},
	symbols,
	countsOf: numbersOf,
	squaresOf: charactersOf,
	isHeaderLine,
	showsFormat: (line, columns) =>
		isWideRow(line) || (isGridRow(line) && line.text.length === columns && !/\s/.test(line.text)),
	isCertainRow: isWideRow,
	isNearlyRow,
	readPuzzle,
};
