// Draws one puzzle, or one answer, in its part of a page.
import type {Size} from '../common/square.js';
import {puzzleId} from '../solitaire/formats/id.js';
import {drawFleet, layOutFleet} from './fleet.js';
import {drawGrid, drawLabels, gridExtent, squareSideFor} from './grid.js';
import {inks, type Box, type Pdf, type TextStyle} from './pdf.js';
import type {PrintedPuzzle} from './puzzles.js';

const headingHeight = 27;
const answerHeadingHeight = 15;
/** 15 mm: larger squares are no easier to fill in. */
const largestSquare = 42;
const largestAnswerSquare = 20;
/** The fleet and the ID may be this many times as wide as the grid, which saves height. */
const captionOverhang = 1.5;
/** The least width for the heading, the fleet and the ID, however narrow the grid. */
const narrowestCaption = 150;
const lineSpacing = 1.2;

/** The first of a few type sizes at which the ID fits the height, and its lines. */
function layOutId(
	pdf: Pdf,
	id: string,
	width: number,
	height: number,
): {lines: string[]; style: TextStyle} {
	for (let size = 9; ; size *= 0.85) {
		const style = {size, color: inks.dark, align: 'center'} as const;
		// The no-break space keeps the label on the first line.
		const lines = pdf.wrap(`ID\u00A0${id}`, width, style);
		if (lines.length * size * lineSpacing <= height) return {lines, style};
	}
}

/** Draws the number, the title if there is one, and the grade at the right. */
function drawHeading(
	pdf: Pdf,
	{title, grade}: PrintedPuzzle,
	number: number,
	{x, y, width}: Omit<Box, 'height'>,
): void {
	const middle = y + 7;
	const numberStyle = {size: 15, isBold: true};
	const gradeStyle = {size: 10, color: inks.dark, align: 'right'} as const;
	const label = grade === undefined ? 'several solutions' : grade;
	pdf.text(String(number), x, middle, numberStyle);
	pdf.text(label[0].toUpperCase() + label.slice(1), x + width, middle + 1.6, gradeStyle);
	if (title === undefined) return;
	const indent = pdf.widthOf(String(number), numberStyle) + 7;
	const room = width - indent - pdf.widthOf(label, gradeStyle) - 8;
	pdf.text(pdf.clip(pdf.printable(title), room, {size: 10}), x + indent, middle + 1.6, {size: 10});
}

/** The left edge of a grid that is centred in the box, as far as its counts allow. */
function gridLeft(size: Size, side: number, box: Box): number {
	const spare = box.width - gridExtent(size, side).width;
	return box.x + Math.min(spare, (box.width - size.columns * side) / 2);
}

/** Draws a puzzle with its heading, fleet and ID. Returns the side of its squares. */
export function drawPuzzlePanel(
	pdf: Pdf,
	printed: PrintedPuzzle,
	number: number,
	box: Box,
): number {
	const {puzzle} = printed;
	// The grid's size depends on the room that the fleet and the ID leave, so their width is estimated.
	const estimate = Math.min(
		largestSquare,
		squareSideFor(puzzle, {...box, height: 0.72 * box.height}),
	);
	const width = Math.min(
		box.width - estimate,
		Math.max(narrowestCaption, captionOverhang * puzzle.columns * estimate),
	);
	const fleet = layOutFleet(
		puzzle.fleet,
		width,
		0.14 * box.height,
		Math.max(9, Math.min(0.6 * estimate, 20)),
	);
	const id = layOutId(pdf, puzzleId(puzzle), width, 0.08 * box.height);
	const idPitch = id.style.size * lineSpacing;
	const gap = Math.min(9, 0.022 * box.height);
	const below = gap + fleet.height + 3 + id.lines.length * idPitch;
	const side = Math.min(
		largestSquare,
		squareSideFor(puzzle, {...box, height: box.height - headingHeight - below}),
	);
	const x = gridLeft(puzzle, side, box);
	const middle = x + (puzzle.columns * side) / 2;
	const gridHeight = gridExtent(puzzle, side).height;
	const top = box.y + (box.height - headingHeight - gridHeight - below) / 3;
	const headingWidth = Math.max(narrowestCaption, puzzle.columns * side);
	drawHeading(pdf, printed, number, {x: middle - headingWidth / 2, y: top, width: headingWidth});
	drawGrid(pdf, puzzle, {x, y: top + headingHeight, side});
	drawLabels(pdf, puzzle, {x, y: top + headingHeight, side});
	const fleetTop = top + headingHeight + gridHeight + gap;
	drawFleet(pdf, fleet, middle, fleetTop);
	for (const [index, line] of id.lines.entries()) {
		pdf.text(line, middle, fleetTop + fleet.height + 3 + (index + 0.5) * idPitch, id.style);
	}
	return side;
}

/** Draws a puzzle's answer under its number. */
export function drawAnswerPanel(
	pdf: Pdf,
	{puzzle, solution, grade}: PrintedPuzzle,
	number: number,
	box: Box,
): void {
	const side = Math.min(
		largestAnswerSquare,
		squareSideFor(puzzle, {...box, height: box.height - answerHeadingHeight}),
	);
	const x = gridLeft(puzzle, side, box);
	const style = {size: 11, isBold: true};
	pdf.text(String(number), x, box.y + 5, style);
	if (grade === undefined) {
		const indent = pdf.widthOf(String(number), style) + 5;
		pdf.text('one of several solutions', x + indent, box.y + 6, {size: 8, color: inks.dark});
	}
	drawGrid(pdf, puzzle, {x, y: box.y + answerHeadingHeight, side}, solution);
}
