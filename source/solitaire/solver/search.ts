// Branches on "this ship is here, or is not" until two solutions are found or no branch is left.
import type {Layout} from '../puzzle.js';
import type {Guide} from './guide.js';
import {Narrower} from './narrow.js';
import type {SolverState} from './solver-state.js';

/** A part of the search that is still to do, and the guide's belief that a solution lies in it. */
type Branch = {readonly state: Int32Array; readonly depth: number; readonly belief: number};

/** The dead ends that the first dive may meet. Each dive may meet that many more than the last. */
const firstPatience = 10;
const patienceGrowth = 1;
/** No guide is trusted further than this. */
const greatestChance = 0.9;

/**
 * Searches depth first, in dives. A dive that meets too many dead ends shelves its open branches, and
 * the next starts from the most promising branch on the shelf. So one bad early guess cannot use up
 * the effort, as it would in a single dive, and nothing is searched twice, as it would be by restarts.
 */
export class Search {
	/** No more than two. */
	readonly solutions: Layout[] = [];
	readonly #chart: SolverState;
	readonly #guide: Guide;
	readonly #narrower: Narrower;
	readonly #shelf: Branch[];

	/** Searches from the chart as it is now, and leaves it changed. */
	constructor(chart: SolverState, guide: Guide) {
		this.#chart = chart;
		this.#guide = guide;
		this.#narrower = new Narrower(chart);
		this.#shelf = [{state: chart.state.slice(), depth: 0, belief: 1}];
	}

	/** Whether the search came to its end within the effort. */
	run(effort: number): boolean {
		for (let patience = firstPatience; this.#shelf.length > 0; patience += patienceGrowth) {
			this.#dive(this.#takeBest(), patience, effort);
			if (this.solutions.length === 2) return true;
			if (this.#isSpent(effort)) break;
		}
		return this.#shelf.length === 0;
	}

	/** Whether this much work is done. */
	#isSpent(effort: number): boolean {
		return this.#narrower.work + this.#guide.work > effort;
	}

	/** Takes the most promising branch off the shelf. */
	#takeBest(): Branch {
		const shelf = this.#shelf;
		let best = 0;
		for (const [index, {belief}] of shelf.entries()) {
			if (belief > shelf[best].belief) best = index;
		}
		return shelf.splice(best, 1)[0];
	}

	/** Searches one branch until patience or effort runs out, and shelves what is left of it. */
	#dive(first: Branch, patience: number, effort: number): void {
		const open = [{...first, depth: 0}];
		this.#guide.reset();
		for (let deadEnds = 0; deadEnds < patience && !this.#isSpent(effort); deadEnds++) {
			const branch = open.pop();
			if (!branch) return;
			if (!this.#descend(branch, open)) continue;
			if (this.solutions.push(this.#chart.layout()) === 2) return;
			// A second solution is most often a small change to the first.
			deadEnds -= 10 * patience;
		}
		this.#shelf.push(...open);
	}

	/** Follows the guide to a solution or a dead end, and leaves the other side of each guess `open`. */
	#descend(branch: Branch, open: Branch[]): boolean {
		const chart = this.#chart;
		let {depth, belief} = branch;
		chart.restore(branch.state);
		while (!chart.isBroken && !this.#narrower.narrow()) {
			if (chart.left.every(ships => ships === 0)) return true;
			const advice = this.#guide.advise(depth);
			if (!advice) break;
			const {berth} = advice;
			const chance = Math.min(advice.chance, greatestChance);
			chart.forbid(berth.kind, berth.line, 1 << berth.start);
			open.push({state: chart.state.slice(), depth, belief: belief * (1 - chance)});
			chart.place(berth);
			belief *= chance;
			depth++;
		}
		return false;
	}
}
