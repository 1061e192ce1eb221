// People favour the border. This weighs how likely it is that this fleet's owner did.
import type {Evidence} from './evidence.js';
import {startOf, type Berth, type Grid} from './grid.js';

/** A number for each kind of berth, by how many of its two ends are on the border. */
type ByEnds = [inland: number, reaching: number, along: number];

/** How rarely an owner breaks their habit, berth for berth. */
const lapse = 0.01;

/** The ways to hide a fleet: how far each is believed before any shot, and the berths it likes. */
const habits: readonly {readonly belief: number; readonly liking: Readonly<ByEnds>}[] = [
	{belief: 0.98, liking: [1, 1, 1]},
	{belief: 0.01, liking: [lapse, 1, 1]},
	{belief: 0.01, liking: [lapse, lapse, 1]},
];

/** No habit is ruled out so far that it rounds to nothing. */
const leastBelief = 1e-100;

/** How much a berth of one of the evidence's groups weighs against that group's others. */
export type Prior = {weightOf(group: number, berth: Berth): number};

/** The total liking for so many berths of each kind. */
function weigh(liking: Readonly<ByEnds>, berths: Readonly<ByEnds>): number {
	return liking[0] * berths[0] + liking[1] * berths[1] + liking[2] * berths[2];
}

/** How many berths of each kind the empty board has. */
function countAllBerths({rows, columns}: Grid, size: number): ByEnds {
	const counts: ByEnds = [0, 0, 0];
	for (let way = 0; way < Math.min(size, 2); way++) {
		const lines = way === 0 ? rows : columns;
		const starts = Math.max(0, (way === 0 ? columns : rows) - size + 1);
		const inner = Math.max(0, lines - 2);
		const outermost = Math.min(starts, 2);
		counts[0] += inner * (starts - outermost);
		counts[size === 1 || starts === 1 ? 2 : 1] += inner * outermost;
		counts[2] += (lines - inner) * starts;
	}
	return counts;
}

/** The prior that mixes the habits, each by how well it accounts for the answers so far. */
export class Habits implements Prior {
	readonly #evidence: Evidence;
	/** 1 on the border. */
	readonly #border: number[];
	readonly #beliefs = habits.map(habit => habit.belief);
	readonly #weights: readonly ByEnds[];

	constructor(evidence: Evidence) {
		const {grid, wrecks, groups} = evidence;
		this.#evidence = evidence;
		this.#border = grid.mapOf(1);
		for (let first = grid.columns; first < grid.area - grid.columns; first += grid.columns) {
			for (let cell = first + 1; cell < first + grid.columns - 1; cell++) this.#border[cell] = 0;
		}
		for (const {size, berth} of wrecks) {
			const left: ByEnds = [0, 0, 0];
			left[this.#endsOnBorder(berth, size)]++;
			this.#learn(size, left);
		}
		const berthsLeft = groups.map(({size, count, free, strikes}) => {
			const left: ByEnds = [0, 0, 0];
			for (const berth of free) left[this.#endsOnBorder(berth, size)]++;
			for (const {berth} of strikes) left[this.#endsOnBorder(berth, size)]++;
			for (let ship = 0; ship < count; ship++) this.#learn(size, left);
			return left;
		});
		this.#weights = berthsLeft.map(left => this.#mix(left));
	}

	/** The chance that a ship of the group lies in the berth, other ships aside. */
	weightOf(group: number, berth: Berth): number {
		return this.#weights[group][this.#endsOnBorder(berth, this.#evidence.groups[group].size)];
	}

	/** The kind of a berth. */
	#endsOnBorder(berth: Berth, size: number): number {
		const start = startOf(berth);
		const end = start + (size - 1) * this.#evidence.grid.stepOf(berth);
		return this.#border[start] + this.#border[end];
	}

	/** Bayes' rule, for the news that a ship is in one of the berths that are `left`. */
	#learn(size: number, left: ByEnds): void {
		const all = countAllBerths(this.#evidence.grid, size);
		const beliefs = this.#beliefs;
		let total = 0;
		for (let habit = 0; habit < habits.length; habit++) {
			const {liking} = habits[habit];
			const chance = weigh(liking, left) / weigh(liking, all);
			beliefs[habit] = Math.max(leastBelief, beliefs[habit] * chance);
			total += beliefs[habit];
		}
		for (let habit = 0; habit < habits.length; habit++) beliefs[habit] /= total;
	}

	/** The chance of one berth of each kind, among those that are `left`. */
	#mix(left: ByEnds): ByEnds {
		const weights: ByEnds = [0, 0, 0];
		for (let habit = 0; habit < habits.length; habit++) {
			const {liking} = habits[habit];
			const share = this.#beliefs[habit] / weigh(liking, left);
			for (let ends = 0; ends < liking.length; ends++) weights[ends] += share * liking[ends];
		}
		return weights;
	}
}
