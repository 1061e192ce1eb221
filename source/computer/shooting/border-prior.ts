// Hard's prior: a Bayesian mixture of uniform placement and two habits of hiding on the border.
import type {Evidence} from './evidence.js';
import type {Candidate, Geometry} from '../../engine/geometry.js';

/** A number for each kind of candidate: those with 0, 1 and 2 ends on the border. */
type ByEnds = [inland: number, reaching: number, along: number];

/** The weight of a candidate that breaks a habit, where one that keeps it has 1. */
const exceptionWeight = 0.001;

/** Each habit's probability before any shot, and its weight for each kind of candidate. */
const habits: readonly {readonly probability: number; readonly weights: Readonly<ByEnds>}[] = [
	{probability: 0.99, weights: [1, 1, 1]},
	{probability: 0.004, weights: [exceptionWeight, 1, 1]},
	{probability: 0.006, weights: [exceptionWeight, exceptionWeight, 1]},
];

/** Keeps a habit's probability from underflowing to 0. */
const leastProbability = 1e-100;

/** Gives the relative weights of candidates of one of the evidence's groups. */
export type Prior = {weightsOf(group: number, candidates: readonly Candidate[]): number[]};

/** The total weight of so many candidates of each kind. */
function weigh(weights: Readonly<ByEnds>, candidates: Readonly<ByEnds>): number {
	return weights[0] * candidates[0] + weights[1] * candidates[1] + weights[2] * candidates[2];
}

/** How many candidates of each kind the empty board has. */
function countAllCandidates({rows, columns}: Geometry, size: number): ByEnds {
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
export function borderOf(geometry: Geometry): number[] {
	const {area, columns} = geometry;
	const border = geometry.counts();
	for (let column = 0; column < columns; column++) border[column] = border[area - 1 - column] = 1;
	for (let first = 0; first < area; first += columns)
		border[first] = border[first + columns - 1] = 1;
	return border;
}

/** Mixes the habits, each by its posterior probability given the answers so far. */
export class BorderPrior implements Prior {
	readonly #evidence: Evidence;
	readonly #border: readonly number[];
	readonly #posterior = habits.map(habit => habit.probability);
	readonly #mixed: readonly ByEnds[];

	constructor(evidence: Evidence) {
		this.#evidence = evidence;
		this.#border = borderOf(evidence.geometry);
		for (const {size, candidate} of evidence.located) {
			const left: ByEnds = [0, 0, 0];
			left[this.#endsOnBorder(candidate, size)]++;
			this.#update(size, left);
		}
		const candidatesLeft = evidence.groups.map(({size, count, free, onHits}) => {
			const left: ByEnds = [0, 0, 0];
			for (let index = 0; index < free.length; index++)
				left[this.#endsOnBorder(free[index], size)]++;
			for (const {candidate} of onHits) left[this.#endsOnBorder(candidate, size)]++;
			for (let ship = 0; ship < count; ship++) this.#update(size, left);
			return left;
		});
		this.#mixed = candidatesLeft.map(left => this.#mix(left));
	}

	/** The chance that a ship of the group lies on each candidate, ignoring the other ships. */
	weightsOf(group: number, candidates: readonly Candidate[]): number[] {
		const {size} = this.#evidence.groups[group];
		const byEnds = this.#mixed[group];
		const weights = new Array<number>(candidates.length);
		for (let index = 0; index < candidates.length; index++) {
			weights[index] = byEnds[this.#endsOnBorder(candidates[index], size)];
		}
		return weights;
	}

	/** The kind of a candidate: how many of its ends are on the border. */
	#endsOnBorder(candidate: Candidate, size: number): number {
		return this.#evidence.geometry.countAtEnds(this.#border, candidate, size);
	}

	/**
	 * Updates the posterior by Bayes' rule, given that a ship is on one of the candidates that are
	 * `left`.
	 */
	#update(size: number, left: ByEnds): void {
		const all = countAllCandidates(this.#evidence.geometry, size);
		const posterior = this.#posterior;
		let total = 0;
		for (let habit = 0; habit < habits.length; habit++) {
			const {weights} = habits[habit];
			const chance = weigh(weights, left) / weigh(weights, all);
			posterior[habit] = Math.max(leastProbability, posterior[habit] * chance);
			total += posterior[habit];
		}
		for (let habit = 0; habit < habits.length; habit++) posterior[habit] /= total;
	}

	/** The chance of one candidate of each kind, among those that are `left`. */
	#mix(left: ByEnds): ByEnds {
		const mixed: ByEnds = [0, 0, 0];
		for (let habit = 0; habit < habits.length; habit++) {
			const {weights} = habits[habit];
			const share = this.#posterior[habit] / weigh(weights, left);
			for (let ends = 0; ends < weights.length; ends++) mixed[ends] += share * weights[ends];
		}
		return mixed;
	}
}
