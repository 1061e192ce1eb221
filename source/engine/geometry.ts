// The board's geometry as plain numbers, which the loops over every ship position need for speed.
import {indexOf, squareAt, type Size} from '../common/square.js';
import type {Position} from './placement.js';

/** A square's place in reading order. */
export type CellIndex = number;

/** Where a ship might lie: twice its first cell, plus 1 if it is vertical. */
export type Candidate = number;

/** The candidate that starts at a cell. */
export function candidateAt(start: CellIndex, isVertical: boolean): Candidate {
	return start * 2 + (isVertical ? 1 : 0);
}

/** A candidate's leftmost or topmost cell. */
export function startOf(candidate: Candidate): CellIndex {
	return candidate >> 1;
}

/** Whether a candidate runs down a column. */
export function isVertical(candidate: Candidate): boolean {
	return (candidate & 1) === 1;
}

/** The rows and columns of a rectangle's outermost cells. */
export type Box = {
	readonly top: number;
	readonly bottom: number;
	readonly left: number;
	readonly right: number;
};

/** Whether two rectangles overlap, or come within `margin` cells of each other. */
export function isNear(one: Box, other: Box, margin: number): boolean {
	return (
		one.top - margin <= other.bottom &&
		other.top <= one.bottom + margin &&
		one.left - margin <= other.right &&
		other.left <= one.right + margin
	);
}

/**
 * A board's cells, and maps over them. Maps are plain arrays, which are far quicker to make than
 * typed ones. Integers and fractions have separate methods, so that V8 sees one kind of array in
 * each.
 */
export class Geometry {
	readonly rows: number;
	readonly columns: number;
	readonly area: number;
	readonly #noCounts: readonly number[];
	readonly #noWeights: readonly number[];

	constructor({rows, columns}: Size) {
		this.rows = rows;
		this.columns = columns;
		this.area = rows * columns;
		this.#noCounts = new Array<number>(this.area).fill(0);
		// An array that has held a fraction stays laid out for fractions, and so do its copies.
		this.#noWeights = new Array<number>(this.area).fill(0.5).fill(0);
	}

	/** A map of zeros, for whole numbers. */
	counts(): number[] {
		return this.#noCounts.slice();
	}

	/** A map of zeros, for fractions. */
	weights(): number[] {
		return this.#noWeights.slice();
	}

	/** A position as a candidate. */
	candidateOf({start, orientation}: Position): Candidate {
		return candidateAt(indexOf(start, this), orientation === 'vertical');
	}

	/** A candidate as a start square and an orientation. */
	positionOf(candidate: Candidate): Position {
		const orientation = isVertical(candidate) ? 'vertical' : 'horizontal';
		return {start: squareAt(startOf(candidate), this), orientation};
	}

	/** The difference between neighbouring cells of a candidate. It has no branch, which would often be mispredicted. */
	stepOf(candidate: Candidate): number {
		return 1 + (candidate & 1) * (this.columns - 1);
	}

	/** Adds to the counts under a ship. */
	addCount(counts: number[], candidate: Candidate, size: number, amount: number): void {
		const step = this.stepOf(candidate);
		const end = startOf(candidate) + size * step;
		for (let cell = startOf(candidate); cell < end; cell += step) counts[cell] += amount;
	}

	/** Adds to the weights under a ship. */
	addWeight(weights: number[], candidate: Candidate, size: number, amount: number): void {
		const step = this.stepOf(candidate);
		const end = startOf(candidate) + size * step;
		for (let cell = startOf(candidate); cell < end; cell += step) weights[cell] += amount;
	}

	/** The total of the counts under a ship. */
	countUnder(counts: readonly number[], candidate: Candidate, size: number): number {
		const step = this.stepOf(candidate);
		const end = startOf(candidate) + size * step;
		let total = 0;
		for (let cell = startOf(candidate); cell < end; cell += step) total += counts[cell];
		return total;
	}

	/** The total of the counts under a ship's two ends. */
	countAtEnds(counts: readonly number[], candidate: Candidate, size: number): number {
		const start = startOf(candidate);
		return counts[start] + counts[start + (size - 1) * this.stepOf(candidate)];
	}

	/** A ship and `margin` cells all round it, as far as the board goes. */
	boxOf(candidate: Candidate, size: number, margin: number): Box {
		const row = Math.floor(startOf(candidate) / this.columns);
		const column = startOf(candidate) - row * this.columns;
		return {
			top: Math.max(0, row - margin),
			bottom: Math.min(this.rows - 1, row + (isVertical(candidate) ? size - 1 : 0) + margin),
			left: Math.max(0, column - margin),
			right: Math.min(this.columns - 1, column + (isVertical(candidate) ? 0 : size - 1) + margin),
		};
	}

	/** Every candidate on the board that crosses a cell. A ship of size 1 counts as horizontal. */
	candidatesThrough(cell: CellIndex, size: number): Candidate[] {
		const row = Math.floor(cell / this.columns);
		const column = cell - row * this.columns;
		const candidates: Candidate[] = [];
		for (let back = 0; back < size; back++) {
			if (back <= column && column - back + size <= this.columns) {
				candidates.push(candidateAt(cell - back, false));
			}
			if (size > 1 && back <= row && row - back + size <= this.rows) {
				candidates.push(candidateAt(cell - back * this.columns, true));
			}
		}
		return candidates;
	}
}
