// The legal places of the ships that are left.
import {beside, columnOf, rowOf} from '../../grid.js';
import type {Cell, Line, Mask} from '../../grid.js';
import type {Position} from '../../position.js';
import {countBits, lowestBit, span, startsOver} from '../../solver/bits.js';
import type {RemainingShips} from './remaining-ships.js';
import {Segment} from '../segment.js';

/** Those of the lines that can take another ship square, as a mask of a line that crosses them. */
function withRoom(position: Position, lines: readonly Line[]): Mask {
	let mask = 0;
	for (let offset = 0; offset < lines.length; offset++) {
		if (position.room(lines[offset]) > 0) mask |= 1 << offset;
	}
	return mask;
}

/**
 * Where each unfinished ship fits: on no water, touching no other part, ending on no middle, and
 * within the counts of the lines that it lies in. Places that are ruled out are left out.
 */
export class Places {
	readonly #position: Position;
	readonly #lengths: readonly number[];
	/** For each of the lengths, and each line, where such a ship may start. */
	readonly #starts: Mask[][];
	/** For each line, the squares that some ship along it may cover. */
	readonly #covered: Mask[];

	constructor(position: Position, {lengths, finished}: RemainingShips) {
		const {grid} = position;
		this.#position = position;
		this.#lengths = lengths;
		this.#starts = lengths.map(() => grid.zeros());
		this.#covered = grid.zeros();
		const columnsWithRoom = withRoom(position, grid.columnLines);
		const rowsWithRoom = withRoom(position, grid.rowLines);
		for (const line of grid.lines) {
			const affordable =
				position.unknown(line) & (grid.isRow(line) ? columnsWithRoom : rowsWithRoom);
			const near = position.ships(line - 1) | position.ships(line + 1);
			const free = (position.ships(line) | affordable) & ~finished[line] & ~near & ~beside(near);
			if (free !== 0) this.#readLine(line, free);
		}
	}

	/** How many places a ship of this length has. */
	countOf(length: number): number {
		let count = 0;
		for (const starts of this.#starts[this.#lengths.indexOf(length)]) count += countBits(starts);
		return count;
	}

	/** Whether a ship that is left fits on exactly these squares. */
	has({line, start, length}: Segment): boolean {
		const index = this.#lengths.indexOf(length);
		return index >= 0 && ((this.#starts[index][line] >> start) & 1) === 1;
	}

	/** The places of a length of which a ship is left. */
	ofLength(length: number): Segment[] {
		const places: Segment[] = [];
		const starts = this.#starts[this.#lengths.indexOf(length)];
		for (const line of this.#position.grid.lines) this.#list(places, line, starts[line], length);
		return places;
	}

	/** The places, of any length, that cover a square. */
	through(cell: Cell): Segment[] {
		const {grid} = this.#position;
		const row = grid.rowLine(rowOf(cell));
		const column = grid.columnLine(columnOf(cell));
		const places: Segment[] = [];
		for (let index = 0; index < this.#lengths.length; index++) {
			const length = this.#lengths[index];
			const starts = this.#starts[index];
			this.#list(places, row, starts[row] & startsOver(columnOf(cell), length), length);
			this.#list(places, column, starts[column] & startsOver(rowOf(cell), length), length);
		}
		return places;
	}

	/** The unknown squares of a row that no place covers, in either direction. */
	uncovered(row: Line): Mask {
		const {grid} = this.#position;
		const inColumn = 1 << grid.numberOf(row);
		let uncovered = this.#position.unknown(row) & ~this.#covered[row];
		for (let rest = uncovered; rest !== 0; rest &= rest - 1) {
			if ((this.#covered[grid.columnLine(lowestBit(rest))] & inColumn) !== 0)
				uncovered ^= rest & -rest;
		}
		return uncovered;
	}

	/** Adds a place for each of the starts. */
	#list(places: Segment[], line: Line, starts: Mask, length: number): void {
		for (let rest = starts; rest !== 0; rest &= rest - 1) {
			places.push(new Segment(this.#position.grid, line, lowestBit(rest), length));
		}
	}

	/** Finds the places along one line, given the squares that a ship along it may use. */
	#readLine(line: Line, free: Mask): void {
		const position = this.#position;
		const ships = position.ships(line);
		const middles = position.middles(line);
		const room = position.room(line);
		let fitting = free & ~(ships << 1) & ~middles;
		let fitted = 1;
		for (let index = this.#lengths.length - 1; index >= 0; index--) {
			const length = this.#lengths[index];
			if (length === 1 && !position.grid.isRow(line)) continue;
			for (; fitted < length; fitted++) fitting &= free >> fitted;
			let starts = fitting & ~(ships >> length) & ~(middles >> (length - 1));
			starts &= ~position.ruledOut(line, length);
			for (let rest = length > room ? starts : 0; rest !== 0; rest &= rest - 1) {
				if (countBits(span(lowestBit(rest), length) & ~ships) > room) starts ^= rest & -rest;
			}
			this.#starts[index][line] = starts;
			for (let step = 0; step < length; step++) this.#covered[line] |= starts << step;
		}
	}
}
