// Draws the cheap consequences of a chart until there are no more.
import type {Square} from '../../common/square.js';
import {largestSide} from '../puzzle.js';
import {countBits, lowestBit, span, startsOver, widen} from './bits.js';
import {noCount, type SolverState} from './solver-state.js';

/** What went wrong: a line's count, the ships of a kind, or a ship square that no ship can cover. */
export type DeadEnd =
	| {readonly cause: 'line'; readonly line: number}
	| {readonly cause: 'ships'; readonly kind: number}
	| {readonly cause: 'square'; readonly square: Square};

/** Narrows one chart, again and again, and counts the work. */
export class Narrower {
	/** Grows in step with the time taken. */
	work = 0;
	readonly #chart: SolverState;
	/** By line: the squares that some ship along it may cover. */
	readonly #covered: Int32Array;
	/** By line: how many more of its squares may be water. */
	readonly #slack: Int32Array;

	constructor(chart: SolverState) {
		this.#chart = chart;
		this.#covered = new Int32Array(chart.lineCount);
		this.#slack = new Int32Array(chart.lineCount);
	}

	/** Goes on until nothing more follows, or until the chart contradicts itself. */
	narrow(): DeadEnd | undefined {
		const chart = this.#chart;
		for (;;) {
			let deadEnd = this.#fillLines();
			const before = chart.changes;
			deadEnd ??= this.#narrowBerths();
			if (chart.changes === before) deadEnd ??= this.#coverSquares();
			if (deadEnd || chart.changes === before) return deadEnd;
		}
	}

	/** Finishes each line that has all its ship squares, or all its water. */
	#fillLines(): DeadEnd | undefined {
		const chart = this.#chart;
		const {counts, open, ship, lineCount} = chart;
		let before: number;
		do {
			before = chart.changes;
			this.work += lineCount;
			for (let line = 1; line < lineCount - 1; line++) {
				if (counts[line] === noCount) {
					this.#slack[line] = largestSide;
					continue;
				}
				const hidden = chart.hidden(line);
				const slack = countBits(open[line]) - counts[line];
				if (hidden < 0 || slack < 0) return {cause: 'line', line};
				if (hidden === 0) chart.markWater(line, ~ship[line]);
				else if (slack === 0) chart.markShip(line, open[line]);
				this.#slack[line] = slack;
			}
		} while (chart.changes !== before);
		return undefined;
	}

	/** Strikes out the berths that no longer fit, and places a kind that has none to spare. */
	#narrowBerths(): DeadEnd | undefined {
		const chart = this.#chart;
		const {lengths, left, starts, lineCount} = chart;
		this.#covered.fill(0);
		for (let kind = 0; kind < lengths.length; kind++) {
			if (left[kind] === 0) continue;
			const base = kind * lineCount;
			let berths = 0;
			for (let line = 1; line < lineCount - 1; line++) {
				if (starts[base + line] === 0) continue;
				const fitting = this.#fittingStarts(lengths[kind], line, starts[base + line]);
				starts[base + line] = fitting;
				berths += countBits(fitting);
				for (let step = 0; step < lengths[kind]; step++) this.#covered[line] |= fitting << step;
			}
			this.work += lineCount;
			if (berths < left[kind]) return {cause: 'ships', kind};
			if (berths === left[kind]) return this.#placeAll(kind);
		}
		return undefined;
	}

	/** Those of the starts from which a ship fits the squares, and the counts of three lines. */
	#fittingStarts(length: number, line: number, candidates: number): number {
		const chart = this.#chart;
		const {open, ship} = chart;
		const slack = this.#slack;
		const free = open[line] & ~chart.placed[line] & ~ship[line - 1] & ~ship[line + 1];
		let starts = candidates & ~(ship[line] << 1) & ~(ship[line] >>> length);
		for (let step = 0; step < length; step++) starts &= free >>> step;
		const hidden = chart.counts[line] === noCount ? length : chart.hidden(line);
		for (let rest = starts; rest !== 0; rest &= rest - 1) {
			const squares = span(lowestBit(rest), length);
			const border = widen(squares);
			if (
				countBits(squares & ~ship[line]) > hidden ||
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

	/** Puts a ship in every berth of the kind. */
	#placeAll(kind: number): DeadEnd | undefined {
		const chart = this.#chart;
		for (let line = 1; line < chart.lineCount - 1; line++) {
			for (let rest = chart.starts[kind * chart.lineCount + line]; rest !== 0; rest &= rest - 1) {
				chart.place({kind, line, start: lowestBit(rest)});
			}
		}
		return chart.isBroken ? {cause: 'ships', kind} : undefined;
	}

	/** A square that no berth covers is water, and a ship square with one berth has its ship. */
	#coverSquares(): DeadEnd | undefined {
		const chart = this.#chart;
		const {open, ship, placed, firstRow, firstColumn} = chart;
		const covered = this.#covered;
		for (let line = firstRow; line < firstColumn - 1; line++) {
			let bare = 0;
			for (let rest = open[line] & ~placed[line] & ~covered[line]; rest !== 0; rest &= rest - 1) {
				const isCovered = (covered[firstColumn + lowestBit(rest)] >>> (line - firstRow)) & 1;
				if (isCovered === 0) bare |= rest & -rest;
			}
			this.work += 2;
			chart.markWater(line, bare & ~ship[line]);
			for (let rest = ship[line] & ~placed[line]; rest !== 0; rest &= (rest - 1) & ~placed[line]) {
				const column = lowestBit(rest);
				this.#coverShipSquare(line, column);
				if (chart.isBroken) return {cause: 'square', square: {row: line - firstRow, column}};
			}
		}
		return undefined;
	}

	/** Places the ship over a square if only one berth covers it. */
	#coverShipSquare(rowLine: number, column: number): void {
		const chart = this.#chart;
		const {lengths, starts, lineCount} = chart;
		const columnLine = chart.firstColumn + column;
		const row = rowLine - chart.firstRow;
		let berths = 0;
		let onlyKind = 0;
		let onlyLine = 0;
		let onlyStarts = 0;
		for (let kind = 0; kind < lengths.length && berths < 2; kind++) {
			const along = starts[kind * lineCount + rowLine] & startsOver(column, lengths[kind]);
			const down = starts[kind * lineCount + columnLine] & startsOver(row, lengths[kind]);
			if ((along | down) === 0) continue;
			berths += countBits(along) + countBits(down);
			onlyKind = kind;
			onlyLine = along === 0 ? columnLine : rowLine;
			onlyStarts = along | down;
		}
		this.work += lengths.length;
		if (berths === 0) chart.isBroken = true;
		if (berths === 1) chart.place({kind: onlyKind, line: onlyLine, start: lowestBit(onlyStarts)});
	}
}
