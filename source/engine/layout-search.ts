// Places the rest of a fleet by backtracking search with restarts, or proves that it does not fit.
import {Random} from '../common/random.js';
import {fail, ok, type Result} from '../common/result.js';
import type {Fleet} from './fleet.js';
import {candidateAt, type Candidate, type CellIndex} from './geometry.js';
import {Packing} from './packing.js';

/** `impossible` is proved; `not-found` means that the search ran out of effort. */
export type LayoutFault = 'impossible' | 'not-found';

/** Squares looked at, in all: about a second. */
const searchEffort = 150_000_000;
const firstAttemptEffort = 200_000;

/** What to do with the first free cell: start a ship of this size there, or leave it water (0). */
type Choice = {readonly size: number; readonly isVertical: boolean};

/** One cell's place on the search's stack. */
type Decision = {
	readonly cell: number;
	readonly start: CellIndex;
	readonly choices: readonly Choice[];
	tried: number;
};

const water: Choice = {size: 0, isVertical: false};

/** One exhaustive search in reading order, which stops early if its effort runs out. */
class Search {
	readonly #packing: Packing;
	readonly #sizes: readonly number[];
	readonly #stack: Decision[] = [];
	/** How many ships of each size are still to place. */
	readonly #left: number[];
	#shipsLeft: number;
	/** How many more cells may stay water. */
	#spare: number;

	constructor(fleet: Fleet, sizes: readonly number[]) {
		const packing = new Packing(fleet);
		this.#packing = packing;
		this.#sizes = sizes;
		this.#shipsLeft = sizes.length;
		this.#left = Array.from({length: Math.max(0, ...sizes) + 1}, () => 0);
		this.#spare = packing.cells.filter(cell => cell === 0).length;
		for (const size of sizes) {
			this.#left[size]++;
			this.#spare -= packing.areaOf(size);
		}
	}

	/** Tries the choices at each cell in the order that `order` gives. */
	run(order: () => readonly Choice[], effort: number): Result<Candidate[], LayoutFault> {
		if (this.#spare < 0) return fail('impossible');
		while (this.#shipsLeft > 0) {
			if (this.#packing.work > effort) return fail('not-found');
			const cell = this.#packing.cells.indexOf(0, this.#stack.at(-1)?.cell);
			this.#stack.push({cell, start: this.#packing.startAt(cell), choices: order(), tried: -1});
			while (!this.#advance(this.#stack[this.#stack.length - 1])) {
				this.#stack.pop();
				if (this.#stack.length === 0) return fail('impossible');
			}
		}
		const placed = this.#stack.map(({start, choices, tried}) => ({start, ...choices[tried]}));
		return ok(
			this.#sizes.map(size => {
				const index = placed.findIndex(ship => ship.size === size);
				const [{start, isVertical}] = placed.splice(index, 1);
				return candidateAt(start, isVertical);
			}),
		);
	}

	/** Takes back a cell's choice and makes the next that is possible, if there is one. */
	#advance(decision: Decision): boolean {
		const {start, choices} = decision;
		if (decision.tried >= 0) this.#set(decision, 0);
		this.#packing.work += choices.length + 8;
		while (++decision.tried < choices.length) {
			const {size, isVertical} = choices[decision.tried];
			const isPossible =
				size === 0
					? this.#spare > 0
					: this.#left[size] > 0 && this.#packing.fits(candidateAt(start, isVertical), size);
			if (isPossible) {
				this.#set(decision, 1);
				return true;
			}
		}
		return false;
	}

	/** Makes a choice (1) or takes it back (0). */
	#set({cell, start, choices, tried}: Decision, value: 0 | 1): void {
		const {size, isVertical} = choices[tried];
		const change = value === 1 ? -1 : 1;
		if (size === 0) {
			this.#packing.cells[cell] = value;
			this.#spare += change;
		} else {
			this.#packing.fill(candidateAt(start, isVertical), size, value);
			this.#left[size] += change;
			this.#shipsLeft += change;
		}
	}
}

/** Both orientations of each size, longest first: grouped by orientation, or else by size. */
function longestFirst(
	sizes: readonly number[],
	isVerticalFirst: boolean,
	bySize: boolean,
): Choice[] {
	const distinct = [...new Set(sizes)].sort((one, other) => other - one);
	const choices = [isVerticalFirst, !isVerticalFirst].flatMap(isVertical =>
		distinct
			.filter(size => size > 1 || isVertical === isVerticalFirst)
			.map(size => ({size, isVertical})),
	);
	return [...(bySize ? choices.sort((one, other) => other.size - one.size) : choices), water];
}

/**
 * Candidates for the ships that the fleet lacks. The same fleet always gives the same result.
 * A bad early choice can make one search very long, so it restarts in other orders with growing effort.
 */
export function searchLayout(fleet: Fleet): Result<Candidate[], LayoutFault> {
	const sizes = fleet.unplaced.map(ship => ship.size);
	const random = new Random(0);
	let spent = 0;
	for (let attempt = 0; spent < searchEffort; attempt++) {
		const plain = longestFirst(sizes, attempt % 2 === 1, attempt % 4 >= 2);
		const orders = [plain];
		if (attempt >= 4) orders.push(...variations(plain, random));
		const effort = Math.min(firstAttemptEffort * 1.15 ** attempt, searchEffort - spent);
		const result = new Search(fleet, sizes).run(() => random.pick(orders), effort);
		if (result.ok || result.fault === 'impossible') return result;
		spent += effort;
	}
	return fail('not-found');
}

/** The same choices in a few other orders, each with one ship moved to the front. */
function variations(choices: readonly Choice[], random: Random): Choice[][] {
	return Array.from({length: 1 + random.below(8)}, () => {
		const index = random.below(Math.max(1, Math.ceil((choices.length - 1) * random.fraction())));
		return [choices[index], ...choices.toSpliced(index, 1)];
	});
}

/** Candidates for the ships that the fleet lacks, found by one short search in a random order. */
export function sampleLayout(fleet: Fleet, random: Random): Result<Candidate[], LayoutFault> {
	const sizes = fleet.unplaced.map(ship => ship.size);
	const ships = longestFirst(sizes, false, true).slice(0, -1);
	const orders = Array.from({length: 16}, () => [...random.shuffled(ships), water]);
	return new Search(fleet, sizes).run(() => random.pick(orders), firstAttemptEffort);
}
