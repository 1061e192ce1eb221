// Samples the layouts that fit the answers, by a Markov chain that visits each equally often.
import type {Random} from '../common/random.js';
import type {Tally} from './count-layouts.js';
import type {Evidence, Strike} from './evidence.js';
import {findLayout, oddsOf, type Hull} from './first-layout.js';
import type {Cell} from './grid.js';
import {Sea} from './occupancy.js';

/** The share of the effort that goes to forgetting the first layout. */
const warmUp = 0.05;

/** The work that a random draw, and the bookkeeping of one ship in a regrouping, are counted as. */
const drawWork = 8;
const regroupWork = 60;

const mostOffers = 8;

/** A ship with this many free berths that moved fewer times than this shows a chain that is jammed. */
const fewMoves = 8;

/** A ship that could go on a hit, and how likely it is to be put there. */
type Option = {readonly hull: Hull; readonly strike: Strike; readonly odds: number};

/** One layout, changed step by step. Every change keeps the uniform distribution as it is. */
class Chain {
	readonly #evidence: Evidence;
	readonly #sea: Sea;
	readonly #hulls: Hull[];
	readonly #random: Random;
	/** How often each ship has moved. */
	readonly #moves: number[];

	constructor(evidence: Evidence, sea: Sea, hulls: Hull[], random: Random) {
		this.#evidence = evidence;
		this.#sea = sea;
		this.#hulls = hulls;
		this.#random = random;
		this.#moves = hulls.map(() => 0);
	}

