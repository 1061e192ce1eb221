// What tells the search which ship to try next, and the simplest such branching.
import {lowestBit} from './bits.js';
import type {Candidate, SolverState} from './solver-state.js';

/** A candidate to try, and roughly how likely it is to hold a ship. */
export type Decision = {readonly candidate: Candidate; readonly chance: number};

export type Branching = {
	/** Grows in step with the time taken. */
	readonly work: number;
	/**
	 * Looks at a narrowed state that has ships shipsLeft, `depth` guesses below the start of a dive.
	 * No decision means that the state has no solution.
	 */
	decide(depth: number): Decision | undefined;
	/** Forgets the last dive. */
	reset(): void;
};

/** Places the longest ship first. It costs next to nothing. */
export class LongestFirstBranching implements Branching {
	readonly work = 0;

	constructor(private readonly state: SolverState) {}

	/** The first candidate of the longest type that will do. */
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

	/** It remembers nothing. */
	reset(): void {}
}
