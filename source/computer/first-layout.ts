// Finds one layout that fits the answers, for sampling to start from.
import type {Random} from '../common/random.js';
import type {Evidence, Group, Strike} from './evidence.js';
import type {Candidate, Cell, Grid} from './grid.js';
import type {Sea} from './occupancy.js';

/** One ship of a layout that is being changed. */
export type Hull = {
	readonly group: number;
	readonly size: number;
	berth: Candidate;
	/** The hits that it lies on. */
	hits: readonly Cell[];
};

/** A choice that needs other ships moved is this much less likely than one that does not. */
const reluctance = 0.02;

/** About how much one more ship on a hit lowers the odds of a layout. */
const worthOfHit = 6;

/** About how likely a ship is to be in a strike, against other ships and strikes on the same hit. */
export function oddsOf({free}: Group, {hits}: Strike): number {
	let odds = 1 / (free.length + 1);
	for (let hit = 1; hit < hits.length; hit++) odds *= worthOfHit;
	return odds;
}

/** Whether two ships would overlap, or come within `margin` of each other. */
function collide(grid: Grid, one: Hull, other: Hull, margin: number): boolean {
	const wide = grid.boxOf(one.berth, one.size, margin);
	const {top, bottom, left, right} = grid.boxOf(other.berth, other.size, 0);
	return top <= wide.bottom && bottom >= wide.top && left <= wide.right && right >= wide.left;
}

/** Lays ships one by one, and lifts whichever are in the way, until nothing is left to mend. */
class Mending {
	readonly hulls: Hull[] = [];
	readonly #evidence: Evidence;
	readonly #sea: Sea;
	readonly #random: Random;
	readonly #shipsLeft: number[];
	/** For each hit, every ship and strike that could cover it. */
	readonly #covers = new Map<Cell, {group: number; strike: Strike}[]>();

	constructor(evidence: Evidence, sea: Sea, random: Random) {
		this.#evidence = evidence;
		this.#sea = sea;
		this.#random = random;
		this.#shipsLeft = evidence.groups.map(group => group.count);
		for (const hit of evidence.hits) this.#covers.set(hit, []);
		for (const [group, {strikes}] of evidence.groups.entries()) {
			for (const strike of strikes) {
				for (const hit of strike.hits) this.#covers.get(hit)?.push({group, strike});
			}
		}
	}

	/** Says whether the layout was completed within the effort. */
	run(effort: number): boolean {
		const {hits} = this.#evidence;
		while (this.#sea.work < effort) {
			const bare = hits.filter(hit => !this.#sea.isCovered(hit));
			const longest = this.#shipsLeft.findLastIndex(left => left > 0);
			if (bare.length === 0 && longest < 0) return true;
			const hull = bare.length > 0 ? this.#cover(this.#random.pick(bare)) : this.#hide(longest);
			if (!hull) return false;
			this.#force(hull);
			this.#sea.work += hits.length + 8 * this.hulls.length;
		}
		return false;
	}

	/** A ship to cover a hit, drawn by its odds. */
	#cover(hit: Cell): Hull | undefined {
		let chosen: Hull | undefined;
		let total = 0;
		for (const {group, strike} of this.#covers.get(hit) ?? []) {
			const ships = this.#evidence.groups[group];
			let odds = oddsOf(ships, strike);
			if (this.#shipsLeft[group] === 0) odds *= reluctance;
			if (!this.#sea.fits(strike.berth, ships.size)) odds *= reluctance;
			total += odds;
			if (this.#random.fraction() * total < odds) chosen = {group, size: ships.size, ...strike};
		}
		return chosen;
	}

	/** A ship of a group, in a free berth that fits if there is one, or else in any of its berths. */
	#hide(group: number): Hull | undefined {
		const {size, free, strikes} = this.#evidence.groups[group];
		if (free.length + strikes.length === 0) return undefined;
		const drawn = this.#random.below(free.length + strikes.length);
		for (let offset = 0; offset < free.length; offset++) {
			const berth = free[(drawn + offset) % free.length];
			if (this.#sea.fits(berth, size)) return {group, size, berth, hits: []};
		}
		if (drawn < free.length) return {group, size, berth: free[drawn], hits: []};
		return {group, size, ...strikes[drawn - free.length]};
	}

	/** Lays a ship, at the cost of those in its way and, if its group has none to spare, of a twin. */
	#force(hull: Hull): void {
		const {grid, margin} = this.#evidence;
		for (const other of this.hulls.filter(laid => collide(grid, hull, laid, margin))) {
			this.#lift(other);
		}
		if (this.#shipsLeft[hull.group] === 0) {
			this.#lift(this.#random.pick(this.hulls.filter(laid => laid.group === hull.group)));
		}
		this.hulls.push(hull);
		this.#sea.lay(hull.berth, hull.size);
		this.#shipsLeft[hull.group]--;
	}

	/** Takes a ship out of the layout. */
	#lift(hull: Hull): void {
		this.hulls.splice(this.hulls.indexOf(hull), 1);
		this.#sea.lift(hull.berth, hull.size);
		this.#shipsLeft[hull.group]++;
	}
}

/** Every ship that is no wreck, laid in the empty `sea`, unless that takes more than `effort`. */
export function findLayout(
	evidence: Evidence,
	sea: Sea,
	random: Random,
	effort: number,
): Hull[] | undefined {
	const mending = new Mending(evidence, sea, random);
	return mending.run(effort) ? mending.hulls : undefined;
}
