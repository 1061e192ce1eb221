// A board being filled with ships, changed in place for the speed that layout searches need.
import type {Random} from '../common/random.js';
import {unwrap} from '../common/result.js';
import type {Fleet} from './fleet.js';
import {
	candidateAt,
	Geometry,
	isVertical,
	startOf,
	type Candidate,
	type CellIndex,
} from './geometry.js';

/**
 * The cells that a fleet takes. When ships may not touch, each is one square longer and wider, on a
 * board one square longer and wider. Then "not touching" is "not overlapping", and one search
 * serves both rules.
 */
export class Packing {
	readonly geometry: Geometry;
	/** 1 where a square of the longer and wider board is taken. */
	readonly cells: Uint8Array;
	/** How many squares were looked at: the measure of a search's effort. */
	work = 0;
	readonly #margin: number;
	readonly #width: number;

	/** Starts with the ships that the fleet already has. */
	constructor({rules, placements}: Fleet) {
		this.geometry = new Geometry(rules.config);
		this.#margin = rules.touching ? 0 : 1;
		this.#width = rules.config.columns + this.#margin;
		this.cells = new Uint8Array((rules.config.rows + this.#margin) * this.#width);
		for (const placed of placements)
			this.fill(this.geometry.candidateOf(placed), placed.ship.size, 1);
	}

	/** How many cells a ship takes. */
	areaOf(size: number): number {
		return (size + this.#margin) * (1 + this.#margin);
	}

	/** The square at an index of `cells`. One in the margin is past the end of the board, where nothing fits. */
	startAt(index: number): CellIndex {
		const {columns, area} = this.geometry;
		const row = Math.floor(index / this.#width);
		return index - row * this.#width < columns ? index - row * this.#margin : area;
	}

	/** Whether a ship on the candidate would be on the board and clear of the others. */
	fits(candidate: Candidate, size: number): boolean {
		const {cells} = this;
		const columns = this.#width;
		const start = this.#indexOf(candidate);
		const height = (isVertical(candidate) ? size : 1) + this.#margin;
		const width = (isVertical(candidate) ? 1 : size) + this.#margin;
		const end = start + height * columns;
		this.work++;
		if ((start % columns) + width > columns || end - columns >= cells.length) return false;
		for (let first = start; first < end; first += columns) {
			for (let index = first; index < first + width; index++) {
				this.work++;
				if (cells[index] !== 0) return false;
			}
		}
		return true;
	}

	/** Puts a ship on a candidate (1) or takes it off (0). */
	fill(candidate: Candidate, size: number, value: 0 | 1): void {
		const {cells} = this;
		const columns = this.#width;
		const start = this.#indexOf(candidate);
		const height = (isVertical(candidate) ? size : 1) + this.#margin;
		const width = (isVertical(candidate) ? 1 : size) + this.#margin;
		for (let first = start; first < start + height * columns; first += columns) {
			for (let index = first; index < first + width; index++) cells[index] = value;
		}
		this.work += height * width;
	}

	/** Moves a ship if it fits at `to`, and returns where it then is. */
	move(from: Candidate, to: Candidate, size: number): Candidate {
		this.fill(from, size, 0);
		const candidate = this.fits(to, size) ? to : from;
		this.fill(candidate, size, 1);
		return candidate;
	}

	/** A candidate drawn uniformly from those that keep the ship on the board, taken or not. */
	randomCandidate(size: number, random: Random): Candidate {
		const {rows, columns} = this.geometry;
		const startsInRow = Math.max(0, columns - size + 1);
		const across = rows * startsInRow;
		const down = size === 1 ? 0 : columns * Math.max(0, rows - size + 1);
		const draw = random.below(across + down);
		this.work += 8;
		if (draw >= across) return candidateAt(draw - across, true);
		return candidateAt(Math.floor(draw / startsInRow) * columns + (draw % startsInRow), false);
	}

	/** The fleet with its next ships on these candidates, which must fit. */
	place(fleet: Fleet, candidates: readonly Candidate[]): Fleet {
		return unwrap(fleet.place(...candidates.map(candidate => this.geometry.positionOf(candidate))));
	}

	/** Where a candidate starts in `cells`. */
	#indexOf(candidate: Candidate): number {
		const start = startOf(candidate);
		return this.#margin === 0 ? start : start + ((start / this.geometry.columns) | 0);
	}
}
