// Draws a puzzle's ruled grid with its counts, and its givens or its answer.
import {squareAt, type Size} from '../common/square.js';
import {shapesOf} from '../solitaire/layout.js';
import type {Layout, Puzzle} from '../solitaire/puzzle.js';
import {inks, outlineOf, type Box, type Sheet} from './sheet.js';
import {drawSquare, type SquareBox} from './squares.js';

/** The room for the counts, right of the grid and below it, in squares. */
const countMargin = 1;
/** On a grid with a longer side than the classic one, every fifth line is darker, to help counting. */
const longestPlainSide = 10;
const blockSide = 5;

/** The side of the largest squares with which the grid and its counts fit. */
export function squareSideFor({rows, columns}: Size, room: Pick<Box, 'width' | 'height'>): number {
	return Math.min(room.width / (columns + countMargin), room.height / (rows + countMargin));
}

/** The room that a grid and its counts take. */
export function gridExtent({rows, columns}: Size, side: number): Pick<Box, 'width' | 'height'> {
	return {width: (columns + countMargin) * side, height: (rows + countMargin) * side};
}

/** Draws the lines between the squares, and the frame. */
function drawRules(sheet: Sheet, {rows, columns}: Size, {x, y, side}: SquareBox): void {
	const thickness = Math.min(0.6, side / 30);
	const [width, height] = [columns * side, rows * side];
	const hasBlocks = Math.max(rows, columns) > longestPlainSide;
	for (const step of hasBlocks ? [1, blockSide] : [1]) {
		const lines: string[] = [];
		for (let row = step; row < rows; row += step) lines.push(`M${x} ${y + row * side}h${width}`);
		for (let column = step; column < columns; column += step) {
			lines.push(`M${x + column * side} ${y}v${height}`);
		}
		const paint =
			step === 1 ? {color: inks.grey, thickness} : {color: inks.black, thickness: 1.6 * thickness};
		if (lines.length > 0) sheet.path(lines.join(''), paint);
	}
	sheet.path(outlineOf({x, y, width, height}), {color: inks.black, thickness: 2.8 * thickness});
}

/** Draws the counts right of the rows and below the columns. A missing count is left blank. */
function drawCounts(sheet: Sheet, puzzle: Puzzle, {x, y, side}: SquareBox): void {
	const style = {
		size: Math.min(0.62 * side, 6 + 0.32 * side),
		isBold: true,
		align: 'center',
	} as const;
	const offset = 0.9 * style.size;
	for (const [row, count] of puzzle.rowCounts.entries()) {
		if (count === undefined) continue;
		sheet.text(String(count), x + puzzle.columns * side + offset, y + (row + 0.5) * side, style);
	}
	for (const [column, count] of puzzle.columnCounts.entries()) {
		if (count === undefined) continue;
		sheet.text(String(count), x + (column + 0.5) * side, y + puzzle.rows * side + offset, style);
	}
}

/** Draws small, faint numbers above the columns and left of the rows, by which explanations name them. */
export function drawLabels(sheet: Sheet, {rows, columns}: Size, {x, y, side}: SquareBox): void {
	const style = {size: Math.min(7, 0.45 * side), color: inks.grey};
	for (let row = 0; row < rows; row++) {
		sheet.text(String(row + 1), x - 0.55 * style.size, y + (row + 0.5) * side, {
			...style,
			align: 'right',
		});
	}
	for (let column = 0; column < columns; column++) {
		sheet.text(String(column + 1), x + (column + 0.5) * side, y - 0.85 * style.size, {
			...style,
			align: 'center',
		});
	}
}

/** Draws the grid from its first square. With a `solution`, the ships that were not given are grey. */
export function drawGrid(sheet: Sheet, puzzle: Puzzle, first: SquareBox, solution?: Layout): void {
	const {x, y, side} = first;
	const solved = solution && shapesOf(solution, puzzle);
	drawRules(sheet, puzzle, first);
	drawCounts(sheet, puzzle, first);
	for (const [index, given] of puzzle.givenStates().entries()) {
		const {row, column} = squareAt(index, puzzle);
		const cell = {x: x + column * side, y: y + row * side, side};
		const shape = solved?.[index] ?? 'water';
		if (shape !== 'water')
			drawSquare(sheet, shape, cell, given === 'unknown' ? inks.grey : inks.black);
		else if (given !== 'unknown') drawSquare(sheet, given, cell);
	}
}
