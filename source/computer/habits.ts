// People favour the border. This weighs how likely it is that this fleet's owner did.
import type {Evidence} from './evidence.js';
import {startOf, type Candidate, type Grid} from './grid.js';

/** A number for each kind of berth, by how many of its two ends are on the border. */
type ByEnds = [inland: number, reaching: number, along: number];

/** How rarely an owner breaks their habit, berth for berth. */
const lapse = 0.001;

/** The ways to hide a fleet: how far each is believed before any shot, and the berths it likes. */
const habits: readonly {readonly belief: number; readonly liking: Readonly<ByEnds>}[] = [
	{belief: 0.99, liking: [1, 1, 1]},
	{belief: 0.004, liking: [lapse, 1, 1]},
	{belief: 0.006, liking: [lapse, lapse, 1]},
];

/** No habit is ruled out so far that it rounds to nothing. */
const leastBelief = 1e-100;

/** How much each berth of one of the evidence's groups weighs against that group's others. */
export type Prior = {weightsOf(group: number, berths: readonly Candidate[]): number[]};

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

/** 1 on the border, and 0 inland. */
function borderOf(grid: Grid): number[] {
	const {area, columns} = grid;
	const border = grid.counts();
	for (let column = 0; column < columns; column++) border[column] = border[area - 1 - column] = 1;
	for (let first = 0; first < area; first += columns)
		border[first] = border[first + columns - 1] = 1;
	return border;
}

/** The prior that mixes the habits, each by how well it accounts for the answers so far. */
export class Habits implements Prior {
	readonly #evidence: Evidence;
	readonly #border: readonly number[];
	readonly #beliefs = habits.map(habit => habit.belief);
	readonly #weights: readonly ByEnds[];

	constructor(evidence: Evidence) {
		this.#evidence = evidence;
		this.#border = borderOf(evidence.grid);
		for (const {size, berth} of evidence.wrecks) {
			const left: ByEnds = [0, 0, 0];
			left[this.#endsOnBorder(berth, size)]++;
			this.#learn(size, left);
		}
		const berthsLeft = evidence.groups.map(({size, count, free, strikes}) => {
			const left: ByEnds = [0, 0, 0];
			for (let index = 0; index < free.length; index++)
				left[this.#endsOnBorder(free[index], size)]++;
			for (const {berth} of strikes) left[this.#endsOnBorder(berth, size)]++;
			for (let ship = 0; ship < count; ship++) this.#learn(size, left);
			return left;
		});
		this.#weights = berthsLeft.map(left => this.#mix(left));
	}

	/** The chance that a ship of the group lies in each berth, other ships aside. */
	weightsOf(group: number, berths: readonly Candidate[]): number[] {
		const {size} = this.#evidence.groups[group];
		const byEnds = this.#weights[group];
		const weights = new Array<number>(berths.length);
		for (let index = 0; index < berths.length; index++) {
			weights[index] = byEnds[this.#endsOnBorder(berths[index], size)];
		}
		return weights;
	}

	/** The kind of a berth. */
	#endsOnBorder(berth: Candidate, size: number): number {
		const start = startOf(berth);
		return (
			this.#border[start] + this.#border[start + (size - 1) * this.#evidence.grid.stepOf(berth)]
		);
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
