// Reads the Toronto course's format, in both its spellings: three lines of digits, then the grid.
import type {SquareState} from '../puzzle.js';
import {
	checkRows,
	createPuzzle,
	readCount,
	ReadError,
	readFleetByLength,
	readGridGivens,
	type Located,
	type NamedPuzzle,
	type ReaderOutput,
} from './entry.js';
import {headerLength, readHeadedGrids} from './headed-grids.js';
import {charactersOf, numbersOf, spaced} from './lines.js';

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

/** Whether a header starts at this line. Of more than three lines of numbers, the first are a title. */
function startsHeader(lines: readonly Located[], index: number): boolean {
	if (!isHeaderLine(lines[index])) return false;
	const next = lines.slice(index + 1, index + headerLength + 1).map(isHeaderLine);
	return next[0] && next[1] && !next[2];
}

/** Whether there is a header with a grid below it, which a game config's three numbers never have. */
export function isToronto(lines: readonly Located[]): boolean {
	return lines.some((_, index) => {
		if (!startsHeader(lines, index)) return false;
		const columns = numbersOf(lines[index + 1]).length;
		return lines
			.slice(index + headerLength, index + headerLength + 2)
			.some(
				row =>
					isGridRow(row) &&
					(isWideRow(row) || (row.text.length === columns && !/\s/.test(row.text))),
			);
	});
}

/** One puzzle, from its header to the last row of its grid. */
function readPuzzle(lines: readonly Located[]): NamedPuzzle {
	if (!startsHeader(lines, 0)) {
		throw new ReadError(
			lines[0],
			'a grid needs three lines of digits above it: row counts, column counts and ships',
		);
	}
	const [rowLine, columnLine, fleetLine, ...rows] = lines;
	const rowCounts = numbersOf(rowLine).map(readCount);
	const columnCounts = numbersOf(columnLine).map(readCount);
	const fleet = readFleetByLength(numbersOf(fleetLine));
	const grid = checkRows(rows, charactersOf, {
		rowLine,
		rows: rowCounts.length,
		columns: columnCounts.length,
	});
	const givens = readGridGivens(grid, symbols);
	return {puzzle: createPuzzle({rowCounts, columnCounts, fleet, givens}, rowLine)};
}

/** Reads every puzzle in the lines. */
export function readToronto(lines: readonly Located[]): ReaderOutput {
	return readHeadedGrids(lines, {startsHeader, isCertainRow: isWideRow, isNearlyRow, readPuzzle});
}
