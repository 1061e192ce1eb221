// Squares of a rectangular grid, counted from 0.

export type Square = {readonly row: number; readonly column: number};

export type Size = {readonly rows: number; readonly columns: number};

/** Whether the grid has such a square. */
export function isInside({row, column}: Square, {rows, columns}: Size): boolean {
	return row >= 0 && row < rows && column >= 0 && column < columns;
}

/** The square's place in reading order. */
export function indexOf({row, column}: Square, {columns}: Size): number {
	return row * columns + column;
}

/** The square at a place in reading order. */
export function squareAt(index: number, {columns}: Size): Square {
	return {row: Math.floor(index / columns), column: index % columns};
}

/** Whether both are the same square. */
export function isSameSquare(one: Square, other: Square): boolean {
	return one.row === other.row && one.column === other.column;
}

/** Whether two squares share a side. */
export function sharesSide(one: Square, other: Square): boolean {
	return Math.abs(one.row - other.row) + Math.abs(one.column - other.column) === 1;
}

/** The square of the grid that is nearest to this one. */
export function clampSquare({row, column}: Square, {rows, columns}: Size): Square {
	return {
		row: Math.max(0, Math.min(row, rows - 1)),
		column: Math.max(0, Math.min(column, columns - 1)),
	};
}

/** The squares of the grid that touch this one, at a side or a corner. */
export function around(square: Square, size: Size): Square[] {
	const squares: Square[] = [];
	for (let row = square.row - 1; row <= square.row + 1; row++) {
		for (let column = square.column - 1; column <= square.column + 1; column++) {
			const next = {row, column};
			if (isInside(next, size) && !isSameSquare(next, square)) squares.push(next);
		}
	}
	return squares;
}

/** Whether a square is one of these. */
export function isAmong(square: Square, squares: readonly Square[] = []): boolean {
	return squares.some(other => isSameSquare(other, square));
}
