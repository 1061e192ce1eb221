// The Lagrange multipliers. A candidate's score is the sum of those of the constraints that it affects.
import {countBits} from './bits.js';
import {noCount, type SolverState} from './solver-state.js';

/** The entries for each line in a table that is indexed by line and then by square. */
export const stride = 32;

/** The step sizes of the gradient updates, and their momentum. */
const lineStep = 0.2;
const squareStep = 0.8;
const cornerStep = 0.4;
const momentum = 0.9;

/** A constraint's normalised violation: 1 with nothing supplied, 0 when met, towards -1 with too much. */
function shortfall(wanted: number, supplied: number): number {
	return (wanted - supplied) / (wanted + supplied);
}

/**
 * Three kinds of constraint are relaxed: a line has its count, a known ship square is covered
 * once, and each corner between squares touches at most one ship. The last is an inequality, so
 * its multipliers are never positive.
 */
export class Multipliers {
	/** The lines' multipliers, then the squares', then the corners'. */
	readonly values: Float64Array;
	/** Prefix sums by line and square. A ship from `start` scores `upTo[start + length] - before[start]`. */
	readonly before: Float64Array;
	readonly upTo: Float64Array;
	readonly #state: SolverState;
	readonly #firstSquare: number;
	readonly #firstCorner: number;
	readonly #moves: Float64Array;
	/** By line and square: the weight of the ships along the line that cover it, or reach its near edge. */
	readonly #covering: Float64Array;
	readonly #reaching: Float64Array;
	readonly #supplied: Float64Array;

	constructor(state: SolverState) {
		const grid = (state.puzzle.rows + 1) * stride;
		this.#state = state;
		this.#firstSquare = state.lineCount;
		this.#firstCorner = state.lineCount + grid;
		this.values = new Float64Array(state.lineCount + 2 * grid);
		this.#moves = new Float64Array(this.values.length);
		this.before = new Float64Array(state.lineCount * stride);
		this.upTo = new Float64Array(state.lineCount * stride);
		this.#covering = new Float64Array(state.lineCount * stride);
		this.#reaching = new Float64Array(state.lineCount * stride);
		this.#supplied = new Float64Array(state.lineCount);
	}

	/** Starts from earlier values, with zero for the constraints that the state has since satisfied. */
	resume(earlier: Float64Array): void {
		const {open, ship, placed, firstRow, puzzle} = this.#state;
		this.values.set(earlier);
		this.#moves.fill(0);
		for (let row = 0; row <= puzzle.rows; row++) {
			const line = firstRow + row;
			const free = (open[line - 1] & ~placed[line - 1]) | (open[line] & ~placed[line]);
			const corners = free | (free << 1);
			const uncovered = ship[line] & ~placed[line];
			for (let column = 0; column <= puzzle.columns; column++) {
				const index = row * stride + column;
				if (((corners >>> column) & 1) === 0) this.values[this.#firstCorner + index] = 0;
				if (((uncovered >>> column) & 1) === 0) this.values[this.#firstSquare + index] = 0;
			}
		}
	}

	/** Fills `before` and `upTo`, and returns a lower bound on the remaining ships' score in any solution. */
	sum(): number {
		const {counts, placed, lineCount, firstRow, firstColumn, puzzle} = this.#state;
		for (let row = 0; row < puzzle.rows; row++) {
			this.#sumLine(firstRow + row, row * stride, 1, puzzle.columns);
		}
		for (let column = 0; column < puzzle.columns; column++) {
			this.#sumLine(firstColumn + column, column, stride, puzzle.rows);
		}
		const {values} = this;
		let demand = 0;
		for (let line = 1; line < lineCount - 1; line++) {
			if (counts[line] !== noCount)
				demand += values[line] * (counts[line] - countBits(placed[line]));
		}
		for (let index = this.#firstSquare; index < values.length; index++) demand += values[index];
		return demand;
	}

	/**
	 * One gradient step: raises the multipliers of undersupplied constraints, and lowers the others.
	 * The tables give the weight of the ships that start at each square, and that stop just before
	 * it.
	 */
	adjust(starting: Float64Array, stopping: Float64Array): void {
		const state = this.#state;
		const covering = this.#covering;
		const reaching = this.#reaching;
		for (let line = 1; line < state.lineCount - 1; line++) {
			const last = line * stride + (state.isRow(line) ? state.puzzle.columns : state.puzzle.rows);
			let weight = 0;
			for (let index = line * stride; index <= last; index++) {
				weight += starting[index];
				reaching[index] = weight;
				weight -= stopping[index];
				covering[index] = weight;
			}
		}
		this.#adjustSquaresAndLines();
		this.#adjustCorners();
	}

	/** Computes one line's prefix sums. In the grid's tables it starts at `first` and advances by `step`. */
	#sumLine(line: number, first: number, step: number, squares: number): void {
		const {values, before, upTo} = this;
		const across = this.#state.firstAcross(line);
		const firstSquare = this.#firstSquare + first;
		const nearCorner = this.#firstCorner + first;
		const farCorner = nearCorner + stride + 1 - step;
		let total = 0;
		for (let square = 0; square <= squares; square++) {
			const offset = square * step;
			before[line * stride + square] = total;
			total += values[nearCorner + offset] + values[farCorner + offset];
			upTo[line * stride + square] = total;
			total += values[line] + values[across + square] + values[firstSquare + offset];
		}
	}

	/** Updates one multiplier, with momentum. */
	#move(index: number, step: number): void {
		this.#moves[index] = momentum * this.#moves[index] + step;
		this.values[index] += this.#moves[index];
	}

	/** Updates the multipliers of the equality constraints. */
	#adjustSquaresAndLines(): void {
		const {counts, ship, placed, lineCount, firstRow, firstColumn, puzzle} = this.#state;
		const covering = this.#covering;
		const supplied = this.#supplied.fill(0);
		for (let row = 0; row < puzzle.rows; row++) {
			const line = firstRow + row;
			const uncovered = ship[line] & ~placed[line];
			for (let column = 0; column < puzzle.columns; column++) {
				const weight =
					covering[line * stride + column] + covering[(firstColumn + column) * stride + row];
				supplied[line] += weight;
				supplied[firstColumn + column] += weight;
				if (((uncovered >>> column) & 1) === 0) continue;
				this.#move(this.#firstSquare + row * stride + column, squareStep * shortfall(1, weight));
			}
		}
		for (let line = 1; line < lineCount - 1; line++) {
			const wanted = counts[line] - countBits(placed[line]);
			if (wanted > 0) this.#move(line, lineStep * shortfall(wanted, supplied[line]));
		}
	}

	/** Updates the corners' multipliers, which stay at zero while at most one ship touches the corner. */
	#adjustCorners(): void {
		const {firstRow, firstColumn, puzzle} = this.#state;
		const {values} = this;
		const reaching = this.#reaching;
		for (let row = 0; row <= puzzle.rows; row++) {
			for (let column = 0; column <= puzzle.columns; column++) {
				const below = (firstRow + row) * stride + column;
				const right = (firstColumn + column) * stride + row;
				const weight =
					reaching[below - stride] + reaching[below] + reaching[right - stride] + reaching[right];
				const index = this.#firstCorner + row * stride + column;
				if (weight <= 1 && values[index] === 0) continue;
				this.#move(index, cornerStep * shortfall(1, weight));
				if (values[index] > 0) values[index] = this.#moves[index] = 0;
			}
		}
	}
}
