// Backtracking search on "this ship is here, or is not", until it has two solutions or no branch is left.
import type {Layout} from '../puzzle.js';
import type {Branching} from './branching.js';
import {Propagator} from './propagate.js';
import type {SolverState} from './solver-state.js';

/** An unexplored subtree, and the estimated probability that it contains a solution. */
type Branch = {readonly snapshot: Int32Array; readonly depth: number; readonly probability: number};

/** The dead ends that the first dive may meet, and how many more each later dive may. */
const firstDeadEndLimit = 10;
const deadEndLimitGrowth = 1;
/** The cap on a heuristic's probability, so that no branch gets a probability of zero. */
const greatestChance = 0.9;

/**
 * Best-first search with depth-first dives. A dive that meets too many dead ends defers its open
 * branches, and the next starts from the most probable deferred branch. So one bad early decision
 * cannot use up the effort, as it would in a single dive, and nothing is searched twice, as it
 * would be by restarts.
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

	/** Runs the search, and returns whether it finished within the effort. */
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

	/** Whether the effort is used up. */
	#isSpent(effort: number): boolean {
		return this.#propagator.work + this.#branching.work > effort;
	}

	/** Removes and returns the most probable deferred branch. */
	#takeBest(): Branch {
		const deferred = this.#deferred;
		let best = 0;
		for (const [index, {probability}] of deferred.entries()) {
			if (probability > deferred[best].probability) best = index;
		}
		return deferred.splice(best, 1)[0];
	}

	/** Searches one branch until the limit on dead ends or effort, and defers what is left of it. */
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

	/** Follows the heuristic to a solution (true) or a dead end, pushing each decision's other branch. */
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
