// Straight segments of squares: a run of known parts, or a place where a ship may lie.
import {beside, cellOf, columnOf, rowOf} from '../grid.js';
import type {Cell, Grid, Line, Mask} from '../grid.js';
import type {Position} from '../position.js';
import {lowestBit, span, widen} from '../solver/bits.js';
import {changedCell, changesIn, newState, type Change} from './change.js';

/** Neighbouring squares of one line. A segment of one square is said to lie in its row. */
export class Segment {
	readonly top: number;
	readonly left: number;
	readonly bottom: number;
	readonly right: number;

	constructor(
		grid: Grid,
		readonly line: Line,
		readonly start: number,
		readonly length: number,
	) {
		const isAcross = grid.isRow(line);
		const number = grid.numberOf(line);
		this.top = isAcross ? number : start;
		this.left = isAcross ? start : number;
		this.bottom = isAcross ? number : start + length - 1;
		this.right = isAcross ? start + length - 1 : number;
	}

	/** The place that a change rules out. */
	static excludedBy(grid: Grid, change: Change): Segment {
		return new Segment(grid, -change >> 10, (-change >> 5) & 31, -change & 31);
	}

	/** The change that rules out a ship on exactly these squares. */
	get exclusion(): Change {
		return -((this.line << 10) | (this.start << 5) | this.length);
	}

	/** Its squares within its line. */
	get mask(): Mask {
		return span(this.start, this.length);
	}

	/** Its leftmost or topmost square. */
	get first(): Cell {
		return cellOf(this.top, this.left);
	}

	/** Whether both are the same squares. */
	equals(other: Segment): boolean {
		return this.line === other.line && this.start === other.start && this.length === other.length;
	}

	/** Whether a square of each is at most so many moves of a king from one of the other. */
	isWithin(distance: number, other: Segment): boolean {
		return (
			this.top <= other.bottom + distance &&
			other.top <= this.bottom + distance &&
			this.left <= other.right + distance &&
			other.left <= this.right + distance
		);
	}

	/** Whether they overlap or touch, even at a corner. */
	touches(other: Segment): boolean {
		return this.isWithin(1, other);
	}

	/** Whether a ship here makes the change, by covering or by bordering its square. */
	makes(change: Change): boolean {
		const row = rowOf(changedCell(change));
		const column = columnOf(changedCell(change));
		const distance = Math.max(
			this.top - row,
			row - this.bottom,
			this.left - column,
			column - this.right,
		);
		return distance === (newState(change) === 'ship' ? 0 : 1);
	}

	/** What a whole ship here would change: its own squares, and water all round. */
	changes(position: Position): Change[] {
		const {grid} = position;
		const {line, mask} = this;
		const wide = widen(mask);
		return [
			...changesIn(grid, line - 1, 0, wide & position.open(line - 1)),
			...changesIn(grid, line, mask & ~position.ships(line), wide & ~mask & position.open(line)),
			...changesIn(grid, line + 1, 0, wide & position.open(line + 1)),
		];
	}
}

/** Every square of the segments, once. */
export function cellsOfSegments(grid: Grid, segments: readonly Segment[]): Cell[] {
	return [...new Set(segments.flatMap(({line, mask}) => grid.cellsOf(line, mask)))];
}

/** The water that a part at this square would put on unknown squares at its corners. */
export function cornersOf(position: Position, cell: Cell): Change[] {
	const {grid} = position;
	const row = grid.rowLine(rowOf(cell));
	const corners = beside(1 << columnOf(cell));
	return [row - 1, row + 1].flatMap(line =>
		changesIn(grid, line, 0, corners & position.unknown(line)),
	);
}

/** The parts that join up with a square along one line, the square itself counted as a part. */
function runAlong(position: Position, line: Line, offset: number): Segment {
	const gaps = ~(position.ships(line) | (1 << offset));
	const start = 32 - Math.clz32(gaps & span(0, offset));
	return new Segment(position.grid, line, start, lowestBit(gaps >> start));
}

/** The run of parts that the square belongs to, or would belong to as a part. */
export function runThrough(position: Position, cell: Cell): Segment {
	const {grid} = position;
	const across = runAlong(position, grid.rowLine(rowOf(cell)), columnOf(cell));
	if (across.length > 1) return across;
	const down = runAlong(position, grid.columnLine(columnOf(cell)), rowOf(cell));
	return down.length > 1 ? down : across;
}

/** The squares that a run could grow into. A finished ship has none. */
export function extensionsOf(position: Position, {line, start, length, mask}: Segment): Cell[] {
	const {grid} = position;
	const extensions: Cell[] = [];
	const ends = widen(mask) & ~mask & position.open(line);
	for (let rest = ends; rest !== 0; rest &= rest - 1)
		extensions.push(grid.cellAt(line, lowestBit(rest)));
	if (length === 1) {
		if ((position.open(line - 1) & mask) !== 0) extensions.push(grid.cellAt(line - 1, start));
		if ((position.open(line + 1) & mask) !== 0) extensions.push(grid.cellAt(line + 1, start));
	}
	return extensions;
}
