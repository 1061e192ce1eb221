// A partly solved puzzle: its squares, counters and ruled-out places, with a check of every change.
import {cellOf, columnOf, Grid, rowOf, type Cell, type Line, type Mask} from './grid.js';
import {
	largestSide,
	type Count,
	type Given,
	type Puzzle,
	type Shape,
	type SquareState,
} from './puzzle.js';
import {countBits} from './solver/bits.js';

type KnownState = Exclude<SquareState, 'unknown'>;

/** A change that contradicts a known square or breaks a count. */
export type Clash = {
	readonly cell: Cell;
	readonly from: SquareState;
	readonly to: KnownState;
	/** The line whose count can no longer be right. Without it, the two states exclude each other. */
	readonly line?: Line;
};

/** What is known of each square. It changes in place, so a supposition works on a copy. */
export class Position {
	readonly puzzle: Puzzle;
	readonly grid: Grid;
	readonly #counts: readonly Count[];
	readonly #ships: Mask[];
	readonly #unknown: Mask[];
	readonly #found: number[];
	/** Shapes are rare, so copies share these two until one of them gains a shape. */
	#shapes: ReadonlyMap<Cell, Shape>;
	#middles: readonly Mask[];
	/** For each length and line, the starts that are ruled out. Copies share it in the same way. */
	#ruledOut: readonly Mask[] = [];

	/** A copy of a position, or the empty grid of a puzzle, without even its givens. */
	constructor(source: Puzzle | Position) {
		if (source instanceof Position) {
			this.puzzle = source.puzzle;
			this.grid = source.grid;
			this.#counts = source.#counts;
			this.#ships = source.#ships.slice();
			this.#unknown = source.#unknown.slice();
			this.#found = source.#found.slice();
			this.#shapes = source.#shapes;
			this.#middles = source.#middles;
			this.#ruledOut = source.#ruledOut;
			return;
		}
		this.puzzle = source;
		this.grid = new Grid(source);
		this.#counts = [0, ...source.rowCounts, 0, ...source.columnCounts, 0];
		this.#ships = this.grid.zeros();
		this.#unknown = this.grid.zeros();
		this.#found = this.grid.zeros();
		this.#shapes = new Map();
		this.#middles = this.grid.zeros();
		for (const line of this.grid.lines) this.#unknown[line] = this.grid.whole(line);
	}

	/** The parts whose shape is known. */
	get shapes(): ReadonlyMap<Cell, Shape> {
		return this.#shapes;
	}

