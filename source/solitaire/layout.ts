// What a finished layout looks like: the shape of each square, its ships, its counts and its rows as text.
import {indexOf, isInside, squareAt, type Size} from '../common/square.js';
import type {Layout, Shape, SquareState} from './puzzle.js';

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

/** The lengths of the ships that have both their ends, among shapes in reading order. */
export function finishedLengths(shapes: readonly SquareState[], columns: number): number[] {
	return shapes.flatMap((shape, start) => {
		if (shape === 'single') return 1;
		if (shape !== 'left' && shape !== 'top') return [];
		const [stride, end] = shape === 'left' ? [1, 'right'] : [columns, 'bottom'];
		let length = 1;
		while (shapes[start + length * stride] === 'middle') length++;
		return shapes[start + length * stride] === end ? length + 1 : [];
	});
}

/** The ship squares of each row and of each column. */
export function countsOf(
	layout: Layout,
	size: Size,
): Record<'rowCounts' | 'columnCounts', number[]> {
	const rows = inRows(layout, size);
	return {
		rowCounts: rows.map(row => row.filter(Boolean).length),
		columnCounts: rows[0].map((_, column) => rows.filter(row => row[column]).length),
	};
}
