// Makes a booklet as a PDF, with its cover, puzzles and answers, or one puzzle as an SVG picture.
import {fail, ok, type Result} from '../common/result.js';
import {squareAt, type Size} from '../common/square.js';
import {listWords, plural, printable} from '../common/text.js';
import {puzzLinkUrl} from '../solitaire/formats/puzz-link/address.js';
import {drawCover} from './cover.js';
import {
	defaultPerPage,
	defaultTitle,
	pageGrids,
	paperSizes,
	type BookletOptions,
} from './options.js';
import {drawAnswerPanel, drawPuzzlePanel, largestSquare} from './panels.js';
import {Pdf} from './pdf.js';
import {preparePuzzles, type PrintedPuzzle, type PuzzleSource} from './puzzles.js';
import {inks, type Box} from './sheet.js';
import {Svg} from './svg.js';

export type BookletRequest = {readonly source: PuzzleSource; readonly options: BookletOptions};

export type Booklet = {
	readonly bytes: Uint8Array;
	/** Such as "12 puzzles on 5 pages". */
	readonly summary: string;
	/** Sentences on what did not print as the user may expect. */
	readonly warnings: readonly string[];
};

const margin = 42;
const headerHeight = 30;
const footerHeight = 14;
/** Counts stand right of a grid, so the next grid keeps further off on that side. */
const panelGap = {across: 48, down: 24};
/** The side of a picture's squares, in pixels. */
const pictureSquare = 36;
const millimetresPerPoint = 25.4 / 72;
const smallestUsableMillimetres = 4;
const mostListed = 8;

/** The box inside the page's margins. */
function pageBox({paper}: BookletOptions): Box {
	const [width, height] = paperSizes[paper];
	return {x: margin, y: margin, width: width - 2 * margin, height: height - 2 * margin};
}

/** The box of the panel at `index` on a page, below the header. */
function panelBox(page: Box, grid: Size, index: number): Box {
	const {row, column} = squareAt(index, grid);
	const across = (page.width + panelGap.across) / grid.columns;
	const down = (page.height - headerHeight - footerHeight + panelGap.down) / grid.rows;
	return {
		x: page.x + column * across,
		y: page.y + headerHeight + row * down,
		width: across - panelGap.across,
		height: down - panelGap.down,
	};
}

/** Adds pages with a running header and page numbers. */
class Pages {
	constructor(
		private readonly pdf: Pdf,
		private readonly page: Box,
		private readonly title: string,
		/** The pages so far. */
		public count: number,
	) {}

	/** Adds as many pages as the puzzles need, and draws each puzzle in its panel. */
	addSection(
		name: string,
		puzzles: readonly PrintedPuzzle[],
		grid: Size,
		draw: (puzzle: PrintedPuzzle, name: string, box: Box) => void,
	): void {
		for (const [index, puzzle] of puzzles.entries()) {
			const place = index % (grid.rows * grid.columns);
			if (place === 0) this.#addPage(name);
			if (index === 0) this.pdf.document.outline.addItem(name);
			draw(puzzle, `Puzzle ${index + 1}`, panelBox(this.page, grid, place));
		}
	}

	/** Starts a page. */
	#addPage(section: string): void {
		const {pdf} = this;
		const {x, y, width, height} = this.page;
		const style = {size: 10, color: inks.dark};
		pdf.document.addPage();
		pdf.text(pdf.clip(this.title, 0.8 * width, style), x, y, style);
		pdf.text(section, x + width, y, {size: 10, isBold: true, align: 'right'});
		pdf.rule(x, y + 10, width, 0.6, inks.grey);
		pdf.text(String(++this.count), x + width / 2, y + height + 4, {...style, align: 'center'});
	}
}

/** The first few of some words, as a list. */
function listSome(words: readonly string[]): string {
	const more = words.length - mostListed;
	return listWords(more > 0 ? [...words.slice(0, mostListed), `${more} more`] : words, 'and');
}

/** A character with its code point, such as `"x" (U+0078)`. */
function nameCharacter(character: string): string {
	const code = `U+${(character.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, '0')}`;
	return printable(character) === character ? `"${character}" (${code})` : code;
}

/** The warnings on the puzzles themselves. */
function puzzleWarnings(puzzles: readonly PrintedPuzzle[]): string[] {
	const warnings: string[] = [];
	const ambiguous = puzzles.flatMap(({grade}, index) =>
		grade === undefined ? [String(index + 1)] : [],
	);
	if (ambiguous.length > 0) {
		const subject =
			ambiguous.length === 1 ? `Puzzle ${ambiguous[0]} has` : `Puzzles ${listSome(ambiguous)} have`;
		warnings.push(`${subject} several solutions, and the file says so.`);
	}
	warnings.push(
		...puzzles
			.flatMap(({note}, index) => (note === undefined ? [] : [`Puzzle ${index + 1}: ${note}`]))
			.slice(0, mostListed),
	);
	return warnings;
}