	/** Whether the fleet is packed too tightly for the samples to mean anything. */
	get isJammed(): boolean {
		return this.#hulls.some(
			({group, hits}, ship) =>
				hits.length === 0 &&
				this.#evidence.groups[group].free.length >= fewMoves &&
				this.#moves[ship] < fewMoves,
		);
	}

	/** Takes a sample after each round of changes, until the sea's work reaches `limit`. */
	sample(limit: number): Tally {
		const {grid, unnamedHits} = this.#evidence;
		const covered = grid.counts();
		// Only regrouping passes a hit to another ship. Apart from that it just gets ships out of jams.
		const regroupings = Math.max(1 / 16, Math.min(unnamedHits, this.#hulls.length / 4));
		let layouts = 0;
		for (let owed = 0; this.#sea.work < limit || layouts === 0; layouts++) {
			for (owed += regroupings; owed >= 1; owed--) this.#regroup();
			for (let ship = 0; ship < this.#hulls.length; ship++) {
				const hull = this.#hulls[ship];
				if (hull.hits.length === 0) this.#hop(ship);
				else this.#slide(hull);
				grid.addCount(covered, hull.berth, hull.size, 1);
				this.#sea.work += hull.size;
			}
		}
		return {layouts, covered};
	}

	/** Offers a ship with no hit a few free berths at random, and moves it to the first that fits. */
	#hop(ship: number): void {
		const hull = this.#hulls[ship];
		const {free} = this.#evidence.groups[hull.group];
		this.#sea.lift(hull.berth, hull.size);
		for (let offer = 0; offer < mostOffers; offer++) {
			const berth = this.#random.pick(free);
			this.#sea.work += drawWork;
			if (!this.#sea.fits(berth, hull.size)) continue;
			if (berth !== hull.berth) this.#moves[ship]++;
			hull.berth = berth;
			break;
		}
		this.#sea.lay(hull.berth, hull.size);
	}

	/** Offers a ship any berth from its first hit, and moves it there if it fits and keeps its hits. */
	#slide(hull: Hull): void {
		const strikes = this.#sea.strikesFrom(hull.hits[0], hull.group) ?? [];
		if (strikes.length < 2) return;
		const {berth, hits} = this.#random.pick(strikes);
		this.#sea.work += drawWork;
		if (hits.at(-1) !== hull.hits.at(-1)) return;
		this.#sea.lift(hull.berth, hull.size);
		if (this.#sea.fits(berth, hull.size)) hull.berth = berth;
		this.#sea.lay(hull.berth, hull.size);
	}

	/** Lays a few ships anew, so that hits can change hands, by the rule of Metropolis and Hastings. */
	#regroup(): void {
		const ships = this.#drawShips();
		const before = ships.map(ship => this.#hulls[ship]);
		const hits: Cell[] = [];
		for (const hull of before) hits.push(...hull.hits);
		hits.sort((one, other) => one - other);
		this.#sea.work += regroupWork * ships.length;

		this.#liftAll(before);
		const after = before.map(hull => ({...hull}));
		const forth = this.#tryLaying(after, hits, false);
		const isTaken =
			forth > 0 && this.#random.fraction() * forth < this.#tryLaying(before, hits, true);
		for (const [index, hull] of (isTaken ? after : before).entries()) {
			this.#sea.lay(hull.berth, hull.size);
			if (hull.berth !== before[index].berth) this.#moves[ships[index]]++;
			this.#hulls[ships[index]] = hull;
		}
	}

	/** Two different ships or more, and now and then all, so that every layout can be reached. */
	#drawShips(): number[] {
		const total = this.#hulls.length;
		const ships: number[] = [];
		while (ships.length < total && (ships.length < 2 || this.#random.below(3) > 0)) {
			let ship = this.#random.below(total);
			while (ships.includes(ship)) ship = (ship + 1) % total;
			ships.push(ship);
		}
		return ships;
	}

	/**
	 * Gives the ships berths at random: first on the hits in order, then free ones. A replay leaves
	 * them their own. Returns the chance of just that outcome, or 0 for a dead end. The sea ends as it was.
	 */
	#tryLaying(hulls: readonly Hull[], hits: readonly Cell[], isReplay: boolean): number {
		const laid: Hull[] = [];
		let chance = 1;
		for (const hit of hits) {
			if (chance > 0 && !this.#sea.isCovered(hit))
				chance *= this.#cover(hit, hulls, laid, isReplay);
		}
		for (const hull of hulls) {
			if (chance === 0 || laid.includes(hull)) continue;
			const {free} = this.#evidence.groups[hull.group];
			const berth = isReplay || free.length === 0 ? hull.berth : this.#random.pick(free);
			chance = free.length > 0 && this.#sea.fits(berth, hull.size) ? chance / free.length : 0;
			if (chance > 0) this.#lay(hull, {berth, hits: []}, laid);
		}
		this.#liftAll(laid);
		return chance;
	}

	/** Lays one of the ships that are not yet `laid` on a hit, and returns the chance of that choice. */
	#cover(hit: Cell, hulls: readonly Hull[], laid: Hull[], isReplay: boolean): number {
		const options: Option[] = [];
		let total = 0;
		for (const hull of hulls) {
			const strikes = this.#sea.strikesFrom(hit, hull.group);
			if (!strikes || laid.includes(hull)) continue;
			for (const strike of strikes) {
				if (!this.#sea.fits(strike.berth, hull.size)) continue;
				const odds = oddsOf(this.#evidence.groups[hull.group], strike);
				options.push({hull, strike, odds});
				total += odds;
			}
		}
		let drawn = isReplay ? 0 : this.#random.fraction() * total;
		const chosen = options.find(({hull, strike, odds}) =>
			isReplay ? hull.berth === strike.berth : (drawn -= odds) < 0,
		);
		if (!chosen) return 0;
		this.#lay(chosen.hull, chosen.strike, laid);
		return chosen.odds / total;
	}

	/** Puts a ship in the sea, and among those `laid`. */
	#lay(hull: Hull, {berth, hits}: Strike, laid: Hull[]): void {
		hull.berth = berth;
		hull.hits = hits;
		this.#sea.lay(berth, hull.size);
		laid.push(hull);
	}

	/** Takes ships out of the sea. */
	#liftAll(hulls: readonly Hull[]): void {
		for (const {berth, size} of hulls) this.#sea.lift(berth, size);
	}
}

/** A tally of sampled layouts, unless the fleet is so tight that none is found or they do not vary. */
export function sampleLayouts(
	evidence: Evidence,
	random: Random,
	effort: number,
): Tally | undefined {
	const sea = new Sea(evidence);
	const hulls = findLayout(evidence, sea, random, effort);
	if (!hulls) return undefined;
	const chain = new Chain(evidence, sea, hulls, random);
	chain.sample(sea.work + effort * warmUp);
	const tally = chain.sample(sea.work + effort);
	return chain.isJammed ? undefined : tally;
}
