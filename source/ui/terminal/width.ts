// The width of styled text in a terminal, and fitting text to a width.
import cliTruncate from 'cli-truncate';
import stringWidth from 'string-width';

export const escape = '\u001B';

/** A code that sets colours or attributes. The group captures its parameters. */
export const styleCode = new RegExp(`${escape}\\[([\\d;]*)m`, 'g');

/** Whether each character is surely one column wide: Latin letters, and the theme's lines and marks. */
export function isNarrow(plain: string): boolean {
	return /^[ -~\u00A1-\u00AC\u00AE-\u024F\u2010-\u2027\u2039\u203A\u2190-\u2193\u2500-\u25FC\u2713\u276F]*$/.test(
		plain,
	);
}

/** The columns that the text takes. Most lines are narrow, and measuring others is slow. */
export function widthOf(text: string): number {
	const plain = text.replace(styleCode, '');
	return isNarrow(plain) ? plain.length : stringWidth(plain);
}

/** The text, cut to the width if it is wider, and then ending with `ellipsis`. */
export function clip(text: string, width: number, ellipsis: string): string {
	return widthOf(text) <= width ? text : cliTruncate(text, width, {truncationCharacter: ellipsis});
}

/** The text with spaces after it, up to the width. */
export function padEnd(text: string, width: number): string {
	return text + ' '.repeat(Math.max(0, width - widthOf(text)));
}

/** The text with spaces before it, up to the width. */
export function padStart(text: string, width: number): string {
	return ' '.repeat(Math.max(0, width - widthOf(text))) + text;
}

/** The text with the spaces before it that put it in the middle of the width. */
export function centre(text: string, width: number): string {
	return ' '.repeat(Math.max(0, (width - widthOf(text)) >> 1)) + text;
}

/** Items side by side, wrapped to the width. */
export function flow(items: readonly string[], width: number, gap: string): string[] {
	const lines: string[] = [];
	for (const item of items) {
		const longer = lines.length === 0 ? undefined : lines[lines.length - 1] + gap + item;
		if (longer !== undefined && widthOf(longer) <= width) lines[lines.length - 1] = longer;
		else lines.push(item);
	}
	return lines;
}
