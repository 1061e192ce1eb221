// The words and signs of the formats that are program text: Prolog and MiniZinc.
import {quote, splitLines} from '../../common/text.js';
import {ReadError, type Located} from './entry.js';

/** The text with each `%` and block comment blanked, and every line where it was. */
export function withoutComments(text: string): string {
	return text.replace(/%[^\n\r]*|\/\*[^]*?(?:\*\/|$)/g, comment =>
		comment.replace(/[^\n\r]+/g, ' '),
	);
}

/** Each word, number, quoted name and sign. */
export function tokensOf(text: string): Located[] {
	return splitLines(withoutComments(text)).flatMap((content, index) =>
		Array.from(content.match(/-?\d+\.\d+|-?\w+|'[^']{0,80}'|\.\.|\S/gu) ?? [], token => ({
			text: token,
			line: index + 1,
		})),
	);
}

/** Walks through the tokens of one puzzle. */
export class Cursor {
	readonly #tokens: readonly Located[];
	#position = 0;

	constructor(tokens: readonly Located[]) {
		this.#tokens = tokens;
	}

	/** The next token, which must be there. */
	next(): Located {
		const token = this.#tokens.at(this.#position++);
		if (token) return token;
		throw new ReadError(this.#tokens[this.#tokens.length - 1], 'the puzzle breaks off here');
	}

	/** Passes the next token if it is this one. */
	accept(text: string): boolean {
		const isNext = this.#tokens.at(this.#position)?.text.toLowerCase() === text;
		if (isNext) this.#position++;
		return isNext;
	}

	/** Passes tokens that must come next. */
	expect(...texts: readonly string[]): void {
		for (const text of texts) {
			if (this.accept(text)) continue;
			const token = this.next();
			throw new ReadError(token, `expected "${text}" but found ${quote(token.text)}`);
		}
	}

	/** The items between square brackets. A comma may follow the last one. */
	list<Item>(readItem: () => Item): Item[] {
		this.expect('[');
		const items: Item[] = [];
		while (!this.accept(']')) {
			items.push(readItem());
			if (this.accept(']')) break;
			this.expect(',');
		}
		return items;
	}
}
