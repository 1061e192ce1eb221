// Delivers a paste to the one component that takes it.

/** Returns whether it took the text. If not, the next handler is offered it. */
export type PasteHandler = (text: string) => boolean;

/** The order in which handlers are offered a paste. A guard can block it, and the fallback reports it. */
const priorities = ['guard', 'screen', 'field', 'fallback'] as const;

export type PastePriority = (typeof priorities)[number];

/** The most characters in a paste. */
export const longestPaste = 1_000_000;

/** The paste handlers of the components on the screen. */
export class Pastes {
	readonly #handlers = new Set<{priority: PastePriority; handler: PasteHandler}>();

	/** Offers pastes to the handler, until the returned function is called. */
	subscribe(priority: PastePriority, handler: PasteHandler): () => void {
		const entry = {priority, handler};
		this.#handlers.add(entry);
		return () => this.#handlers.delete(entry);
	}

	/** Offers the text to each handler in order of priority, until one takes it. */
	emit(text: string): void {
		for (const wanted of priorities) {
			for (const {priority, handler} of this.#handlers) {
				if (priority === wanted && handler(text)) return;
			}
		}
	}
}
