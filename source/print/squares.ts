// Draws what a square may contain, as vector shapes: a ship part, or water.
import type {Given} from '../solitaire/puzzle.js';
import {inks, type Sheet} from './sheet.js';

/** A square on the page, by its top left corner. */
export type SquareBox = {readonly x: number; readonly y: number; readonly side: number};

/** SVG paths in a square from -50 to 50. An end is flat on the side where its ship continues. */
const outlines = {
	single: 'M-38 0A38 38 0 0 1 38 0A38 38 0 0 1 -38 0Z',
	middle: 'M-38 -38H38V38H-38Z',
	top: 'M-38 38V0A38 38 0 0 1 38 0V38Z',
	bottom: 'M38 -38V0A38 38 0 0 1 -38 0V-38Z',
	left: 'M38 38H0A38 38 0 0 1 0 -38H38Z',
	right: 'M-38 -38H0A38 38 0 0 1 0 38H-38Z',
	ship: 'M0 -32L32 0L0 32L-32 0Z',
	water: [-20, 0, 20].map(y => `M-33 ${y}q8.25 -10 16.5 0t16.5 0t16.5 0t16.5 0`).join(''),
} as const satisfies Record<Given['kind'], string>;

/** Outside the grid, a ship's parts stand closer than one square apart. */
const partSpacing = 0.84;

/** Draws a ship part or water in a square. */
export function drawSquare(
	sheet: Sheet,
	kind: Given['kind'],
	{x, y, side}: SquareBox,
	color: string = inks.black,
): void {
	const paint = {color, thickness: kind === 'water' ? 5 : undefined};
	sheet.path(outlines[kind], paint, {x: x + side / 2, y: y + side / 2, scale: side / 100});
}

/** Draws a ship that lies to the right from this square. */
export function drawShip(
	sheet: Sheet,
	length: number,
	{x, y, side}: SquareBox,
	color: string,
): void {
	for (let part = 0; part < length; part++) {
		const end = part === 0 ? 'left' : part === length - 1 ? 'right' : 'middle';
		drawSquare(
			sheet,
			length === 1 ? 'single' : end,
			{x: x + part * side * partSpacing, y, side},
			color,
		);
	}
}

/** The width that `drawShip` takes, in squares. */
export function shipWidth(length: number): number {
	return 1 + (length - 1) * partSpacing;
}
