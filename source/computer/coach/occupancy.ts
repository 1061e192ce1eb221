// A mutable board on which the heat map's searches place and remove ships.
import type {Evidence, HitCandidate} from '../shooting/evidence.js';
import {startOf, type Candidate, type CellIndex, type Geometry} from '../../engine/geometry.js';

/** Tracks the cells that placed ships block, and the work done so far. */
export class Occupancy {
	/** About how many cells were looked at. */
	work = 0;
	readonly #geometry: Geometry;
	readonly #margin: number;
	/** For each cell, how many ships are on it or too near it. */
	readonly #taken: number[];
	/** For each group, its candidates on hits, by their first hit. */
	readonly #onHits: readonly Map<CellIndex, HitCandidate[]>[];

	constructor({geometry, margin, groups}: Evidence) {
		this.#geometry = geometry;
		this.#margin = margin;
		this.#taken = geometry.counts();
		this.#onHits = groups.map(({onHits}) => {
			const byFirstHit = new Map<CellIndex, HitCandidate[]>();
			for (const onHit of onHits) {
				const starting = byFirstHit.get(onHit.hits[0]) ?? [];
				starting.push(onHit);
				byFirstHit.set(onHit.hits[0], starting);
			}
			return byFirstHit;
		});
	}

	/**
	 * Whether a ship is on a hit. A margin cannot cover one: no candidate lies beside another ship's
	 * hit.
	 */
	isCovered(hit: CellIndex): boolean {
		return this.#taken[hit] > 0;
	}

	/** A group's candidates that have this as their first hit, whether they fit or not. */
	candidatesFromHit(hit: CellIndex, group: number): readonly HitCandidate[] | undefined {
		this.work++;
		return this.#onHits[group].get(hit);
	}

	/** Whether a ship on the candidate would be clear of the placed ones. */
	fits(candidate: Candidate, size: number): boolean {
		const step = this.#geometry.stepOf(candidate);
		this.work += size + 2;
		for (let part = 0, cell = startOf(candidate); part < size; part++, cell += step) {
			if (this.#taken[cell] > 0) return false;
		}
		return true;
	}

	/** Places a ship on a candidate. */
	place(candidate: Candidate, size: number): void {
		this.#mark(candidate, size, 1);
	}

	/** Removes a ship that was placed. */
	remove(candidate: Candidate, size: number): void {
		this.#mark(candidate, size, -1);
	}

	/** Adds (+1) or subtracts (-1) a ship in the counts of its cells and its margin. */
	#mark(candidate: Candidate, size: number, change: 1 | -1): void {
		const geometry = this.#geometry;
		if (this.#margin === 0) {
			geometry.addCount(this.#taken, candidate, size, change);
			this.work += size;
			return;
		}
		const {top, bottom, left, right} = geometry.boxOf(candidate, size, this.#margin);
		for (let row = top; row <= bottom; row++) {
			for (let column = left; column <= right; column++) {
				this.#taken[row * geometry.columns + column] += change;
			}
		}
		this.work += 3 * (size + 2);
	}
}
