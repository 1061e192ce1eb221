// The choices for a booklet, shared by the command and the screen.
import {fail, ok, type Result} from '../common/result.js';
import type {Size} from '../common/square.js';
import {printable} from '../common/text.js';

/** Width and height in points, which are 1/72 inch. */
export const paperSizes = {a4: [595.28, 841.89], letter: [612, 792]} as const;
export type Paper = keyof typeof paperSizes;

/** For each number of puzzles on a page, the rows and columns in which they stand. */
export const pageGrids = {
	'1': {rows: 1, columns: 1},
	'2': {rows: 2, columns: 1},
	'4': {rows: 2, columns: 2},
	'6': {rows: 3, columns: 2},
} as const satisfies Record<string, Size>;
export type PerPage = keyof typeof pageGrids;

/** A PDF is a booklet. An SVG is a picture of one puzzle or of its answer. */
export type Format = 'pdf' | 'svg';

export type BookletOptions = {
	readonly format: Format;
	readonly title: string;
	readonly paper: Paper;
	/** Without it, a lone puzzle has the page, and otherwise the size of the largest grid decides. */
	readonly perPage: PerPage | undefined;
	/** With `only`, there are no puzzles and no cover. */
	readonly answers: 'yes' | 'no' | 'only';
	readonly hasCover: boolean;
};

export const defaultTitle = 'Battleship Solitaire';
export const longestTitle = 200;
export const mostPrintedPuzzles = 1000;

const otherPictures =
	/\.(a?png|jpe?g|jfif|jxl|jp2|gif|webp|avif|hei[cf]|bmp|tiff?|ico|tga|p[bgpn]m|psd|svgz|eps|[ew]mf)$/i;

/** The most puzzles on a page that leave squares large enough to write in. */
export function defaultPerPage(largestSide: number): PerPage {
	if (largestSide <= 7) return '6';
	if (largestSide <= 12) return '4';
	return largestSide <= 15 ? '2' : '1';
}

/** The format that a file's name asks for, or a sentence if it is a kind of picture that cannot be written. */
export function formatOf(file: string): Result<Format, string> {
	if (!otherPictures.test(file)) return ok(/\.svg$/i.test(file) ? 'svg' : 'pdf');
	return fail(
		`${printable(file)} is a kind of picture that cannot be written. Use .svg for a picture of one puzzle, or .pdf.`,
	);
}

/** Why so many puzzles cannot be written in the format, if they cannot. */
export function whyTooMany(count: number, format: Format): string | undefined {
	if (format === 'pdf' || count === 1) return undefined;
	return `An SVG picture has one puzzle, and there are ${count}. Give one puzzle, or write a PDF.`;
}