/** The warnings on a finished PDF. `smallestSquare` is in points. */
function pdfWarnings(pdf: Pdf, smallestSquare: number): string[] {
	const warnings: string[] = [];
	const missing = Array.from(pdf.missingCharacters, nameCharacter);
	if (missing.length > 0) {
		warnings.push(`The font lacks ${listSome(missing)}, so a title has "?" instead.`);
	}
	const millimetres = smallestSquare * millimetresPerPoint;
	if (millimetres < smallestUsableMillimetres) {
		warnings.push(
			`The smallest squares are ${millimetres.toFixed(1)} mm wide. Fewer puzzles on a page makes them larger.`,
		);
	}
	return warnings;
}

/** Draws the booklet. */
function drawBooklet(puzzles: readonly PrintedPuzzle[], options: BookletOptions): Booklet {
	const pdf = new Pdf(options.paper, printable(options.title));
	const title = pdf.printable(options.title) || defaultTitle;
	const page = pageBox(options);
	const largestSide = Math.max(...puzzles.flatMap(({puzzle}) => [puzzle.rows, puzzle.columns]));
	const isLone = puzzles.length === 1;
	const grid = pageGrids[options.perPage ?? (isLone ? '1' : defaultPerPage(largestSide))];
	const {answers} = options;
	const hasCover = options.hasCover && answers !== 'only';
	if (hasCover) {
		const firstAnswerPage =
			answers === 'yes' ? 2 + Math.ceil(puzzles.length / (grid.rows * grid.columns)) : undefined;
		pdf.document.addPage().outline.addItem('Rules');
		drawCover(pdf, {title, puzzles, firstAnswerPage}, page);
	}
	const pages = new Pages(pdf, page, title, Number(hasCover));
	let smallestSquare = Infinity;
	pages.addSection('Puzzles', answers === 'only' ? [] : puzzles, grid, (printed, name, box) => {
		const {side, caption} = drawPuzzlePanel(pdf, printed, name, box, ['Play it at puzz.link']);
		pdf.link(caption, puzzLinkUrl(printed.puzzle));
		smallestSquare = Math.min(smallestSquare, side);
	});
	const answerGrid =
		largestSide <= 15 ? {rows: 4, columns: 3} : pageGrids[largestSide <= 20 ? 6 : 2];
	pages.addSection(
		'Answers',
		answers === 'no' ? [] : puzzles,
		isLone ? grid : answerGrid,
		(printed, name, box) => {
			drawAnswerPanel(pdf, printed, name, box);
		},
	);
	return {
		bytes: pdf.finish(),
		summary: `${plural(puzzles.length, answers === 'only' ? 'answer' : 'puzzle')} on ${plural(pages.count, 'page')}`,
		warnings: pdfWarnings(pdf, smallestSquare),
	};
}

/** Draws one puzzle or its answer as a picture. It is named by the title that was asked for, or else by its own. */
function drawPicture(printed: PrintedPuzzle, options: BookletOptions): Booklet {
	const svg = new Svg();
	const {rows, columns} = printed.puzzle;
	const chosen = options.title === defaultTitle ? printed.title : options.title;
	const title = svg.printable(chosen ?? '') || defaultTitle;
	const isAnswer = options.answers === 'only';
	const name = isAnswer ? `Answer: ${title}` : title;
	// The box is tall, so that its width alone sets the squares.
	const width = (Math.max(columns, 6) + 1) * pictureSquare;
	const box = {x: 0, y: 0, width, height: 4 * (rows + 1) * largestSquare};
	const drawn = isAnswer
		? drawAnswerPanel(svg, printed, name, box)
		: drawPuzzlePanel(svg, {...printed, title: undefined}, name, box, []).box;
	return {
		bytes: svg.finish(drawn, `${name}, ${rows} by ${columns}`),
		summary: `a picture of the ${isAnswer ? 'answer' : 'puzzle'}`,
		warnings: [],
	};
}

/** Makes the booklet, or says why it cannot be made. `report` gets the number of puzzles that are ready. */
export function makeBooklet(
	{source, options}: BookletRequest,
	report: (done: number, total: number) => void,
): Result<Booklet, string> {
	const puzzles = preparePuzzles(source, report);
	const given = 'given' in source ? source.given : [];
	const skipped = given.flatMap(({warnings = []}) => warnings).slice(0, mostListed);
	// Skipped text may be the reason why a puzzle has no solution.
	if (!puzzles.ok) return fail([puzzles.fault, ...skipped].join(' '));
	const booklet =
		options.format === 'svg'
			? drawPicture(puzzles.value[0], options)
			: drawBooklet(puzzles.value, options);
	return ok({
		...booklet,
		warnings: [...skipped, ...puzzleWarnings(puzzles.value), ...booklet.warnings],
	});
}
