// An SVG picture for a web page. It refers to no other file, and its text is set in the reader's fonts.
import {
	baselineOf,
	inks,
	outlineOf,
	Sheet,
	type Box,
	type Paint,
	type Placing,
	type TextStyle,
} from './sheet.js';

const fonts = "'Source Sans 3', 'Segoe UI', Helvetica, Arial, sans-serif";
const anchors = {center: 'middle', right: 'end'} as const;
/** The font is not known, so widths are generous: these shares of its size, for Latin and for wide characters. */
const characterWidths = {usual: 0.62, wide: 1};
const margin = 16;

/** The text as XML. */
function escaped(text: string): string {
	return text.replace(/[&<>"]/g, character => `&#${character.charCodeAt(0)};`);
}

/** An element. Attributes that have no value are left out, and numbers are cut to three decimals. */
function element(
	name: string,
	attributes: Readonly<Record<string, string | number | undefined>>,
	content = '',
): string {
	const written = Object.entries(attributes).flatMap(([key, value]) =>
		value === undefined ? [] : ` ${key}="${String(value).replace(/(\.\d{3})\d+/g, '$1')}"`,
	);
	return `<${name}${written.join('')}${content === '' ? '/>' : `>${content}</${name}>`}`;
}

/** Collects what is drawn, until `finish` frames it. */
export class Svg extends Sheet {
	readonly #elements: string[] = [];

	/** A user's text on one line, without the characters that XML forbids or that reorder it. */
	printable(text: string): string {
		return text
			.replace(/\s+/g, ' ')
			.replace(/[\p{Cc}\p{Cs}\p{Noncharacter_Code_Point}\p{Bidi_Control}]/gu, '')
			.trim();
	}

	/** An estimate of the width of one line of text. */
	widthOf(text: string, {size}: TextStyle): number {
		const shares = Array.from(text, each => characterWidths[each < '\u1100' ? 'usual' : 'wide']);
		return size * shares.reduce((sum, share) => sum + share, 0);
	}

	/** Draws one line of text, with the middle of its capitals at `y`. */
	text(text: string, x: number, y: number, style: TextStyle): void {
		const attributes = {
			x,
			y: baselineOf(y, style),
			fill: style.color ?? inks.black,
			'font-size': style.size,
			'font-weight': style.isBold ? 'bold' : undefined,
			'text-anchor': style.align && anchors[style.align],
		};
		this.#elements.push(element('text', attributes, escaped(text)));
	}

	/** Draws a path. */
	path(outline: string, {color, thickness}: Paint, placing?: Placing): void {
		const paint =
			thickness === undefined
				? {fill: color}
				: {fill: 'none', stroke: color, 'stroke-width': thickness};
		const transform = placing && `translate(${placing.x} ${placing.y}) scale(${placing.scale})`;
		this.#elements.push(element('path', {d: outline, ...paint, transform}));
	}

	/** The file: this box with a margin, on white. A screen reader says the `description`. */
	finish(drawn: Box, description: string): Uint8Array {
		const [x, y] = [drawn.x, drawn.y].map(edge => Math.floor(edge - margin));
		const [width, height] = [drawn.width, drawn.height].map(side => Math.ceil(side + 2 * margin));
		const content = [
			element('title', {}, escaped(description)),
			element('path', {d: outlineOf({x, y, width, height}), fill: '#ffffff'}),
			...this.#elements,
		];
		const attributes = {
			xmlns: 'http://www.w3.org/2000/svg',
			role: 'img',
			width,
			height,
			viewBox: `${x} ${y} ${width} ${height}`,
			'font-family': fonts,
			'stroke-linecap': 'round',
		};
		return Buffer.from(`${element('svg', attributes, `\n${content.join('\n')}\n`)}\n`);
	}
}
