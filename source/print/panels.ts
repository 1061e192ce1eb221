// Draws one puzzle, or one answer, in its part of a page.
import type {Size} from '../common/square.js';
import {puzzleId} from '../solitaire/formats/id.js';
import {drawFleet, layOutFleet} from './fleet.js';
import {drawGrid, drawLabels, gridExtent, squareSideFor} from './grid.js';
import {inks, type Box, type Sheet, type TextStyle} from './sheet.js';
import type {PrintedPuzzle} from './puzzles.js';

/** What a panel took: its box, and the side of its squares. The `caption` is the box of the lines under the fleet. */
type Drawn = {readonly box: Box; readonly side: number; readonly caption: Box};

const headingHeight = 29;
const answerHeadingHeight = 16;
/** 34 mm, at which the smallest usual grid fills a page. */
export const largestSquare = 96;
/** The room for the rows' labels, left of the grid. */
const labelWidth = 12;
/** The fleet and the ID may be this many times as wide as the grid, which saves height. */
const captionOverhang = 1.5;
/** The least width for the heading, the fleet and the ID, however narrow the grid. */
const narrowestCaption = 190;
const lineSpacing = 1.2;

/** The first of a few type sizes at which the ID fits the height, and its lines. */
function layOutId(
	sheet: Sheet,
	id: string,
	width: number,
	height: number,
): {lines: string[]; style: TextStyle} {
	for (let size = 9; ; size *= 0.85) {
		const style = {size, color: inks.dark, align: 'center'} as const;
		// The no-break space keeps the label on the first line.
		const lines = sheet.wrap(`ID\u00A0${id}`, width, style);
		if (lines.length * size * lineSpacing <= height) return {lines, style};
	}
}

/** Draws the name, the title if there is one, and the grade at the right. */
function drawHeading(
	sheet: Sheet,
	{title, grade}: PrintedPuzzle,
	name: string,
	{x, y, width}: Omit<Box, 'height'>,
): void {
	const middle = y + 7;
	const nameStyle = {size: 12, isBold: true};
	const gradeStyle = {size: 10, color: inks.dark, align: 'right'} as const;
	const label = grade === undefined ? 'several solutions' : grade;
	const room = width - sheet.widthOf(label, gradeStyle) - 8;
	sheet.text(sheet.clip(name, room, nameStyle), x, middle, nameStyle);
	sheet.text(label[0].toUpperCase() + label.slice(1), x + width, middle + 0.7, gradeStyle);
	if (title === undefined) return;
	const indent = sheet.widthOf(name, nameStyle) + 7;
	const style = {size: 10};
	sheet.text(
		sheet.clip(sheet.printable(title), room - indent, style),
		x + indent,
		middle + 0.7,
		style,
	);
}

/** The left edge of a grid that is centred in the box, as far as its counts allow. */
function gridLeft(size: Size, side: number, box: Box): number {
	const spare = box.width - gridExtent(size, side).width;
	return box.x + Math.min(spare, (box.width - size.columns * side) / 2);
}

/** Draws a puzzle with its heading, fleet and ID, and any `notes` under that. */
export function drawPuzzlePanel(
	sheet: Sheet,
	printed: PrintedPuzzle,
	name: string,
	box: Box,
	notes: readonly string[],
): Drawn {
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
		Math.max(9, Math.min(0.6 * estimate, 30)),
	);
	const id = layOutId(sheet, puzzleId(puzzle), width, 0.08 * box.height);
	const lines = [...id.lines, ...notes];
	const idPitch = id.style.size * lineSpacing;
	const gap = Math.min(9, 0.022 * box.height);
	const below = gap + fleet.height + 3 + lines.length * idPitch;
	const side = Math.min(
		largestSquare,
		squareSideFor(puzzle, {...box, height: box.height - headingHeight - below}),
	);
	const x = gridLeft(puzzle, side, box);
	const middle = x + (puzzle.columns * side) / 2;
	const gridHeight = gridExtent(puzzle, side).height;
	const top = box.y + (box.height - headingHeight - gridHeight - below) / 3;
	const headingWidth = Math.max(narrowestCaption, puzzle.columns * side);
	drawHeading(sheet, printed, name, {x: middle - headingWidth / 2, y: top, width: headingWidth});
	drawGrid(sheet, puzzle, {x, y: top + headingHeight, side});
	drawLabels(sheet, puzzle, {x, y: top + headingHeight, side});
	const fleetTop = top + headingHeight + gridHeight + gap;
	drawFleet(sheet, fleet, middle, fleetTop);
	const captionTop = fleetTop + fleet.height + 3;
	for (const [index, line] of lines.entries()) {
		sheet.text(line, middle, captionTop + (index + 0.5) * idPitch, id.style);
	}
	const captionWidth = Math.max(...lines.map(line => sheet.widthOf(line, id.style)));
	const reach = Math.max(headingWidth, captionWidth, fleet.width) / 2;
	const left = Math.min(middle - reach, x - labelWidth);
	const right = Math.max(middle + reach, x + gridExtent(puzzle, side).width);
	return {
		box: {x: left, y: top, width: right - left, height: headingHeight + gridHeight + below},
		side,
		caption: {
			x: middle - captionWidth / 2,
			y: captionTop,
			width: captionWidth,
			height: lines.length * idPitch,
		},
	};
}

/** Draws a puzzle's answer under its name. Returns the box that it took. */
export function drawAnswerPanel(
	sheet: Sheet,
	{puzzle, solution, grade}: PrintedPuzzle,
	name: string,
	box: Box,
): Box {
	const side = Math.min(
		largestSquare,
		squareSideFor(puzzle, {...box, height: box.height - answerHeadingHeight}),
	);
	const x = gridLeft(puzzle, side, box);
	const extent = gridExtent(puzzle, side);
	const style = {size: 10, isBold: true};
	const heading = grade === undefined ? `${name}: one of several` : name;
	const shown = sheet.clip(heading, box.x + box.width - x, style);
	sheet.text(shown, x, box.y + 5, style);
	drawGrid(sheet, puzzle, {x, y: box.y + answerHeadingHeight, side}, solution);
	const width = Math.max(extent.width, sheet.widthOf(shown, style));
	return {x, y: box.y, width, height: answerHeadingHeight + extent.height};
}
