// Counts every layout that fits the answers, when few enough remain.
import type {Evidence} from './evidence.js';
import type {Candidate} from './grid.js';
import {Sea} from './occupancy.js';

/** So many layouts, and for each cell how many of them have a ship on it, wrecks aside. */
export type Tally = {readonly layouts: number; readonly covered: readonly number[]};

/** A search that covers the hits in reading order, and then lays the other ships. */
class Census {
	readonly covered: number[];
	readonly #evidence: Evidence;
	readonly #effort: number;
	readonly #sea: Sea;
	readonly #shipsLeft: number[];
	/** The groups, those with the fewest free berths first, so that dead ends show early. */
	readonly #order: readonly number[];

	constructor(evidence: Evidence, effort: number) {
		const {grid, groups} = evidence;
		this.covered = grid.counts();
		this.#evidence = evidence;
		this.#effort = effort;
		this.#sea = new Sea(evidence);
		this.#shipsLeft = groups.map(group => group.count);
		this.#order = [...groups.keys()].sort(
			(one, other) => groups[one].free.length - groups[other].free.length,
		);
	}

	/** Whether the effort ran out, which makes the counts worthless. */
	get isExhausted(): boolean {
		return this.#sea.work > this.#effort;
	}

	/** The ways to finish the layout, whose hits before the `from`th are covered. */
	coverHits(from: number): number {
		const {hits, groups} = this.#evidence;
		let next = from;
		while (next < hits.length && this.#sea.isCovered(hits[next])) next++;
		if (next === hits.length) return this.#layRest(0, 0);
		let layouts = 0;
		for (let group = 0; group < groups.length && !this.isExhausted; group++) {
			if (this.#shipsLeft[group] === 0) continue;
			for (const {berth} of this.#sea.strikesFrom(hits[next], group) ?? []) {
				if (this.#lay(group, berth)) layouts += this.#lift(group, berth, this.coverHits(next + 1));
			}
		}
		return layouts;
	}

	/** The ways to lay the ships with no hit. Those of one group go in the order of their berths. */
	#layRest(place: number, firstBerth: number): number {
		if (place === this.#order.length) return 1;
		const group = this.#order[place];
		if (this.#shipsLeft[group] === 0) return this.#layRest(place + 1, 0);
		const {free} = this.#evidence.groups[group];
		const lastBerth = free.length - this.#shipsLeft[group];
		let layouts = 0;
		for (let index = firstBerth; index <= lastBerth && !this.isExhausted; index++) {
			if (!this.#lay(group, free[index])) continue;
			layouts += this.#lift(group, free[index], this.#layRest(place, index + 1));
		}
		return layouts;
	}

	/** Lays one of a group's ships if it fits, and says whether it did. */
	#lay(group: number, berth: Candidate): boolean {
		const {size} = this.#evidence.groups[group];
		if (!this.#sea.fits(berth, size)) return false;
		this.#sea.lay(berth, size);
		this.#shipsLeft[group]--;
		return true;
	}

	/** Takes a ship back, credits its cells with the layouts that it was in, and passes those on. */
	#lift(group: number, berth: Candidate, layouts: number): number {
		const {size} = this.#evidence.groups[group];
		this.#sea.lift(berth, size);
		this.#shipsLeft[group]++;
		this.#evidence.grid.addCount(this.covered, berth, size, layouts);
		return layouts;
	}
}

/** The tally of all layouts, unless that takes more than `effort` or there are none. */
export function countLayouts(evidence: Evidence, effort: number): Tally | undefined {
	const census = new Census(evidence, effort);
	const layouts = census.coverHits(0);
	return census.isExhausted || layouts === 0 ? undefined : {layouts, covered: census.covered};
}