	/** How many squares are still unknown. */
	get unknownCount(): number {
		return this.grid.rowLines.reduce((sum, line) => sum + countBits(this.#unknown[line]), 0);
	}

	/** The undecided squares, in reading order. */
	unknownCells(): Cell[] {
		return this.grid.rowLines.flatMap(line => this.grid.cellsOf(line, this.#unknown[line]));
	}

	/** The line's ship parts, shaped or not. */
	ships(line: Line): Mask {
		return this.#ships[line];
	}

	/** The line's undecided squares. */
	unknown(line: Line): Mask {
		return this.#unknown[line];
	}

	/** The line's squares that are not water. */
	open(line: Line): Mask {
		return this.#ships[line] | this.#unknown[line];
	}

	/** The line's parts that are known to be middles. */
	middles(line: Line): Mask {
		return this.#middles[line];
	}

	/** The squares of the line where a ship of this length is known not to start. */
	ruledOut(line: Line, length: number): Mask {
		return this.#ruledOut.length === 0 ? 0 : this.#ruledOut[length * this.grid.lineCount + line];
	}

	/** Remembers that no ship of this length starts at an offset along the line. */
	ruleOut(line: Line, start: number, length: number): void {
		const {lineCount} = this.grid;
		const ruledOut =
			this.#ruledOut.length === 0
				? new Array<Mask>((this.puzzle.fleet[0] + 1) * lineCount).fill(0)
				: this.#ruledOut.slice();
		ruledOut[length * lineCount + line] |= 1 << start;
		this.#ruledOut = ruledOut;
	}

	/** The number that is printed beside the line. */
	count(line: Line): Count {
		return this.#counts[line];
	}

	/** How many of the line's ship squares are known. */
	found(line: Line): number {
		return this.#found[line];
	}

	/** How many of the line's ship squares are still to be found, if it has a count. */
	hidden(line: Line): Count {
		const count = this.#counts[line];
		return count === undefined ? undefined : count - this.#found[line];
	}

	/** The most ship squares that the line's count, if any, lets it gain. */
	room(line: Line): number {
		return (this.#counts[line] ?? largestSide) - this.#found[line];
	}

	/** Whether the square is undecided. */
	isUnknown(cell: Cell): boolean {
		return ((this.#unknown[this.grid.rowLine(rowOf(cell))] >> columnOf(cell)) & 1) === 1;
	}

	/** Whether the square is a ship part, shaped or not. */
	isShip(cell: Cell): boolean {
		return ((this.#ships[this.grid.rowLine(rowOf(cell))] >> columnOf(cell)) & 1) === 1;
	}

	/** All that is known of the square. */
	stateOf(cell: Cell): SquareState {
		if (this.isUnknown(cell)) return 'unknown';
		return this.isShip(cell) ? (this.#shapes.get(cell) ?? 'ship') : 'water';
	}

	/**
	 * Makes a change and verifies it. Unknown may become anything, a shapeless part may gain a shape,
	 * and what is known may be said again; anything else clashes, and is not made. A change that
	 * breaks a count clashes too, but is made, so that the counters show the fault.
	 */
	set(cell: Cell, to: KnownState): Clash | undefined {
		const from = this.stateOf(cell);
		const isShaped = to !== 'water' && to !== 'ship';
		if (from === 'unknown') {
			if (isShaped) this.#giveShape(cell, to);
			const line = this.#decide(cell, to !== 'water');
			return line === undefined ? undefined : {cell, from, to, line};
		}
		if (from === 'ship' && isShaped) this.#giveShape(cell, to);
		else if (from !== to && (to !== 'ship' || from === 'water')) return {cell, from, to};
		return undefined;
	}

	/** Sets the givens in order, up to the first that clashes. */
	setGivens(givens: readonly Given[]): Clash | undefined {
		for (const {square, kind} of givens) {
			const clash = this.set(cellOf(square.row, square.column), kind);
			if (clash) return clash;
		}
		return undefined;
	}

	/** Records an unknown square in both its lines, and returns one whose count that breaks. */
	#decide(cell: Cell, isShip: boolean): Line | undefined {
		const row = this.grid.rowLine(rowOf(cell));
		const column = this.grid.columnLine(columnOf(cell));
		const isRowSound = this.#record(row, 1 << columnOf(cell), isShip);
		const isColumnSound = this.#record(column, 1 << rowOf(cell), isShip);
		if (!isRowSound) return row;
		return isColumnSound ? undefined : column;
	}

	/** Records a square in one line, and says whether the line's count allows it. */
	#record(line: Line, square: Mask, isShip: boolean): boolean {
		this.#unknown[line] ^= square;
		if (!isShip) return (this.hidden(line) ?? 0) <= countBits(this.#unknown[line]);
		this.#ships[line] |= square;
		this.#found[line]++;
		return this.room(line) >= 0;
	}

	/** Records the shape of a part. The shared tables are copied first (copy on write). */
	#giveShape(cell: Cell, shape: Shape): void {
		this.#shapes = new Map(this.#shapes).set(cell, shape);
		if (shape !== 'middle') return;
		const middles = [...this.#middles];
		middles[this.grid.rowLine(rowOf(cell))] |= 1 << columnOf(cell);
		middles[this.grid.columnLine(columnOf(cell))] |= 1 << rowOf(cell);
		this.#middles = middles;
	}
}
