// Mouse events, and their delivery to the components that can be clicked.

/** A press, drag or release. The position in the window counts from 0. */
export type MouseEvent = {
	readonly action: 'press' | 'drag' | 'release';
	readonly button: 'left' | 'right';
	readonly x: number;
	readonly y: number;
};

/** Delivers mouse events to listeners. While there is none, the mouse is left free for selecting text. */
export class Mouse {
	readonly #listeners = new Set<(event: MouseEvent) => void>();

	/** Whether anything on the screen can be clicked. */
	get isWanted(): boolean {
		return this.#listeners.size > 0;
	}

	/** Calls the listener for every event, until the returned function is called. */
	subscribe(listener: (event: MouseEvent) => void): () => void {
		this.#listeners.add(listener);
		return () => this.#listeners.delete(listener);
	}

	/** Calls every listener. */
	emit(event: MouseEvent): void {
		for (const listener of [...this.#listeners]) listener(event);
	}
}
