// Counts every layout that fits the answers, by backtracking, when few enough remain.
import type {Evidence} from '../shooting/evidence.js';
import type {Candidate} from '../../engine/geometry.js';
import {Occupancy} from './occupancy.js';

/** A number of layouts, and for each cell how many have a ship on it. Located ships are left out. */
export type LayoutCounts = {readonly layouts: number; readonly covered: readonly number[]};

/** A backtracking search that covers the hits in reading order, and then places the other ships. */
class LayoutCounter {
	readonly covered: number[];
	readonly #evidence: Evidence;
	readonly #effort: number;
	readonly #occupancy: Occupancy;
	readonly #shipsLeft: number[];
	/** The groups, those with the fewest free candidates first, so that dead ends show early. */
	readonly #order: readonly number[];

	constructor(evidence: Evidence, effort: number) {
		const {geometry, groups} = evidence;
		this.covered = geometry.counts();
		this.#evidence = evidence;
		this.#effort = effort;
		this.#occupancy = new Occupancy(evidence);
		this.#shipsLeft = groups.map(group => group.count);
		this.#order = [...groups.keys()].sort(
			(one, other) => groups[one].free.length - groups[other].free.length,
		);
	}

	/** Whether the effort ran out, which leaves the counts incomplete. */
	get isExhausted(): boolean {
		return this.#occupancy.work > this.#effort;
	}

	/** Counts the ways to finish the layout, in which the hits before index `from` are covered. */
	coverHits(from: number): number {
		const {hits, groups} = this.#evidence;
		let next = from;
		while (next < hits.length && this.#occupancy.isCovered(hits[next])) next++;
		if (next === hits.length) return this.#placeRest(0, 0);
		let layouts = 0;
		for (let group = 0; group < groups.length && !this.isExhausted; group++) {
			if (this.#shipsLeft[group] === 0) continue;
			for (const {candidate} of this.#occupancy.candidatesFromHit(hits[next], group) ?? []) {
				if (this.#place(group, candidate))
					layouts += this.#remove(group, candidate, this.coverHits(next + 1));
			}
		}
		return layouts;
	}

	/**
	 * Counts the ways to place the ships with no hit. A group's ships take candidates in rising
	 * order, so that each layout counts once.
	 */
	#placeRest(rank: number, firstIndex: number): number {
		if (rank === this.#order.length) return 1;
		const group = this.#order[rank];
		if (this.#shipsLeft[group] === 0) return this.#placeRest(rank + 1, 0);
		const {free} = this.#evidence.groups[group];
		const lastIndex = free.length - this.#shipsLeft[group];
		let layouts = 0;
		for (let index = firstIndex; index <= lastIndex && !this.isExhausted; index++) {
			if (!this.#place(group, free[index])) continue;
			layouts += this.#remove(group, free[index], this.#placeRest(rank, index + 1));
		}
		return layouts;
	}

	/** Places one of a group's ships if it fits, and returns whether it did. */
	#place(group: number, candidate: Candidate): boolean {
		const {size} = this.#evidence.groups[group];
		if (!this.#occupancy.fits(candidate, size)) return false;
		this.#occupancy.place(candidate, size);
		this.#shipsLeft[group]--;
		return true;
	}

	/** Removes a ship, adds the `layouts` that it was in to its cells' counts, and returns `layouts`. */
	#remove(group: number, candidate: Candidate, layouts: number): number {
		const {size} = this.#evidence.groups[group];
		this.#occupancy.remove(candidate, size);
		this.#shipsLeft[group]++;
		this.#evidence.geometry.addCount(this.covered, candidate, size, layouts);
		return layouts;
	}
}

/** Counts all layouts. Undefined if that takes more than `effort`, or there are none. */
export function countLayouts(evidence: Evidence, effort: number): LayoutCounts | undefined {
	const counter = new LayoutCounter(evidence, effort);
	const layouts = counter.coverHits(0);
	return counter.isExhausted || layouts === 0 ? undefined : {layouts, covered: counter.covered};
}
