// Branches on "this ship is here, or is not" until two solutions are found or no branch is shipsLeft.
import type {Layout} from '../puzzle.js';
import type {Branching} from './branching.js';
import {Propagator} from './propagate.js';
import type {SolverState} from './solver-state.js';

/** A part of the search that is still to do, and the branching's probability that a solution lies in it. */
type Branch = {readonly snapshot: Int32Array; readonly depth: number; readonly probability: number};

/** The dead ends that the first dive may meet. Each dive may meet that many more than the last. */
const firstDeadEndLimit = 10;
const deadEndLimitGrowth = 1;
/** No branching is trusted further than this. */
const greatestChance = 0.9;

/**
 * Searches depth first, in dives. A dive that meets too many dead ends shelves its stack branches, and
 * the next starts from the most promising branch on the deferred. So one bad early guess cannot use up
 * the effort, as it would in a single dive, and nothing is searched twice, as it would be by restarts.
 */
export class Search {
	/** No more than two. */
	readonly solutions: Layout[] = [];
	readonly #state: SolverState;
	readonly #branching: Branching;
	readonly #propagator: Propagator;
	readonly #deferred: Branch[];

	/** Searches from the state as it is now, and leaves it changed. */
	constructor(state: SolverState, branching: Branching) {
		this.#state = state;
		this.#branching = branching;
		this.#propagator = new Propagator(state);
		this.#deferred = [{snapshot: state.snapshot(), depth: 0, probability: 1}];
	}

	/** Whether the search came to its end within the effort. */
	run(effort: number): boolean {
		for (
			let deadEndLimit = firstDeadEndLimit;
			this.#deferred.length > 0;
			deadEndLimit += deadEndLimitGrowth
		) {
			this.#dive(this.#takeBest(), deadEndLimit, effort);
			if (this.solutions.length === 2) return true;
			if (this.#isSpent(effort)) break;
		}
		return this.#deferred.length === 0;
	}

	/** Whether this much work is done. */
	#isSpent(effort: number): boolean {
		return this.#propagator.work + this.#branching.work > effort;
	}

	/** Takes the most promising branch off the deferred. */
	#takeBest(): Branch {
		const deferred = this.#deferred;
		let best = 0;
		for (const [index, {probability}] of deferred.entries()) {
			if (probability > deferred[best].probability) best = index;
		}
		return deferred.splice(best, 1)[0];
	}

	/** Searches one branch until deadEndLimit or effort runs out, and shelves what is left of it. */
	#dive(first: Branch, deadEndLimit: number, effort: number): void {
		const stack = [{...first, depth: 0}];
		this.#branching.reset();
		for (let deadEnds = 0; deadEnds < deadEndLimit && !this.#isSpent(effort); deadEnds++) {
			const branch = stack.pop();
			if (!branch) return;
			if (!this.#descend(branch, stack)) continue;
			if (this.solutions.push(this.#state.layout()) === 2) return;
			// A second solution is most often a small change to the first.
			deadEnds -= 10 * deadEndLimit;
		}
		this.#deferred.push(...stack);
	}

	/** Follows the branching to a solution or a dead end, and leaves the other side of each guess `stack`. */
	#descend(branch: Branch, stack: Branch[]): boolean {
		const state = this.#state;
		let {depth, probability} = branch;
		state.restore(branch.snapshot);
		while (!state.isContradictory && !this.#propagator.propagate()) {
			if (state.shipsLeft.every(ships => ships === 0)) return true;
			const decision = this.#branching.decide(depth);
			if (!decision) break;
			const {candidate} = decision;
			const chance = Math.min(decision.chance, greatestChance);
			state.forbid(candidate.type, candidate.line, 1 << candidate.start);
			stack.push({snapshot: state.snapshot(), depth, probability: probability * (1 - chance)});
			state.place(candidate);
			probability *= chance;
			depth++;
		}
		return false;
	}
}
