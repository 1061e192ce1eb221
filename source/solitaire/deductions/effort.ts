// A budget of work. It is counted, not timed, so a result is the same on any machine.

/** A unit is about one look at one line, and a core does some 25 million a second. */
export class Effort {
	#spent = 0;

	constructor(public limit: number) {}

	/** The units used so far. */
	get spent(): number {
		return this.#spent;
	}

	/** Whether searches should give up. */
	get isSpent(): boolean {
		return this.#spent >= this.limit;
	}

	/** Counts work that was done. */
	spend(units: number): void {
		this.#spent += units;
	}
}
