// The mouse, as the screens see it.

/** One thing that the mouse did, at a place in the window counted from 0. */
export type MouseEvent = {
	readonly action: 'press' | 'drag' | 'release';
	readonly button: 'left' | 'right';
	readonly x: number;
	readonly y: number;
};

/** Hands the mouse to whoever listens. While nobody does, the terminal keeps it for selecting text. */
export class Mouse {
	readonly #listeners = new Set<(event: MouseEvent) => void>();

	/** Whether anything on the screen can be clicked. */
	get isWanted(): boolean {
		return this.#listeners.size > 0;
	}

	/** Calls the listener for everything that the mouse does, until the returned function is called. */
	subscribe(listener: (event: MouseEvent) => void): () => void {
		this.#listeners.add(listener);
		return () => this.#listeners.delete(listener);
	}

	/** Tells the listeners. */
	emit(event: MouseEvent): void {
		for (const listener of [...this.#listeners]) listener(event);
	}
}
