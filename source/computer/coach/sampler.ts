// Samples uniformly from the layouts that fit the answers, by Markov chain Monte Carlo.
import type {Random} from '../../common/random.js';
import type {LayoutCounts} from './count-layouts.js';
import type {Evidence, HitCandidate} from '../shooting/evidence.js';
import {findLayout, oddsOf, type PlacedShip} from './first-layout.js';
import type {CellIndex} from '../../engine/geometry.js';
import {Occupancy} from './occupancy.js';

/** The share of the effort whose samples are discarded, because they depend on the first layout. */
const burnIn = 0.05;

/** The work charged for a random draw, and for each ship of a regrouping. */
const drawWork = 8;
const regroupWork = 60;

const mostProposals = 8;

/** The chain is stuck if a ship with at least this many free candidates moved fewer times than this. */
const fewMoves = 8;

/** A ship that could go on a hit, and how likely it is to be put there. */
type Option = {readonly ship: PlacedShip; readonly onHit: HitCandidate; readonly odds: number};

/** The Markov chain: one layout, changed by steps that each preserve the uniform distribution. */
class Chain {
	readonly #evidence: Evidence;
	readonly #occupancy: Occupancy;
	readonly #ships: PlacedShip[];
	readonly #random: Random;
	/** How often each ship has moved. */
	readonly #moves: number[];

	constructor(evidence: Evidence, occupancy: Occupancy, ships: PlacedShip[], random: Random) {
		this.#evidence = evidence;
		this.#occupancy = occupancy;
		this.#ships = ships;
		this.#random = random;
		this.#moves = ships.map(() => 0);
	}

