// A PDF document with the booklet's fonts. pdfkit is loaded only when one is created.
import fs from 'node:fs';
import {createRequire} from 'node:module';
import type {Font} from 'fontkit';
import type PDFDocument from 'pdfkit';
import {paperSizes, type Paper} from './options.js';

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

/** What build/pdf-library.js exports. */
type Library = {
	readonly PDFDocument: typeof PDFDocument;
	readonly parseFont: (bytes: Buffer) => Font;
};

/** Only black and greys, so that a photocopy looks the same. */
export const inks = {black: '#000000', dark: '#555555', grey: '#8c8c8c'} as const;

const fontFiles = {regular: 'SourceSans3-Regular.ttf', bold: 'SourceSans3-Semibold.ttf'} as const;
/** The height of a capital or a digit, as a share of the font's size. */
const capitalHeight = 0.66;

/** A document that is drawn page by page. All text goes through it, so that no character is garbled. */
export class Pdf {
	/** For drawing shapes. */
	readonly document: PDFKit.PDFDocument;
	/** The characters that the font lacks, and that were printed as `?`. */
	readonly missingCharacters = new Set<string>();
	readonly #font: Font;
	/** pdfkit caches a font under the first name that opens it, so the path is its only name. */
	readonly #fontPaths: Readonly<Record<keyof typeof fontFiles, string>>;

	constructor(paper: Paper, title: string) {
		const require = createRequire(import.meta.url);
		const library = require('#pdf-library') as Library;
		const [regular, bold] = [fontFiles.regular, fontFiles.bold].map(name =>
			require.resolve(`#fonts/${name}`),
		);
		this.#font = library.parseFont(fs.readFileSync(regular));
		this.document = new library.PDFDocument({
			size: [...paperSizes[paper]],
			margin: 0,
			autoFirstPage: false,
			font: regular,
			lang: 'en',
			displayTitle: true,
			// The date goes into the file's ID. With a fixed one, the same booklet is the same bytes.
			info: {Title: title, Creator: 'battleship-tui', CreationDate: new Date(0)},
		});
		// pdfkit needs a date, but writes only the enumerable fields into the file.
		Object.defineProperty(this.document.info, 'CreationDate', {enumerable: false});
		this.#fontPaths = {regular, bold};
	}

	/** A user's text as it can be printed: on one line, with `?` for each character that the font lacks. */
	printable(text: string): string {
		const visible = text
			.normalize('NFC')
			.replace(/\s+/g, ' ')
			.replace(/\p{Default_Ignorable_Code_Point}/gu, '');
		return visible.trim().replace(/./gu, character => {
			const code = character.codePointAt(0) ?? 0;
			if (!/\p{Cc}/u.test(character) && this.#font.hasGlyphForCodePoint(code)) return character;
			this.missingCharacters.add(character);
			return '?';
		});
	}

	/** The width of one line of text. */
	widthOf(text: string, {size, isBold}: TextStyle): number {
		return this.document
			.font(this.#fontPaths[isBold ? 'bold' : 'regular'], size)
			.widthOfString(text);
	}

	/** Draws one line of text, with the middle of its capitals at `y`. */
	text(text: string, x: number, y: number, style: TextStyle): void {
		const width = this.widthOf(text, style);
		const left = x - (style.align === 'right' ? width : style.align === 'center' ? width / 2 : 0);
		const baseline = y + (style.size * capitalHeight) / 2;
		this.document
			.fillColor(style.color ?? inks.black)
			.text(text, left, baseline, {lineBreak: false, baseline: 'alphabetic'});
	}

	/** Breaks text into lines of at most this width: at spaces, and within a word that is too long. */
	wrap(text: string, width: number, style: TextStyle): string[] {
		const lines: string[] = [];
		// Characters are measured one by one. pdfkit caches those widths, and shaping every prefix is slow.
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
		this.document
			.moveTo(x, y)
			.lineTo(x + width, y)
			.lineWidth(thickness)
			.stroke(color);
	}

	/** Ends the document, and returns the file. pdfkit writes it to its stream's buffer at once. */
	finish(): Uint8Array {
		this.document.end();
		const chunks: Buffer[] = [];
		for (let chunk: unknown; (chunk = this.document.read()) instanceof Buffer;) chunks.push(chunk);
		return Buffer.concat(chunks);
	}
}
