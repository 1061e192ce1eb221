// What tells the search which ship to try next, and the simplest such guide.
import {lowestBit} from './bits.js';
import type {Candidate, SolverState} from './solver-state.js';

/** A berth to try, and roughly how likely it is to hold a ship. */
export type Advice = {readonly berth: Candidate; readonly chance: number};

export type Guide = {
	/** Grows in step with the time taken. */
	readonly work: number;
	/**
	 * Looks at a narrowed chart that has ships left, `depth` guesses below the start of a dive.
	 * No advice means that the chart has no solution.
	 */
	advise(depth: number): Advice | undefined;
	/** Forgets the last dive. */
	reset(): void;
};

/** Places the longest ship first. It costs next to nothing. */
export class QuickGuide implements Guide {
	readonly work = 0;

	constructor(private readonly chart: SolverState) {}

	/** The first berth of the longest kind that will do. */
	advise(): Advice | undefined {
		const {lengths, starts, lineCount} = this.chart;
		for (let kind = 0; kind < lengths.length; kind++) {
			for (let line = 1; line < lineCount - 1; line++) {
				const fitting = starts[kind * lineCount + line];
				if (fitting !== 0) return {berth: {kind, line, start: lowestBit(fitting)}, chance: 0.5};
			}
		}
		return undefined;
	}

	/** It remembers nothing. */
	reset(): void {}
}
