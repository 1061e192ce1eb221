// What a puzzle is drawn on: text and paths, measured in points. A PDF and an SVG picture are each one.

/** A rectangle in points, from the top left corner of the page. */
export type Box = {
	readonly x: number;
	readonly y: number;
	readonly width: number;
	readonly height: number;
};

export type TextStyle = {
	readonly size: number;
	readonly isBold?: boolean;
	readonly color?: string;
	/** Which point of the text stands at `x`. The default is its left end. */
	readonly align?: 'center' | 'right';
};

/** With a `thickness` a path is drawn as a line, and without one it is filled. */
export type Paint = {readonly color: string; readonly thickness?: number | undefined};

/** Where a path's origin goes, and the size of its unit. */
export type Placing = {readonly x: number; readonly y: number; readonly scale: number};

/** Only black and greys, so that a photocopy looks the same. */
export const inks = {black: '#000000', dark: '#555555', grey: '#8c8c8c'} as const;

/** The height of a capital or a digit, as a share of the font's size. */
const capitalHeight = 0.66;

/** The baseline of a text whose capitals have their middle at `y`. */
export function baselineOf(y: number, {size}: TextStyle): number {
	return y + (size * capitalHeight) / 2;
}

/** A box as a path. */
export function outlineOf({x, y, width, height}: Box): string {
	return `M${x} ${y}h${width}v${height}h${-width}Z`;
}

/** The drawing code uses only this, so that both formats look the same. */
export abstract class Sheet {
	/** Breaks text into lines of at most this width: at spaces, and within a word that is too long. */
	wrap(text: string, width: number, style: TextStyle): string[] {
		const lines: string[] = [];
		// Characters are measured one by one. Those widths are cached, and shaping every prefix is slow.
		const line: {character: string; end: number}[] = [];
		let [start, end] = [0, 0];
		for (const [character] of text.matchAll(/\P{M}\p{M}*/gu)) {
			end += this.widthOf(character, style);
			if (character !== ' ' && line.length > 0 && end - start > width) {
				const space = line.findLastIndex(each => each.character === ' ');
				const full = line.splice(0, space < 0 ? line.length : space + 1);
				lines.push(
					full
						.map(each => each.character)
						.join('')
						.trimEnd(),
				);
				start = full[full.length - 1].end;
			}
			line.push({character, end});
		}
		return [...lines, line.map(each => each.character).join('')];
	}

	/** The text, cut short with an ellipsis if it is wider than this. */
	clip(text: string, width: number, style: TextStyle): string {
		if (this.widthOf(text, style) <= width) return text;
		return `${this.wrap(text, width - style.size, style)[0]}\u2026`;
	}

	/** Draws a horizontal line. */
	rule(x: number, y: number, width: number, thickness: number, color: string): void {
		this.path(`M${x} ${y}h${width}`, {color, thickness});
	}

	/** A user's text as it can be drawn, on one line. */
	abstract printable(text: string): string;

	/** The width of one line of text. */
	abstract widthOf(text: string, style: TextStyle): number;

	/** Draws one line of text, with the middle of its capitals at `y`. */
	abstract text(text: string, x: number, y: number, style: TextStyle): void;

	/** Draws an SVG path. */
	abstract path(outline: string, paint: Paint, placing?: Placing): void;
}