	/** Whether the fleet is packed too tightly for the samples to mean anything. */
	get isStuck(): boolean {
		return this.#ships.some(
			({group, hits}, shipIndex) =>
				hits.length === 0 &&
				this.#evidence.groups[group].free.length >= fewMoves &&
				this.#moves[shipIndex] < fewMoves,
		);
	}

	/** Takes a sample after each round of steps, until the occupancy's work reaches `limit`. */
	sample(limit: number): LayoutCounts {
		const {geometry, unnamedHits} = this.#evidence;
		const covered = geometry.counts();
		// Only regrouping passes a hit to another ship. With no unnamed hit, it just frees stuck ships.
		const regroupings = Math.max(1 / 16, Math.min(unnamedHits, this.#ships.length / 4));
		let layouts = 0;
		for (let due = 0; this.#occupancy.work < limit || layouts === 0; layouts++) {
			for (due += regroupings; due >= 1; due--) this.#regroup();
			for (let shipIndex = 0; shipIndex < this.#ships.length; shipIndex++) {
				const ship = this.#ships[shipIndex];
				if (ship.hits.length === 0) this.#moveFreeShip(shipIndex);
				else this.#slide(ship);
				geometry.addCount(covered, ship.candidate, ship.size, 1);
				this.#occupancy.work += ship.size;
			}
		}
		return {layouts, covered};
	}

	/** Draws a few free candidates for a ship with no hit, and moves it to the first that fits. */
	#moveFreeShip(shipIndex: number): void {
		const ship = this.#ships[shipIndex];
		const {free} = this.#evidence.groups[ship.group];
		this.#occupancy.remove(ship.candidate, ship.size);
		for (let attempt = 0; attempt < mostProposals; attempt++) {
			const candidate = this.#random.pick(free);
			this.#occupancy.work += drawWork;
			if (!this.#occupancy.fits(candidate, ship.size)) continue;
			if (candidate !== ship.candidate) this.#moves[shipIndex]++;
			ship.candidate = candidate;
			break;
		}
		this.#occupancy.place(ship.candidate, ship.size);
	}

	/**
	 * Draws a candidate with the ship's first hit, and moves it there if it fits and covers the same
	 * hits.
	 */
	#slide(ship: PlacedShip): void {
		const onHits = this.#occupancy.candidatesFromHit(ship.hits[0], ship.group) ?? [];
		if (onHits.length < 2) return;
		const {candidate, hits} = this.#random.pick(onHits);
		this.#occupancy.work += drawWork;
		if (hits.at(-1) !== ship.hits.at(-1)) return;
		this.#occupancy.remove(ship.candidate, ship.size);
		if (this.#occupancy.fits(candidate, ship.size)) ship.candidate = candidate;
		this.#occupancy.place(ship.candidate, ship.size);
	}

	/** A Metropolis-Hastings step that places a few ships anew, so that a hit can pass to another ship. */
	#regroup(): void {
		const indexes = this.#drawShipIndexes();
		const before = indexes.map(shipIndex => this.#ships[shipIndex]);
		const hits: CellIndex[] = [];
		for (const ship of before) hits.push(...ship.hits);
		hits.sort((one, other) => one - other);
		this.#occupancy.work += regroupWork * indexes.length;

		this.#removeAll(before);
		const after = before.map(ship => ({...ship}));
		const forth = this.#propose(after, hits, false);
		const isTaken =
			forth > 0 && this.#random.fraction() * forth < this.#propose(before, hits, true);
		for (const [index, ship] of (isTaken ? after : before).entries()) {
			this.#occupancy.place(ship.candidate, ship.size);
			if (ship.candidate !== before[index].candidate) this.#moves[indexes[index]]++;
			this.#ships[indexes[index]] = ship;
		}
	}

	/** Draws two ships or more, and now and then all, so that every layout can be reached. */
	#drawShipIndexes(): number[] {
		const total = this.#ships.length;
		const indexes: number[] = [];
		while (indexes.length < total && (indexes.length < 2 || this.#random.below(3) > 0)) {
			let shipIndex = this.#random.below(total);
			while (indexes.includes(shipIndex)) shipIndex = (shipIndex + 1) % total;
			indexes.push(shipIndex);
		}
		return indexes;
	}

	/**
	 * Proposes random candidates for the ships: first on the hits in order, then free ones. A replay
	 * keeps their own. Returns the probability of the proposal, or 0 for a dead end. The occupancy
	 * is left unchanged.
	 */
	#propose(ships: readonly PlacedShip[], hits: readonly CellIndex[], isReplay: boolean): number {
		const placed: PlacedShip[] = [];
		let chance = 1;
		for (const hit of hits) {
			if (chance > 0 && !this.#occupancy.isCovered(hit))
				chance *= this.#cover(hit, ships, placed, isReplay);
		}
		for (const ship of ships) {
			if (chance === 0 || placed.includes(ship)) continue;
			const {free} = this.#evidence.groups[ship.group];
			const candidate = isReplay || free.length === 0 ? ship.candidate : this.#random.pick(free);
			chance =
				free.length > 0 && this.#occupancy.fits(candidate, ship.size) ? chance / free.length : 0;
			if (chance > 0) this.#place(ship, {candidate, hits: []}, placed);
		}
		this.#removeAll(placed);
		return chance;
	}

	/**
	 * Places one of the ships that are not yet `placed` on a hit, and returns the chance of that
	 * choice.
	 */
	#cover(
		hit: CellIndex,
		ships: readonly PlacedShip[],
		placed: PlacedShip[],
		isReplay: boolean,
	): number {
		const options: Option[] = [];
		let total = 0;
		for (const ship of ships) {
			const onHits = this.#occupancy.candidatesFromHit(hit, ship.group);
			if (!onHits || placed.includes(ship)) continue;
			for (const onHit of onHits) {
				if (!this.#occupancy.fits(onHit.candidate, ship.size)) continue;
				const odds = oddsOf(this.#evidence.groups[ship.group], onHit);
				options.push({ship, onHit, odds});
				total += odds;
			}
		}
		let drawn = isReplay ? 0 : this.#random.fraction() * total;
		const chosen = options.find(({ship, onHit, odds}) =>
			isReplay ? ship.candidate === onHit.candidate : (drawn -= odds) < 0,
		);
		if (!chosen) return 0;
		this.#place(chosen.ship, chosen.onHit, placed);
		return chosen.odds / total;
	}

	/** Places a ship, and adds it to `placed`. */
	#place(ship: PlacedShip, {candidate, hits}: HitCandidate, placed: PlacedShip[]): void {
		ship.candidate = candidate;
		ship.hits = hits;
		this.#occupancy.place(candidate, ship.size);
		placed.push(ship);
	}

	/** Removes ships from the occupancy. */
	#removeAll(ships: readonly PlacedShip[]): void {
		for (const {candidate, size} of ships) this.#occupancy.remove(candidate, size);
	}
}

/**
 * Counts sampled layouts. Undefined if the fleet is so tight that none is found, or the chain is
 * stuck.
 */
export function sampleLayouts(
	evidence: Evidence,
	random: Random,
	effort: number,
): LayoutCounts | undefined {
	const occupancy = new Occupancy(evidence);
	const ships = findLayout(evidence, occupancy, random, effort);
	if (!ships) return undefined;
	const chain = new Chain(evidence, occupancy, ships, random);
	chain.sample(occupancy.work + effort * burnIn);
	const counts = chain.sample(occupancy.work + effort);
	return chain.isStuck ? undefined : counts;
}
