// What the size of the whole fleet says about the counts.
import type {Line} from '../../grid.js';
import type {Position} from '../../position.js';
import {fleetSquares, type Count} from '../../puzzle.js';

/** How the fleet's squares are shared among the rows, or among the columns. */
type Share = {
	/** The squares of the whole fleet. */
	readonly total: number;
	/** The sum of the counts that are printed. */
	readonly counted: number;
	/** The lines that have no count. */
	readonly lines: readonly Line[];
	/** The ship squares still to be found in those lines together. */
	readonly hidden: number;
};

/** The share of the rows, or else of the columns. */
export function shareOf(position: Position, isRows: boolean): Share {
	const {grid, puzzle} = position;
	const total = fleetSquares(puzzle.fleet);
	const lines: Line[] = [];
	let counted = 0;
	let found = 0;
	for (const line of isRows ? grid.rowLines : grid.columnLines) {
		const count = position.count(line);
		counted += count ?? 0;
		if (count !== undefined) continue;
		lines.push(line);
		found += position.found(line);
	}
	return {total, counted, lines, hidden: total - counted - found};
}

/** The line's hidden squares, by its own count or, if that alone is missing, by the total. */
export function needOf(position: Position, line: Line): Count {
	const hidden = position.hidden(line);
	if (hidden !== undefined) return hidden;
	const share = shareOf(position, position.grid.isRow(line));
	return share.lines.length === 1 ? share.hidden : undefined;
}
