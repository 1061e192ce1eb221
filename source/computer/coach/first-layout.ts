// Finds one layout that fits the answers, by local search, for the sampler to start from.
import type {Random} from '../../common/random.js';
import type {Evidence, Group, HitCandidate} from '../shooting/evidence.js';
import {isNear, type Candidate, type CellIndex} from '../../engine/geometry.js';
import type {Occupancy} from './occupancy.js';

/** One ship of a layout that is being changed. */
export type PlacedShip = {
	readonly group: number;
	readonly size: number;
	candidate: Candidate;
	/** The hits that it lies on. */
	hits: readonly CellIndex[];
};

/** A choice that needs other ships moved is this much less likely than one that does not. */
const conflictPenalty = 0.02;

/** About how much the odds of a layout drop when a hit needs a ship of its own. */
const worthOfHit = 6;

/**
 * The rough odds of a ship being on this candidate, against other ships and candidates on the same
 * hit.
 */
export function oddsOf({free}: Group, {hits}: HitCandidate): number {
	let odds = 1 / (free.length + 1);
	for (let hit = 1; hit < hits.length; hit++) odds *= worthOfHit;
	return odds;
}

/**
 * Iterative repair: places ships one by one, and removes any in the way, until the layout is
 * complete.
 */
class RepairSearch {
	readonly ships: PlacedShip[] = [];
	readonly #evidence: Evidence;
	readonly #occupancy: Occupancy;
	readonly #random: Random;
	readonly #shipsLeft: number[];
	/** For each hit, every group and candidate that could cover it. */
	readonly #covers = new Map<CellIndex, {group: number; onHit: HitCandidate}[]>();

	constructor(evidence: Evidence, occupancy: Occupancy, random: Random) {
		this.#evidence = evidence;
		this.#occupancy = occupancy;
		this.#random = random;
		this.#shipsLeft = evidence.groups.map(group => group.count);
		for (const hit of evidence.hits) this.#covers.set(hit, []);
		for (const [group, {onHits}] of evidence.groups.entries()) {
			for (const onHit of onHits) {
				for (const hit of onHit.hits) this.#covers.get(hit)?.push({group, onHit});
			}
		}
	}

	/** Runs the search, and returns whether it completed the layout within the effort. */
	run(effort: number): boolean {
		const {hits} = this.#evidence;
		while (this.#occupancy.work < effort) {
			const uncovered = hits.filter(hit => !this.#occupancy.isCovered(hit));
			const longest = this.#shipsLeft.findLastIndex(left => left > 0);
			if (uncovered.length === 0 && longest < 0) return true;
			const ship =
				uncovered.length > 0 ? this.#cover(this.#random.pick(uncovered)) : this.#placeFree(longest);
			if (!ship) return false;
			this.#force(ship);
			this.#occupancy.work += hits.length + 8 * this.ships.length;
		}
		return false;
	}

	/** A ship to cover a hit, drawn by its odds. */
	#cover(hit: CellIndex): PlacedShip | undefined {
		let chosen: PlacedShip | undefined;
		let total = 0;
		for (const {group, onHit} of this.#covers.get(hit) ?? []) {
			const members = this.#evidence.groups[group];
			let odds = oddsOf(members, onHit);
			if (this.#shipsLeft[group] === 0) odds *= conflictPenalty;
			if (!this.#occupancy.fits(onHit.candidate, members.size)) odds *= conflictPenalty;
			total += odds;
			if (this.#random.fraction() * total < odds) chosen = {group, size: members.size, ...onHit};
		}
		return chosen;
	}

	/** A ship of a group, on a free candidate that fits if there is one, or else on any candidate. */
	#placeFree(group: number): PlacedShip | undefined {
		const {size, free, onHits} = this.#evidence.groups[group];
		if (free.length + onHits.length === 0) return undefined;
		const drawn = this.#random.below(free.length + onHits.length);
		for (let offset = 0; offset < free.length; offset++) {
			const candidate = free[(drawn + offset) % free.length];
			if (this.#occupancy.fits(candidate, size)) return {group, size, candidate, hits: []};
		}
		if (drawn < free.length) return {group, size, candidate: free[drawn], hits: []};
		return {group, size, ...onHits[drawn - free.length]};
	}

	/** Places a ship. Removes those in its way and, if its whole group is placed, one of that group. */
	#force(ship: PlacedShip): void {
		const {geometry, margin} = this.#evidence;
		const box = geometry.boxOf(ship.candidate, ship.size, 0);
		for (const other of [...this.ships]) {
			if (isNear(box, geometry.boxOf(other.candidate, other.size, 0), margin)) this.#remove(other);
		}
		if (this.#shipsLeft[ship.group] === 0) {
			this.#remove(this.#random.pick(this.ships.filter(placed => placed.group === ship.group)));
		}
		this.ships.push(ship);
		this.#occupancy.place(ship.candidate, ship.size);
		this.#shipsLeft[ship.group]--;
	}

	/** Takes a ship out of the layout. */
	#remove(ship: PlacedShip): void {
		this.ships.splice(this.ships.indexOf(ship), 1);
		this.#occupancy.remove(ship.candidate, ship.size);
		this.#shipsLeft[ship.group]++;
	}
}

/**
 * Places every ship that is not located in the empty `occupancy`. Undefined if that takes more
 * than `effort`.
 */
export function findLayout(
	evidence: Evidence,
	occupancy: Occupancy,
	random: Random,
	effort: number,
): PlacedShip[] | undefined {
	const search = new RepairSearch(evidence, occupancy, random);
	return search.run(effort) ? search.ships : undefined;
}
