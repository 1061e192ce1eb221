// An observable value, which notifies its listeners of each change.

/** A value with listeners. React's `useSyncExternalStore` and line mode both subscribe to these. */
export class Observable<State> {
	readonly #listeners = new Set<() => void>();
	#state: State;

	constructor(state: State) {
		this.#state = state;
	}

	/** The present value. It is replaced, never changed. */
	get state(): State {
		return this.#state;
	}

	/** Calls the listener after every change, until the returned function is called. */
	subscribe(listener: () => void): () => void {
		this.#listeners.add(listener);
		return () => this.#listeners.delete(listener);
	}

	/** The first value, present or to come, that passes the test. */
	async until(test: (state: State) => boolean): Promise<State> {
		return new Promise(resolve => {
			/** Ends the wait if the value is right. */
			function check(state: State): void {
				if (!test(state)) return;
				unsubscribe();
				resolve(state);
			}

			const unsubscribe = this.subscribe(() => check(this.#state));
			check(this.#state);
		});
	}

	/** Replaces the value, and notifies the listeners. */
	protected publish(state: State): void {
		this.#state = state;
		for (const listener of [...this.#listeners]) listener();
	}
}
