// Constraint propagation: applies cheap deductions to the solver's state until none is left.
import type {Square} from '../../common/square.js';
import {largestSide} from '../puzzle.js';
import {countBits, lowestBit, span, startsOver, widen} from './bits.js';
import {noCount, type SolverState} from './solver-state.js';

/** What went wrong: a line's count, the ships of a type, or a ship square that no ship can cover. */
export type DeadEnd =
	| {readonly cause: 'line'; readonly line: number}
	| {readonly cause: 'ships'; readonly type: number}
	| {readonly cause: 'square'; readonly square: Square};

/** Propagates constraints on one state, and counts the effort. */
export class Propagator {
	/** Steps of effort used so far, roughly proportional to time. */
	work = 0;
	readonly #state: SolverState;
	/** By line: the squares that some ship along it may cover. */
	readonly #covered: Int32Array;
	/** By line: how many more of its squares may be water. */
	readonly #slack: Int32Array;

	constructor(state: SolverState) {
		this.#state = state;
		this.#covered = new Int32Array(state.lineCount);
		this.#slack = new Int32Array(state.lineCount);
	}

	/** Runs to a fixed point, or returns the contradiction that it meets. */
	propagate(): DeadEnd | undefined {
		const state = this.#state;
		for (;;) {
			let deadEnd = this.#fillLines();
			const before = state.changes;
			deadEnd ??= this.#filterCandidates();
			if (state.changes === before) deadEnd ??= this.#coverSquares();
			if (deadEnd || state.changes === before) return deadEnd;
		}
	}

	/** Finishes each line that has all its ship squares, or all its water. */
	#fillLines(): DeadEnd | undefined {
		const state = this.#state;
		const {counts, open, ship, lineCount} = state;
		let before: number;
		do {
			before = state.changes;
			this.work += lineCount;
			for (let line = 1; line < lineCount - 1; line++) {
				if (counts[line] === noCount) {
					this.#slack[line] = largestSide;
					continue;
				}
				const missing = state.missing(line);
				const slack = countBits(open[line]) - counts[line];
				if (missing < 0 || slack < 0) return {cause: 'line', line};
				if (missing === 0) state.markWater(line, ~ship[line]);
				else if (slack === 0) state.markShip(line, open[line]);
				this.#slack[line] = slack;
			}
		} while (state.changes !== before);
		return undefined;
	}

	/** Removes the candidates that no longer fit, and places a type that has as many candidates as ships. */
	#filterCandidates(): DeadEnd | undefined {
		const state = this.#state;
		const {lengths, shipsLeft, starts, lineCount} = state;
		this.#covered.fill(0);
		for (let type = 0; type < lengths.length; type++) {
			if (shipsLeft[type] === 0) continue;
			const base = type * lineCount;
			let candidates = 0;
			for (let line = 1; line < lineCount - 1; line++) {
				if (starts[base + line] === 0) continue;
				const fitting = this.#fittingStarts(lengths[type], line, starts[base + line]);
				starts[base + line] = fitting;
				candidates += countBits(fitting);
				for (let step = 0; step < lengths[type]; step++) this.#covered[line] |= fitting << step;
			}
			this.work += lineCount;
			if (candidates < shipsLeft[type]) return {cause: 'ships', type};
			if (candidates === shipsLeft[type]) return this.#placeAll(type);
		}
		return undefined;
	}

	/** Filters start squares to those where a ship fits the known squares and the counts of three lines. */
	#fittingStarts(length: number, line: number, candidates: number): number {
		const state = this.#state;
		const {open, ship} = state;
		const slack = this.#slack;
		const free = open[line] & ~state.placed[line] & ~ship[line - 1] & ~ship[line + 1];
		let starts = candidates & ~(ship[line] << 1) & ~(ship[line] >>> length);
		for (let step = 0; step < length; step++) starts &= free >>> step;
		const missing = state.counts[line] === noCount ? length : state.missing(line);
		for (let rest = starts; rest !== 0; rest &= rest - 1) {
			const squares = span(lowestBit(rest), length);
			const border = widen(squares);
			if (
				countBits(squares & ~ship[line]) > missing ||
				countBits(border & open[line]) - length > slack[line] ||
				countBits(border & open[line - 1]) > slack[line - 1] ||
				countBits(border & open[line + 1]) > slack[line + 1]
			) {
				starts &= ~(rest & -rest);
			}
			this.work++;
		}
		return starts;
	}

	/** Places a ship at every candidate of the type. */
	#placeAll(type: number): DeadEnd | undefined {
		const state = this.#state;
		for (let line = 1; line < state.lineCount - 1; line++) {
			for (let rest = state.starts[type * state.lineCount + line]; rest !== 0; rest &= rest - 1) {
				state.place({type, line, start: lowestBit(rest)});
			}
		}
		return state.isContradictory ? {cause: 'ships', type} : undefined;
	}

	/** Marks squares that no candidate covers as water, and places the only candidate over a ship square. */
	#coverSquares(): DeadEnd | undefined {
		const state = this.#state;
		const {open, ship, placed, firstRow, firstColumn} = state;
		const covered = this.#covered;
		for (let line = firstRow; line < firstColumn - 1; line++) {
			let uncoverable = 0;
			for (let rest = open[line] & ~placed[line] & ~covered[line]; rest !== 0; rest &= rest - 1) {
				const isCovered = (covered[firstColumn + lowestBit(rest)] >>> (line - firstRow)) & 1;
				if (isCovered === 0) uncoverable |= rest & -rest;
			}
			this.work += 2;
			state.markWater(line, uncoverable & ~ship[line]);
			for (let rest = ship[line] & ~placed[line]; rest !== 0; rest &= (rest - 1) & ~placed[line]) {
				const column = lowestBit(rest);
				this.#coverShipSquare(line, column);
				if (state.isContradictory) return {cause: 'square', square: {row: line - firstRow, column}};
			}
		}
		return undefined;
	}

	/** Places the ship over a square if only one candidate covers it. */
	#coverShipSquare(rowLine: number, column: number): void {
		const state = this.#state;
		const {lengths, starts, lineCount} = state;
		const columnLine = state.firstColumn + column;
		const row = rowLine - state.firstRow;
		let candidates = 0;
		let onlyType = 0;
		let onlyLine = 0;
		let onlyStarts = 0;
		for (let type = 0; type < lengths.length && candidates < 2; type++) {
			const along = starts[type * lineCount + rowLine] & startsOver(column, lengths[type]);
			const down = starts[type * lineCount + columnLine] & startsOver(row, lengths[type]);
			if ((along | down) === 0) continue;
			candidates += countBits(along) + countBits(down);
			onlyType = type;
			onlyLine = along === 0 ? columnLine : rowLine;
			onlyStarts = along | down;
		}
		this.work += lengths.length;
		if (candidates === 0) state.isContradictory = true;
		if (candidates === 1)
			state.place({type: onlyType, line: onlyLine, start: lowestBit(onlyStarts)});
	}
}
