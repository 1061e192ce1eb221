// A sliding-window rate limit.

/** Allows at most `count` events in any `window` milliseconds. */
export class RateLimit {
	readonly #count: number;
	readonly #window: number;
	/** When the last `count` allowed events happened, oldest first. */
	readonly #times: number[] = [];

	constructor(count: number, window: number) {
		this.#count = count;
		this.#window = window;
	}

	/** Counts an event if it is within the limit, and returns whether it is. */
	allow(): boolean {
		const now = performance.now();
		if (this.#times.length === this.#count) {
			if (now - this.#times[0] < this.#window) return false;
			this.#times.shift();
		}
		this.#times.push(now);
		return true;
	}
}
