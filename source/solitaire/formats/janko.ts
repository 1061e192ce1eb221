// Reads janko.at's format as puzzlekit keeps it: size and fleet, column counts, row counts, and the grid.
import {plural} from '../../common/text.js';
import type {Count, SquareState} from '../puzzle.js';
import {
	checkRows,
	createPuzzle,
	readCount,
	ReadError,
	readFleetByLength,
	readGridGivens,
	readNumber,
	type Located,
	type NamedPuzzle,
	type ReaderOutput,
} from './entry.js';
import {headerLength, readHeadedGrids} from './headed-grids.js';
import {cellsOf, spaced} from './lines.js';

const symbols = {
	'-': 'unknown',
	x: 'water',
	o: 'single',
	m: 'middle',
	n: 'top',
	s: 'bottom',
	w: 'left',
	e: 'right',
} as const satisfies Record<string, SquareState>;

/** Whether the line is all squares. */
function isRow(line: Located): boolean {
	return /^[-xomnswe]( [-xomnswe])*$/i.test(spaced(line));
}

/** Whether the line is a row of the grid, perhaps with a typing error in it. */
function isNearlyRow(line: Located): boolean {
	const cells = cellsOf(line);
	return cells.filter(isRow).length * 2 > cells.length;
}

/** Whether a header starts at this line: three or more numbers, two lines of counts, and then a row. */
function startsHeader(lines: readonly Located[], index: number): boolean {
	if (index + headerLength >= lines.length) return false;
	const [first, ...counts] = lines.slice(index, index + headerLength);
	return (
		/^\d+( \d+){2,}$/.test(spaced(first)) &&
		counts.every(line => /^[-?\d ]+$/.test(spaced(line))) &&
		isNearlyRow(lines[index + headerLength])
	);
}

/** Whether a header is followed by a row with a sign that Toronto's format lacks. */
export function isJanko(lines: readonly Located[]): boolean {
	return lines.some(
		(_, index) =>
			startsHeader(lines, index) &&
			lines
				.slice(index + headerLength, index + headerLength + 2)
				.some(row => isRow(row) && /[-xone]/i.test(row.text)),
	);
}

/** Reads a line of counts. `-` or `?` is a missing one. */
function readCounts(line: Located): Count[] {
	return cellsOf(line).map(word => (/^[-?]$/.test(word.text) ? undefined : readCount(word)));
}

/** Reads one puzzle, from its header to the last row of its grid. */
function readPuzzle(lines: readonly Located[]): NamedPuzzle {
	if (!startsHeader(lines, 0)) {
		throw new ReadError(
			lines[0],
			'a grid needs three lines of numbers above it: size and ships, column counts and row counts',
		);
	}
	const [first, columnLine, rowLine, ...rows] = lines;
	const [rowCounts, columnCounts] = [rowLine, columnLine].map(readCounts);
	const grid = checkRows(rows, cellsOf, {
		rowLine,
		rows: rowCounts.length,
		columns: columnCounts.length,
	});
	const givens = readGridGivens(grid, symbols);
	const numbers = cellsOf(first);
	const sides = numbers.slice(0, 2).map(word => readNumber(word, 'a side', 1));
	// The published puzzles are all square, so they do not show which side comes first.
	if (
		![sides, sides.toReversed()].some(
			size => size.join() === `${rows.length},${columnCounts.length}`,
		)
	) {
		throw new ReadError(
			first,
			`the size is given as ${sides.join(' x ')}, but the grid has ${plural(rows.length, 'row')} and ${plural(columnCounts.length, 'column')}`,
		);
	}
	const fleet = readFleetByLength(numbers.slice(2));
	return {puzzle: createPuzzle({rowCounts, columnCounts, fleet, givens}, first)};
}

/** Reads every puzzle in the lines. */
export function readJanko(lines: readonly Located[]): ReaderOutput {
	return readHeadedGrids(lines, {
		startsHeader,
		isNearlyRow,
		// Dashes alone may be a rule under a title.
		isCertainRow: line => isRow(line) && /-.*[a-z]|[a-z].*-/i.test(line.text),
		readPuzzle,
	});
}
