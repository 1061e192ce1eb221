// Numbers every position of a config's ships, so that a value for each fits in one flat array.
import type {Size} from '../../common/square.js';
import {candidateAt, Geometry, startOf, type Candidate} from '../../engine/geometry.js';

/** A number for each entry of a `CandidateTable`. */
export type Values = Float64Array;

/** The entries of one ship size, from `start` up to but not including `end`. */
export type Section = {
	readonly size: number;
	/** How many of the config's ships have the size. */
	readonly ships: number;
	readonly start: number;
	readonly end: number;
	/** For each candidate, its entry. */
	readonly entries: Int32Array;
};

/** Only the shortest sizes are listed, which bounds the work. Longer ships are soon found anyway. */
const mostSizes = 6;

/** One entry for each candidate of each ship size on the empty board. */
export class CandidateTable {
	readonly geometry: Geometry;
	/** The size of each ship, in the config's order. */
	readonly sizes: readonly number[];
	/** Shortest first. */
	readonly sections: Section[] = [];
	/** The candidate of each entry. */
	readonly candidates: Candidate[] = [];

	constructor(board: Size, sizes: readonly number[]) {
		this.geometry = new Geometry(board);
		this.sizes = sizes;
		const distinct = [...new Set(sizes)].sort((one, other) => one - other);
		for (const size of distinct.slice(0, mostSizes)) this.#addSection(size);
	}

	/** The section of a size, unless it is not listed. */
	sectionOf(size: number): Section | undefined {
		return this.sections.find(section => section.size === size);
	}

	/** The entries of a fleet's listed ships. */
	entriesOf(ships: readonly Candidate[]): number[] {
		return ships.flatMap((ship, index) => this.sectionOf(this.sizes[index])?.entries[ship] ?? []);
	}

	/** A value for each entry. */
	map(valueOf: (candidate: Candidate, size: number, entry: number) => number): Values {
		const values = new Float64Array(this.candidates.length);
		for (const {size, start, end} of this.sections) {
			for (let entry = start; entry < end; entry++)
				values[entry] = valueOf(this.candidates[entry], size, entry);
		}
		return values;
	}

	/** For each entry, the sum of a map's values on its cells. */
	sumsOf(cells: readonly number[]): Values {
		const sums = new Float64Array(this.candidates.length);
		for (const {size, start, end} of this.sections) {
			for (let entry = start; entry < end; entry++) {
				const candidate = this.candidates[entry];
				const step = this.geometry.stepOf(candidate);
				let sum = 0;
				for (let part = 0; part < size; part++) sum += cells[startOf(candidate) + part * step];
				sums[entry] = sum;
			}
		}
		return sums;
	}

	/** Scales weights in place, so that each section's add up to 1, and returns them. */
	normalise(weights: Values): Values {
		for (const {start, end} of this.sections) {
			let total = 0;
			for (let entry = start; entry < end; entry++) total += weights[entry];
			for (let entry = start; entry < end; entry++) weights[entry] /= total;
		}
		return weights;
	}

	/** Lists the candidates of one size. A ship of size 1 has one entry for both orientations. */
	#addSection(size: number): void {
		const {rows, columns, area} = this.geometry;
		const start = this.candidates.length;
		const entries = new Int32Array(area * 2);
		for (let cell = 0; cell < area; cell++) {
			const [across, down] = [candidateAt(cell, false), candidateAt(cell, true)];
			if ((cell % columns) + size <= columns) entries[across] = this.candidates.push(across) - 1;
			if (size === 1) entries[down] = entries[across];
			else if (Math.floor(cell / columns) + size <= rows)
				entries[down] = this.candidates.push(down) - 1;
		}
		const ships = this.sizes.filter(other => other === size).length;
		this.sections.push({size, ships, start, end: this.candidates.length, entries});
	}
}
