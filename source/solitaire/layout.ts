// What a finished layout looks like: the shape of each square, and its rows as text.
import {indexOf, isInside, squareAt, type Size} from '../common/square.js';
import type {Layout, Shape} from './puzzle.js';

/** Each square as water or a shaped part, in reading order. */
export function shapesOf(layout: Layout, size: Size): (Shape | 'water')[] {
	/** Whether a ship covers the square. Past the edge is water. */
	function isShip(row: number, column: number): boolean {
		return isInside({row, column}, size) && layout[indexOf({row, column}, size)];
	}

	return layout.map((isCovered, index) => {
		if (!isCovered) return 'water';
		const {row, column} = squareAt(index, size);
		if (isShip(row, column + 1)) return isShip(row, column - 1) ? 'middle' : 'left';
		if (isShip(row + 1, column)) return isShip(row - 1, column) ? 'middle' : 'top';
		if (isShip(row, column - 1)) return 'right';
		return isShip(row - 1, column) ? 'bottom' : 'single';
	});
}

/** A list in reading order, cut into the rows of the grid. */
export function inRows<Item>(squares: readonly Item[], {rows, columns}: Size): Item[][] {
	return Array.from({length: rows}, (_, row) => squares.slice(row * columns, (row + 1) * columns));
}

/** The rows as they are written in JSON: `#` for ship and `.` for water. */
export function layoutRows(layout: Layout, size: Size): string[] {
	return inRows(layout, size).map(row => row.map(isShip => (isShip ? '#' : '.')).join(''));
}
