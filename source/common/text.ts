// Text helpers, above all for making outside text safe to print.

/** Control characters, line separators and the marks that reorder text. */
const unprintable = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu;

/** The text with nothing left in it that a terminal would obey. */
export function printable(text: string): string {
	return text.replaceAll('\t', ' ').replace(unprintable, '?');
}

/** A short, printable quotation of someone's text, for a message. */
export function quote(text: string): string {
	const longest = 40;
	return `"${printable(text.slice(0, longest))}${text.length > longest ? '...' : ''}"`;
}

/** The lines of a text, whichever line ends it has. */
export function splitLines(text: string): string[] {
	return text.split(/\r\n|[\n\r]/);
}

/** A number with its noun: `1 ship`, `2 ships`. */
export function plural(count: number, noun: string): string {
	return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

/** A list in words: `a, b and c`. */
export function listWords(words: readonly string[], conjunction: 'and' | 'or'): string {
	if (words.length < 2) return words.join('');
	return `${words.slice(0, -1).join(', ')} ${conjunction} ${words[words.length - 1]}`;
}

/** The value of a JSON text, or nothing if it is not JSON. */
export function parseJson(text: string): unknown {
	try {
		return JSON.parse(text);
	} catch {
		return undefined;
	}
}

/** A value as JSON on one line. Every character that a terminal would obey is written as an escape. */
export function jsonText(value: unknown): string {
	return JSON.stringify(value).replace(
		unprintable,
		character => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
	);
}
