// The solver's state: the known squares, and the candidates left for each length of ship, as bit masks.
import {Grid} from '../grid.js';
import type {Layout, Puzzle} from '../puzzle.js';
import {countBits, lowestBit, span, widen} from './bits.js';

/** The count of a line for which the puzzle gives none. */
export const noCount = -1;

/** A position that a ship may have. `type` is the index of its length in `SolverState.lengths`. */
export type Candidate = {readonly type: number; readonly line: number; readonly start: number};

/** What is known of each line of a grid. Every square is kept twice, in its row and in its column. */
export class SolverState extends Grid {
	/** The different lengths in the fleet, longest first. */
	readonly lengths: readonly number[];
	readonly counts: Int32Array;
	/** All mutable data in one array, so that one copy saves it. The arrays below are views of it. */
	readonly #data: Int32Array;
	/** By line: the squares that are not known to be water. */
	readonly open: Int32Array;
	/** By line: the squares that are known to be ship. */
	readonly ship: Int32Array;
	/** By line: the squares of ships that are placed. */
	readonly placed: Int32Array;
	/** By type: the ships that are not placed yet. */
	readonly shipsLeft: Int32Array;
	/** By type, then line: the squares at which such a ship may start. Submarines lie along rows. */
	readonly starts: Int32Array;
	/** Goes up with every square that is decided and every ship that is placed. */
	changes = 0;
	/** Set by a mark that contradicts what is known. */
	isContradictory = false;

	constructor(readonly puzzle: Puzzle) {
		super(puzzle);
		const {fleet, rowCounts, columnCounts} = puzzle;
		const lines = this.lineCount;
		this.lengths = [...new Set(fleet)];
		const types = this.lengths.length;
		this.counts = new Int32Array(lines);
		this.#data = new Int32Array((3 + types) * lines + types);
		this.open = this.#data.subarray(0, lines);
		this.ship = this.#data.subarray(lines, 2 * lines);
		this.placed = this.#data.subarray(2 * lines, 3 * lines);
		this.starts = this.#data.subarray(3 * lines, (3 + types) * lines);
		this.shipsLeft = this.#data.subarray((3 + types) * lines);
		for (const length of fleet) this.shipsLeft[this.lengths.indexOf(length)]++;
		for (const [index, count] of [...rowCounts, ...columnCounts].entries()) {
			this.#addLine(this.lines[index], count ?? noCount);
		}
	}

	/** The first of the lines that cross this one. */
	firstAcross(line: number): number {
		return this.isRow(line) ? this.firstColumn : this.firstRow;
	}

	/** How many more ship squares the line needs, if it has a count. */
	missing(line: number): number {
		return this.counts[line] - countBits(this.ship[line]);
	}

	/** Marks these squares of a line as water. */
	markWater(line: number, squares: number): void {
		let fresh = squares & this.open[line];
		if (fresh === 0) return;
		if ((fresh & this.ship[line]) !== 0) this.isContradictory = true;
		this.open[line] &= ~fresh;
		this.changes++;
		const across = this.firstAcross(line);
		const others = ~(1 << this.numberOf(line));
		for (; fresh !== 0; fresh &= fresh - 1) this.open[across + lowestBit(fresh)] &= others;
	}

	/** Marks these squares of a line as ship, and their corners as water. */
	markShip(line: number, squares: number): void {
		const fresh = squares & ~this.ship[line];
		if (fresh === 0) return;
		if ((fresh & ~this.open[line]) !== 0) {
			this.isContradictory = true;
			return;
		}
		this.ship[line] |= fresh;
		this.changes++;
		const corners = (fresh << 1) | (fresh >>> 1);
		this.#transpose(this.ship, line, fresh);
		this.markWater(line - 1, corners);
		this.markWater(line + 1, corners);
	}

	/** Places a ship, with water all round. */
	place({type, line, start}: Candidate): void {
		const squares = span(start, this.lengths[type]);
		if (this.shipsLeft[type] === 0 || (squares & this.placed[line]) !== 0)
			this.isContradictory = true;
		this.markShip(line, squares);
		if (this.isContradictory) return;
		this.markWater(line, widen(squares) & ~squares);
		this.markWater(line - 1, squares);
		this.markWater(line + 1, squares);
		this.placed[line] |= squares;
		this.#transpose(this.placed, line, squares);
		this.changes++;
		if (--this.shipsLeft[type] === 0) {
			this.starts.fill(0, type * this.lineCount, (type + 1) * this.lineCount);
		}
	}

	/** Rules out ships of one type that start at these squares of a line. */
	forbid(type: number, line: number, starts: number): void {
		this.starts[type * this.lineCount + line] &= ~starts;
	}

	/** A copy of everything that changes. */
	snapshot(): Int32Array {
		return this.#data.slice();
	}

	/** Goes back to a snapshot. */
	restore(snapshot: Int32Array): void {
		this.#data.set(snapshot);
		this.isContradictory = false;
	}

	/** The squares that are known to be ship. */
	layout(): Layout {
		const layout: boolean[] = [];
		for (let row = 0; row < this.rows; row++) {
			for (let column = 0; column < this.columns; column++) {
				layout.push(((this.ship[this.firstRow + row] >>> column) & 1) === 1);
			}
		}
		return layout;
	}

	/** Initialises a line with nothing known. */
	#addLine(line: number, count: number): void {
		this.counts[line] = count;
		this.open[line] = this.whole(line);
		for (const [type, length] of this.lengths.entries()) {
			if (length > 1 || this.isRow(line))
				this.starts[type * this.lineCount + line] = this.whole(line);
		}
	}

	/** Sets squares of one line in the lines that cross it. */
	#transpose(lines: Int32Array, line: number, squares: number): void {
		const across = this.firstAcross(line);
		const bit = 1 << this.numberOf(line);
		for (let rest = squares; rest !== 0; rest &= rest - 1) lines[across + lowestBit(rest)] |= bit;
	}
}
