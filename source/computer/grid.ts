// The board's geometry in plain numbers, for the speed that weighing every position needs.
import type {Size} from '../engine/square.js';

/** A square's place in reading order. */
export type Cell = number;

/** Where a ship might lie: twice its first cell, plus 1 if it is vertical. */
export type Berth = number;

/** The berth that starts at a cell. */
export function berthAt(start: Cell, isVertical: boolean): Berth {
	return start * 2 + (isVertical ? 1 : 0);
}

/** A berth's leftmost or topmost cell. */
export function startOf(berth: Berth): Cell {
	return berth >> 1;
}

/** Whether a berth runs down a column. */
export function isVertical(berth: Berth): boolean {
	return (berth & 1) === 1;
}

/** The rows and columns of a rectangle's outermost cells. */
export type Box = {
	readonly top: number;
	readonly bottom: number;
	readonly left: number;
	readonly right: number;
};

/** A board's cells. Its maps are plain arrays, which are quicker to make than typed ones. */
export class Grid {
	readonly rows: number;
	readonly columns: number;
	readonly area: number;

	constructor({rows, columns}: Size) {
		this.rows = rows;
		this.columns = columns;
		this.area = rows * columns;
	}

	/** A map with one value in every cell. */
	mapOf(value: number): number[] {
		return new Array<number>(this.area).fill(value);
	}

	/** How far apart a berth's cells are. */
	stepOf(berth: Berth): number {
		return isVertical(berth) ? this.columns : 1;
	}

	/** The cells of a ship, from its start. */
	cellsOf(berth: Berth, size: number): Cell[] {
		const cells: Cell[] = [];
		for (let part = 0; part < size; part++) cells.push(startOf(berth) + part * this.stepOf(berth));
		return cells;
	}

	/** Adds to a map under a ship. */
	add(map: number[], berth: Berth, size: number, amount: number): void {
		const step = this.stepOf(berth);
		for (let part = 0, cell = startOf(berth); part < size; part++, cell += step) {
			map[cell] += amount;
		}
	}

	/** The total of a map under a ship. */
	sum(map: readonly number[], berth: Berth, size: number): number {
		const step = this.stepOf(berth);
		let total = 0;
		for (let part = 0, cell = startOf(berth); part < size; part++, cell += step) total += map[cell];
		return total;
	}

	/** How many of the berths cross each cell. */
	crossings(berths: readonly Berth[], size: number): number[] {
		const counts = this.mapOf(0);
		for (const berth of berths) this.add(counts, berth, size, 1);
		return counts;
	}

	/** A ship and `margin` cells all round it, as far as the board goes. */
	boxOf(berth: Berth, size: number, margin: number): Box {
		const row = Math.floor(startOf(berth) / this.columns);
		const column = startOf(berth) - row * this.columns;
		return {
			top: Math.max(0, row - margin),
			bottom: Math.min(this.rows - 1, row + (isVertical(berth) ? size - 1 : 0) + margin),
			left: Math.max(0, column - margin),
			right: Math.min(this.columns - 1, column + (isVertical(berth) ? 0 : size - 1) + margin),
		};
	}

	/** Every berth on the board that crosses a cell. A ship of size 1 counts as horizontal. */
	berthsThrough(cell: Cell, size: number): Berth[] {
		const row = Math.floor(cell / this.columns);
		const column = cell - row * this.columns;
		const berths: Berth[] = [];
		for (let back = 0; back < size; back++) {
			if (back <= column && column - back + size <= this.columns) {
				berths.push(berthAt(cell - back, false));
			}
			if (size > 1 && back <= row && row - back + size <= this.rows) {
				berths.push(berthAt(cell - back * this.columns, true));
			}
		}
		return berths;
	}
}
