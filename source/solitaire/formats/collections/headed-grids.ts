// Splits a file into puzzles that are three header lines and then a grid, as Toronto's and janko.at's are.
import type {Size} from '../../../common/square.js';
import {plural} from '../../../common/text.js';
import type {Given, Puzzle, SquareState} from '../../puzzle.js';
import {
	checkHeight,
	checkWidth,
	ReadError,
	readGridGivens,
	tryRead,
	type Located,
	type ReaderOutput,
} from '../entry.js';
import {titleIn} from '../notes.js';

const headerLength = 3;

export type HeadedFormat = {
	/** What the header holds, for the fault of a grid that has none. */
	readonly header: string;
	/** The places of the two lines of counts in the header, from 0. */
	readonly countLines: Size;
	readonly symbols: Readonly<Record<string, SquareState>>;
	readonly countsOf: (line: Located) => Located[];
	readonly squaresOf: (row: Located) => Located[];
	/** Whether the line can stand at this place in a header. */
	readonly isHeaderLine: (line: Located, place: number) => boolean;
	/** Whether the line, right below a header with this many columns, shows the format. */
	readonly showsFormat: (line: Located, columns: number) => boolean;
	/** Whether the line can be nothing but a row, even with no header above it. */
	readonly isCertainRow: (line: Located) => boolean;
	/** Whether the line continues a grid, perhaps with a typing error in it. */
	readonly isNearlyRow: (line: Located) => boolean;
	readonly readPuzzle: (header: readonly Located[], givens: Given[]) => Puzzle;
};

/** The size that a header at this line counts, if one is there. Numbers above its three lines are a title. */
function headerAt(
	lines: readonly Located[],
	index: number,
	format: HeadedFormat,
): Size | undefined {
	const header = lines.slice(index, index + headerLength);
	const row = lines.at(index + headerLength);
	if (!row || !header.every(format.isHeaderLine)) return undefined;
	if (!format.isNearlyRow(row) || format.isHeaderLine(row, 0)) return undefined;
	const {rows, columns} = format.countLines;
	return {
		rows: format.countsOf(header[rows]).length,
		columns: format.countsOf(header[columns]).length,
	};
}

/** Whether there is a header with a grid below it, which a game config's three numbers never have. */
export function hasHeadedGrid(lines: readonly Located[], format: HeadedFormat): boolean {
	return lines.some((_, index) => {
		const size = headerAt(lines, index, format);
		const start = index + headerLength;
		return size && lines.slice(start, start + 2).some(row => format.showsFormat(row, size.columns));
	});
}

/** Reads one puzzle, from its header to the last row of its grid. `size` is what the header counts. */
function readPuzzle(
	lines: readonly Located[],
	size: Size | undefined,
	format: HeadedFormat,
): Puzzle {
	if (!size) throw new ReadError(lines[0], `a grid needs three lines of ${format.header}`);
	const rows = lines.slice(headerLength);
	checkHeight(rows);
	const grid = rows.map(format.squaresOf);
	for (const [index, row] of rows.entries()) checkWidth(row, grid[index].length, size.columns);
	if (rows.length !== size.rows) {
		throw new ReadError(
			lines[format.countLines.rows],
			`there are ${plural(size.rows, 'row count')}, but the grid has ${plural(rows.length, 'row')}`,
		);
	}
	return format.readPuzzle(lines.slice(0, headerLength), readGridGivens(grid, format.symbols));
}

/** Where the puzzle that starts at `start` ends. Past its last row, a rule or a line of another width is a note. */
function endOf(
	lines: readonly Located[],
	start: number,
	size: Size | undefined,
	format: HeadedFormat,
): number {
	let end = start + (size ? headerLength : 1);
	for (
		;
		end < lines.length && format.isNearlyRow(lines[end]) && !headerAt(lines, end, format);
		end++
	) {
		if (!size || end < start + headerLength + size.rows) continue;
		if (!/\w/.test(lines[end].text) || format.squaresOf(lines[end]).length !== size.columns) break;
	}
	return end;
}

/** Reads every puzzle in the lines. A grid under a damaged header is a fault, but one stray row is a note. */
export function* readHeadedGrids(lines: readonly Located[], format: HeadedFormat): ReaderOutput {
	let above: Located[] = [];
	for (let start = 0, end = 0; start < lines.length; start = end) {
		const size = headerAt(lines, start, format);
		end = size || format.isCertainRow(lines[start]) ? endOf(lines, start, size, format) : start + 1;
		if (end === start + 1) {
			above.push(lines[start]);
			continue;
		}
		yield* above;
		yield tryRead(() => ({
			title: titleIn(above),
			puzzle: readPuzzle(lines.slice(start, end), size, format),
		}));
		above = [];
	}
	yield* above;
}
