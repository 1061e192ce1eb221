// Draws the booklet's first page: the title, the rules, a solved example and the key to the symbols.
import {unwrap} from '../common/result.js';
import {listWords, plural} from '../common/text.js';
import {Puzzle, type Given} from '../solitaire/puzzle.js';
import {grades} from '../solitaire/step.js';
import {drawFleet, layOutFleet} from './fleet.js';
import {drawGrid} from './grid.js';
import {defaultTitle} from './options.js';
import type {Pdf} from './pdf.js';
import type {PrintedPuzzle} from './puzzles.js';
import {inks, type Box} from './sheet.js';
import {drawShip, drawSquare, shipWidth} from './squares.js';

export type Cover = {
	/** Already made printable. */
	readonly title: string;
	readonly puzzles: readonly PrintedPuzzle[];
	readonly firstAnswerPage: number | undefined;
};

const rules = [
	'Find the fleet that is hidden in the grid. Its ships are drawn under each puzzle.',
	'Each ship lies in a straight line, across or down.',
	'Ships never touch, not even at a corner.',
	'The bold number right of a row or under a column says how many of its squares hold ship parts.',
];

/** A puzzle with one solution, small enough to follow by eye. */
export const example = {
	rowCounts: [3, 1, 1, 2, 1],
	columnCounts: [3, 1, 2, 0, 2],
	fleet: [3, 2, 2, 1],
	givens: [
		{square: {row: 0, column: 0}, kind: 'left'},
		{square: {row: 3, column: 4}, kind: 'water'},
	],
	answer: ['###..', '....#', '....#', '#.#..', '#....'],
} as const;

const symbolMeanings = [
	{kind: 'water', text: 'Water: no ship is here.'},
	{kind: 'single', text: 'A whole ship of one square.'},
	{kind: 'left', text: 'An end. The ship goes on from its flat side.'},
	{kind: 'middle', text: 'A middle. The ship lies across or down.'},
	{kind: 'ship', text: 'A part of a ship, of any shape.'},
] as const satisfies readonly {kind: Given['kind']; text: string}[];

const body = {size: 11.5} as const;
const bodyPitch = 17;
const titleBandHeight = 190;

/** What the booklet has, such as "12 puzzles, easy and hard". */
function summaryOf({title, puzzles}: Cover): string {
	const present = grades.filter(grade => puzzles.some(puzzle => puzzle.grade === grade));
	const noun = title === defaultTitle ? 'puzzle' : `${defaultTitle} puzzle`;
	const count = plural(puzzles.length, noun);
	return present.length === 0 ? count : `${count}  \u00B7  ${listWords(present, 'and')}`;
}

/** Draws the title between a row of ships and the summary. A long title is set smaller. */
function drawTitle(pdf: Pdf, cover: Cover, {x, y, width}: Box): void {
	const middle = x + width / 2;
	let size = 40;
	while (pdf.wrap(cover.title, width, {size, isBold: true}).length * size > 80) size--;
	const lines = pdf.wrap(cover.title, width, {size, isBold: true});
	const height = lines.length * size * 1.15;
	const top = y + (titleBandHeight - height) / 2 - 10;
	drawShip(pdf, 4, {x: middle - 11 * shipWidth(4), y: top - 34, side: 22}, inks.black);
	for (const [index, line] of lines.entries()) {
		pdf.text(line, middle, top + (index + 0.5) * size * 1.15, {
			size,
			isBold: true,
			align: 'center',
		});
	}
	pdf.text(summaryOf(cover), middle, top + height + 16, {
		size: 14,
		color: inks.dark,
		align: 'center',
	});
}

/** Draws a section's heading over a rule, and returns where its content starts. */
function drawSection(pdf: Pdf, heading: string, {x, width}: Box, y: number): number {
	pdf.text(heading, x, y, {size: 14, isBold: true});
	pdf.rule(x, y + 12, width, 0.6, inks.grey);
	return y + 30;
}

