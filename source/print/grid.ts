// Draws a puzzle's ruled grid with its counts, and its givens or its answer.
import {squareAt, type Size} from '../common/square.js';
import {shapesOf} from '../solitaire/layout.js';
import type {Layout, Puzzle} from '../solitaire/puzzle.js';
import {inks, type Box, type Pdf} from './pdf.js';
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
function drawRules({document}: Pdf, {rows, columns}: Size, {x, y, side}: SquareBox): void {
	const thickness = Math.min(0.6, side / 30);
	const hasBlocks = Math.max(rows, columns) > longestPlainSide;
	for (const step of hasBlocks ? [1, blockSide] : [1]) {
		for (let row = step; row < rows; row += step) {
			document.moveTo(x, y + row * side).lineTo(x + columns * side, y + row * side);
		}
		for (let column = step; column < columns; column += step) {
			document.moveTo(x + column * side, y).lineTo(x + column * side, y + rows * side);
		}
		document
			.lineWidth(step === 1 ? thickness : 1.6 * thickness)
			.stroke(step === 1 ? inks.grey : inks.black);
	}
	document
		.rect(x, y, columns * side, rows * side)
		.lineWidth(2.8 * thickness)
		.stroke(inks.black);
}

/** Draws the counts right of the rows and below the columns. A missing count is left blank. */
function drawCounts(pdf: Pdf, puzzle: Puzzle, {x, y, side}: SquareBox): void {
	const style = {
		size: Math.min(0.62 * side, 6 + 0.32 * side),
		isBold: true,
		align: 'center',
	} as const;
	const offset = 0.9 * style.size;
	for (const [row, count] of puzzle.rowCounts.entries()) {
		if (count === undefined) continue;
		pdf.text(String(count), x + puzzle.columns * side + offset, y + (row + 0.5) * side, style);
	}
	for (const [column, count] of puzzle.columnCounts.entries()) {
		if (count === undefined) continue;
		pdf.text(String(count), x + (column + 0.5) * side, y + puzzle.rows * side + offset, style);
	}
}

/** Draws small, faint numbers above the columns and left of the rows, by which explanations name them. */
export function drawLabels(pdf: Pdf, {rows, columns}: Size, {x, y, side}: SquareBox): void {
	const style = {size: Math.min(7, 0.45 * side), color: inks.grey};
	for (let row = 0; row < rows; row++) {
		pdf.text(String(row + 1), x - 0.55 * style.size, y + (row + 0.5) * side, {
			...style,
			align: 'right',
		});
	}
	for (let column = 0; column < columns; column++) {
		pdf.text(String(column + 1), x + (column + 0.5) * side, y - 0.85 * style.size, {
			...style,
			align: 'center',
		});
	}
}

/** Draws the grid from its first square. With a `solution`, the ships that were not given are grey. */
export function drawGrid(pdf: Pdf, puzzle: Puzzle, first: SquareBox, solution?: Layout): void {
	const {x, y, side} = first;
	const solved = solution && shapesOf(solution, puzzle);
	drawRules(pdf, puzzle, first);
	drawCounts(pdf, puzzle, first);
	for (const [index, given] of puzzle.givenStates().entries()) {
		const {row, column} = squareAt(index, puzzle);
		const cell = {x: x + column * side, y: y + row * side, side};
		const shape = solved?.[index] ?? 'water';
		if (shape !== 'water')
			drawSquare(pdf, shape, cell, given === 'unknown' ? inks.grey : inks.black);
		else if (given !== 'unknown') drawSquare(pdf, given, cell);
	}
}
