// A PDF document with the booklet's fonts. pdfkit is loaded only when one is created.
import fs from 'node:fs';
import {createRequire} from 'node:module';
import type {Font} from 'fontkit';
import type PDFDocument from 'pdfkit';
import {paperSizes, type Paper} from './options.js';
import {
	baselineOf,
	inks,
	Sheet,
	type Box,
	type Paint,
	type Placing,
	type TextStyle,
} from './sheet.js';

/** What build/pdf-library.js exports. */
type Library = {
	readonly PDFDocument: typeof PDFDocument;
	readonly parseFont: (bytes: Buffer) => Font;
};

const fontFiles = {regular: 'SourceSans3-Regular.ttf', bold: 'SourceSans3-Semibold.ttf'} as const;

/** A document that is drawn page by page. All text goes through it, so that no character is garbled. */
export class Pdf extends Sheet {
	/** For pages and the outline. */
	readonly document: PDFKit.PDFDocument;
	/** The characters that the font lacks, and that were printed as `?`. */
	readonly missingCharacters = new Set<string>();
	readonly #font: Font;
	/** pdfkit caches a font under the first name that opens it, so the path is its only name. */
	readonly #fontPaths: Readonly<Record<keyof typeof fontFiles, string>>;

	constructor(paper: Paper, title: string) {
		super();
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
		this.document
			.fillColor(style.color ?? inks.black)
			.text(text, left, baselineOf(y, style), {lineBreak: false, baseline: 'alphabetic'});
	}

	/** Draws an SVG path. */
	path(outline: string, {color, thickness}: Paint, placing?: Placing): void {
		const {document} = this;
		document.save();
		if (placing) document.translate(placing.x, placing.y).scale(placing.scale);
		document.path(outline);
		if (thickness === undefined) document.fill(color);
		else document.lineWidth(thickness).lineCap('round').stroke(color);
		document.restore();
	}

	/** Makes a part of the page a link. */
	link({x, y, width, height}: Box, address: string): void {
		this.document.link(x, y, width, height, address);
	}

	/** Ends the document, and returns the file. pdfkit writes it to its stream's buffer at once. */
	finish(): Uint8Array {
		this.document.end();
		const chunks: Buffer[] = [];
		for (let chunk: unknown; (chunk = this.document.read()) instanceof Buffer;) chunks.push(chunk);
		return Buffer.concat(chunks);
	}
}