/** Draws the rules as a list, and returns where they end. */
function drawRules(pdf: Pdf, {puzzles}: Cover, box: Box, top: number): number {
	const hasBlanks = puzzles.some(({puzzle}) =>
		[...puzzle.rowCounts, ...puzzle.columnCounts].includes(undefined),
	);
	const items = [
		...rules,
		...(hasBlanks ? ['A row or column with no bold number may hold any number of parts.'] : []),
	];
	let y = drawSection(pdf, 'How to play', box, top);
	for (const item of items) {
		pdf.document.circle(box.x + 4, y + 0.5, 1.8).fill(inks.black);
		for (const line of pdf.wrap(item, box.width - 14, body)) {
			pdf.text(line, box.x + 14, y, body);
			y += bodyPitch;
		}
	}
	return y;
}

/** Draws the key to the givens in two columns, and returns where it ends. The rare diamond is there only if used. */
function drawKey(pdf: Pdf, {puzzles}: Cover, box: Box, top: number): number {
	const hasDiamond = puzzles.some(({puzzle}) => puzzle.givenStates().includes('ship'));
	const entries = symbolMeanings.filter(({kind}) => kind !== 'ship' || hasDiamond);
	const [side, pitch] = [20, 27];
	const first = drawSection(pdf, 'Some squares are given', box, top) - 6;
	for (const [index, {kind, text}] of entries.entries()) {
		const cell = {x: box.x + (index % 2) * 0.55 * box.width, y: first + (index >> 1) * pitch, side};
		pdf.document.rect(cell.x, cell.y, side, side).lineWidth(0.6).stroke(inks.grey);
		drawSquare(pdf, kind, cell);
		pdf.text(text, cell.x + side + 9, cell.y + side / 2, body);
	}
	return first + Math.ceil(entries.length / 2) * pitch + 6;
}

/** Draws the example beside its answer. */
function drawExample(pdf: Pdf, box: Box, top: number): void {
	const puzzle = unwrap(Puzzle.create(example));
	const solution = Array.from(example.answer.join(''), square => square === '#');
	const y = drawSection(pdf, 'An example, and its answer', box, top);
	// It takes the room that is left above the closing line, with a row each for the counts and the fleet.
	const side = Math.min(30, (box.y + box.height - 30 - y) / (puzzle.rows + 2));
	const width = puzzle.columns * side;
	const middle = box.x + box.width / 2;
	const [left, right] = [middle - 62 - width, middle + 42];
	drawGrid(pdf, puzzle, {x: left, y, side});
	drawGrid(pdf, puzzle, {x: right, y, side}, solution);
	drawFleet(
		pdf,
		layOutFleet(puzzle.fleet, 1.2 * width, side, 0.55 * side),
		left + width / 2,
		y + (puzzle.rows + 1) * side + 4,
	);
	pdf.text('\u2192', middle + 2, y + width / 2, {size: 26, color: inks.dark, align: 'center'});
}

/** Draws the whole page. */
export function drawCover(pdf: Pdf, cover: Cover, page: Box): void {
	const box = {...page, x: page.x + 14, width: page.width - 28};
	const sectionGap = 24;
	drawTitle(pdf, cover, box);
	const rulesEnd = drawRules(pdf, cover, box, box.y + titleBandHeight + 10);
	const keyEnd = drawKey(pdf, cover, box, rulesEnd + sectionGap);
	drawExample(pdf, box, keyEnd + sectionGap);
	const answers =
		cover.firstAnswerPage === undefined
			? ''
			: `The answers start on page ${cover.firstAnswerPage}. `;
	const closing = `${answers}Stuck? \u201Cbattleship-tui solve ID --explain\u201D shows every step for a puzzle\u2019s ID.`;
	pdf.text(closing, box.x + box.width / 2, box.y + box.height - 5, {
		size: 9.5,
		color: inks.dark,
		align: 'center',
	});
}
