// The interface of a branching heuristic, which picks the ship to try next, and the simplest one.
import {lowestBit} from './bits.js';
import type {Candidate, SolverState} from './solver-state.js';

/** A candidate to branch on, and the estimated probability that a ship is there. */
export type Decision = {readonly candidate: Candidate; readonly chance: number};

export type Branching = {
	/** Steps of effort used so far, roughly proportional to time. */
	readonly work: number;
	/**
	 * Picks a candidate in a propagated state that has ships left, `depth` decisions below the start
	 * of a dive. Returns nothing if it proves that the state has no solution.
	 */
	decide(depth: number): Decision | undefined;
	/** Clears what was kept from the last dive. */
	reset(): void;
};

/** Branches on the longest ship first, at almost no cost. */
export class LongestFirstBranching implements Branching {
	readonly work = 0;

	constructor(private readonly state: SolverState) {}

	/** The first candidate of the longest ship type that has one. */
	decide(): Decision | undefined {
		const {lengths, starts, lineCount} = this.state;
		for (let type = 0; type < lengths.length; type++) {
			for (let line = 1; line < lineCount - 1; line++) {
				const fitting = starts[type * lineCount + line];
				if (fitting !== 0) return {candidate: {type, line, start: lowestBit(fitting)}, chance: 0.5};
			}
		}
		return undefined;
	}

	/** Does nothing, since this heuristic has no state. */
	reset(): void {}
}
