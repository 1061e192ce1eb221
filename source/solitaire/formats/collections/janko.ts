// Reads janko.at's format as puzzlekit keeps it: size and fleet, column counts, row counts, and the grid.
import {plural} from '../../../common/text.js';
import type {Count, Given, Puzzle, SquareState} from '../../puzzle.js';
import {
	createPuzzle,
	readCount,
	ReadError,
	readFleetByLength,
	readNumber,
	type Located,
} from '../entry.js';
import type {HeadedFormat} from './headed-grids.js';
import {cellsOf, spaced} from '../lines.js';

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

/** Reads a line of counts. `-` or `?` is a missing one. */
function readCounts(line: Located): Count[] {
	return cellsOf(line).map(word => (/^[-?]$/.test(word.text) ? undefined : readCount(word)));
}

/** Reads the header, and makes the puzzle. */
function readPuzzle([first, columnLine, rowLine]: readonly Located[], givens: Given[]): Puzzle {
	const [rowCounts, columnCounts] = [rowLine, columnLine].map(readCounts);
	const [rows, columns] = [rowCounts.length, columnCounts.length];
	const numbers = cellsOf(first);
	const sides = numbers.slice(0, 2).map(word => readNumber(word, 'a side', 1));
	// The published puzzles are all square, so they do not show which side comes first.
	if (![`${rows},${columns}`, `${columns},${rows}`].includes(sides.join())) {
		throw new ReadError(
			first,
			`the size is given as ${sides.join(' x ')}, but the grid has ${plural(rows, 'row')} and ${plural(columns, 'column')}`,
		);
	}
	const fleet = readFleetByLength(numbers.slice(2));
	return createPuzzle({rowCounts, columnCounts, fleet, givens}, first);
}

export const janko: HeadedFormat = {
	header: 'numbers above it: size and ships, column counts and row counts',
	countLines: {rows: 2, columns: 1},
	symbols,
	countsOf: cellsOf,
	squaresOf: cellsOf,
	isHeaderLine: (line, place) =>
		(place === 0 ? /^\d+( \d+){2,}$/ : /^[-?\d ]+$/).test(spaced(line)),
	// These are the signs that Toronto's format lacks.
	showsFormat: line => isRow(line) && /[-xone]/i.test(line.text),
	// Dashes alone may be a rule under a title.
	isCertainRow: line => isRow(line) && /-.*[a-z]|[a-z].*-/i.test(line.text),
	isNearlyRow,
	readPuzzle,
};
