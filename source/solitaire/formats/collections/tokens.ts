// A tokenizer and a token cursor for the formats that are program text: Prolog and MiniZinc.
import {quote} from '../../../common/text.js';
import {ReadError, type Located} from '../entry.js';
import {groupsOf} from '../lines.js';

/** `offset` is where the token starts in the text. */
export type Token = Located & {readonly offset: number};

/** An apostrophe within a word opens no quotation. */
const quoted = /(?<![\p{L}\d])(?:'(?:[^'\\\n\r]|\\.|'')*'|"(?:[^"\\\n\r]|\\.|"")*")/u;
const comment = /%[^\n\r]*|\/\*[^]*?(?:\*\/|$)/u;
const wordOrSign = /-?\d+\.\d+|-?[\p{L}\d_]+|\.\.|\+{2,}|[:?]-|=+|\S/u;
const lineEnd = /\r\n|[\n\r]/gu;

/** A pattern that finds each match of any of the patterns. */
function anyOf(...patterns: readonly RegExp[]): RegExp {
	return new RegExp(patterns.map(({source}) => source).join('|'), 'gu');
}

/** The text with comments and quotations blanked, for recognising its format. */
export function bareCode(text: string): string {
	return text.replace(anyOf(quoted, comment), ' ');
}

/** Each word, number, quoted name and sign. A comment that is never closed is the last token, `/*`. */
export function tokensOf(text: string): Token[] {
	const tokens: Token[] = [];
	let line = 1;
	for (const {0: match, index: offset} of text.matchAll(
		anyOf(lineEnd, quoted, comment, wordOrSign),
	)) {
		if (!/^([\n\r%]|\/\*)/.test(match)) {
			tokens.push({text: match, line, offset});
			continue;
		}
		if (match.startsWith('/*') && !match.endsWith('*/')) tokens.push({text: '/*', line, offset});
		line += match.match(lineEnd)?.length ?? 0;
	}
	return tokens;
}

/** The text that a quoted name stands for. Any other token stands for itself. */
export function unquoted({text}: Token): string {
	if (!/^["']./.test(text)) return text;
	return text.slice(1, -1).replace(new RegExp(`[\\\\${text[0]}](.)`, 'gu'), '$1');
}

/** The pieces of `text` that the tokens come from, one for each line. */
export function tokenLines(tokens: readonly Token[], text: string): Located[] {
	const lines = groupsOf(tokens, ({line}, index) => index === 0 || tokens[index - 1].line < line);
	return lines.map(group => {
		const [first, last] = [group[0], group[group.length - 1]];
		return {text: text.slice(first.offset, last.offset + last.text.length), line: first.line};
	});
}

/** Reads through the tokens of one statement. */
export class Cursor {
	readonly #tokens: readonly Token[];
	#position = 0;

	constructor(tokens: readonly Token[]) {
		this.#tokens = tokens;
	}

	/** The next token, which must be there. */
	next(): Token {
		const token = this.#tokens.at(this.#position++);
		if (token) return token;
		throw new ReadError(this.#tokens[this.#tokens.length - 1], 'the puzzle breaks off here');
	}

	/** Skips the next token if it is this one. */
	accept(text: string): boolean {
		const isNext = this.#tokens.at(this.#position)?.text.toLowerCase() === text;
		if (isNext) this.#position++;
		return isNext;
	}

	/** Skips tokens that must come next. */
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

	/** Whether the token that was read last is the last on its line. */
	get isAtLineEnd(): boolean {
		return this.#tokens.at(this.#position)?.line !== this.#tokens[this.#position - 1].line;
	}

	/** Ends the statement, and returns the tokens after it. The terminator may be left out, unless an expression goes on in the same line. */
	finish(terminator: string): Token[] {
		const rest = this.#tokens.slice(this.#position).map(({text}) => text);
		const goesOn = /^(:-|\[|([-+*/,]|div|mod)[\d[(])/.test(rest.slice(0, 2).join(''));
		if (goesOn && !this.isAtLineEnd && rest.includes(terminator)) this.expect(terminator);
		else this.accept(terminator);
		return this.#tokens.slice(this.#position);
	}
}
