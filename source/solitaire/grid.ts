// The squares and lines of a puzzle as small numbers, so that a whole line fits in one bit mask.
import type {Size, Square} from '../common/square.js';
import {lowestBit, span} from './solver/bits.js';

/** A square: 32 times its row, plus its column. */
export type Cell = number;
/** A row or a column. Neighbours differ by 1, and an empty line lies beyond each edge. */
export type Line = number;
/** Some squares of a line: bit 0 is its leftmost or topmost. */
export type Mask = number;

/** The cell of a square of the grid. */
export function cellOf(row: number, column: number): Cell {
	return (row << 5) | column;
}

/** The cell's row, counted from 0. */
export function rowOf(cell: Cell): number {
	return cell >> 5;
}

/** The cell's column, counted from 0. */
export function columnOf(cell: Cell): number {
	return cell & 31;
}

/** Converts a cell to the row and column that the rest of the program uses. */
export function squareOf(cell: Cell): Square {
	return {row: rowOf(cell), column: columnOf(cell)};
}

/** The offsets of the mask's squares, in order. */
export function offsetsOf(mask: Mask): number[] {
	const offsets: number[] = [];
	for (let rest = mask; rest !== 0; rest &= rest - 1) offsets.push(lowestBit(rest));
	return offsets;
}

/** The squares just before or after one of these. In the next line, they are the corners. */
export function beside(mask: Mask): Mask {
	return (mask << 1) | (mask >> 1);
}

/**
 * Numbers rows and columns in one sequence of lines: an empty line, the rows, an empty line, the
 * columns, an empty line. So every real line has two neighbours.
 */
export class Grid implements Size {
	readonly rows: number;
	readonly columns: number;
	readonly firstRow: Line = 1;
	readonly firstColumn: Line;
	/** How many lines there are, with the empty ones. */
	readonly lineCount: number;
	readonly rowLines: readonly Line[];
	readonly columnLines: readonly Line[];
	/** The rows, then the columns. */
	readonly lines: readonly Line[];
	readonly #zeros: readonly number[];

	constructor({rows, columns}: Size) {
		this.rows = rows;
		this.columns = columns;
		this.firstColumn = rows + 2;
		this.lineCount = rows + columns + 3;
		this.rowLines = Array.from({length: rows}, (_, row) => this.rowLine(row));
		this.columnLines = Array.from({length: columns}, (_, column) => this.columnLine(column));
		this.lines = [...this.rowLines, ...this.columnLines];
		this.#zeros = Array.from({length: this.lineCount}, () => 0);
	}

	/** The line of a row, counted from 0. */
	rowLine(row: number): Line {
		return this.firstRow + row;
	}

	/** The line of a column, counted from 0. */
	columnLine(column: number): Line {
		return this.firstColumn + column;
	}

	/** Whether the line runs across. */
	isRow(line: Line): boolean {
		return line < this.firstColumn;
	}

	/** The lines that cross this one, by their offset along it. */
	crossing(line: Line): readonly Line[] {
		return this.isRow(line) ? this.columnLines : this.rowLines;
	}

	/** Which row or column the line is, counted from 0. */
	numberOf(line: Line): number {
		return line - (this.isRow(line) ? this.firstRow : this.firstColumn);
	}

	/** All the squares of a line. */
	whole(line: Line): Mask {
		return span(0, this.isRow(line) ? this.columns : this.rows);
	}

	/** The square at an offset along a line. */
	cellAt(line: Line, offset: number): Cell {
		const number = this.numberOf(line);
		return this.isRow(line) ? cellOf(number, offset) : cellOf(offset, number);
	}

	/** How far along a line a square lies, or lies level with. */
	offsetOf(line: Line, cell: Cell): number {
		return this.isRow(line) ? columnOf(cell) : rowOf(cell);
	}

	/** The squares of a mask, or else of the whole line. */
	cellsOf(line: Line, mask: Mask = this.whole(line)): Cell[] {
		return offsetsOf(mask).map(offset => this.cellAt(line, offset));
	}

	/** A 0 for each line, and for the empty lines beyond the edges. */
	zeros(): number[] {
		return this.#zeros.slice();
	}
}
