// Finds how a position touches the ships that are known.
import {candidateAt, startOf, type Candidate, type Geometry} from '../../engine/geometry.js';

/** How a ship touches others: not at all (0), only at a corner (1), or along a side (2). */
export type Contact = 0 | 1 | 2;

/** The cells that are known to hold ships, and the contact that a candidate would have with them. */
export class Contacts {
	readonly #geometry: Geometry;
	readonly #covered: readonly number[];
	/** For each cell, how many covered cells share a side with it, and how many only a corner. */
	readonly #sides: number[];
	readonly #corners: number[];

	constructor(geometry: Geometry, covered: readonly number[]) {
		const {columns, area} = geometry;
		this.#geometry = geometry;
		this.#covered = covered;
		this.#sides = geometry.counts();
		this.#corners = geometry.counts();
		for (let cell = 0; cell < area; cell++) {
			if (covered[cell] === 0) continue;
			const row = Math.floor(cell / columns);
			const column = cell % columns;
			const {top, bottom, left, right} = geometry.boxOf(candidateAt(cell, false), 1, 1);
			for (let near = top; near <= bottom; near++) {
				for (let beside = left; beside <= right; beside++) {
					if (near !== row && beside !== column) this.#corners[near * columns + beside]++;
					else if (near !== row || beside !== column) this.#sides[near * columns + beside]++;
				}
			}
		}
	}

	/** A candidate's contact. Covered cells under it count as its own. */
	of(candidate: Candidate, size: number): Contact {
		const step = this.#geometry.stepOf(candidate);
		let sides = 0;
		let corners = 0;
		for (let part = 0, cell = startOf(candidate); part < size; part++, cell += step) {
			sides += this.#sides[cell];
			corners += this.#corners[cell];
			if (this.#covered[cell] > 0) sides -= Number(part > 0) + Number(part < size - 1);
		}
		if (sides > 0) return 2;
		return corners > 0 ? 1 : 0;
	}
}
