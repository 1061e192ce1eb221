// The text that Boats copies: our own layout with other signs, blanks for missing counts, and no fleet line.
import {countTotal, standardFleetFor, type LineCounts} from '../../fleet-for.js';
import {fleetSquares, type Count, type SquareState} from '../../puzzle.js';
import {readCount, ReadError, type Located} from '../entry.js';
import type {RowLine} from './lines.js';

export const boatsSymbols = {
	'.': 'unknown',
	'-': 'water',
	'@': 'ship',
	O: 'single',
	'#': 'middle',
	'^': 'top',
	V: 'bottom',
	'<': 'left',
	'>': 'right',
} as const satisfies Record<string, SquareState>;

/**
 * Whether the rows have Boats' `-` or `@`, and none of our own `~` and `+`. A grid with no `.` must
 * show all its ships, or else somebody has typed `-` for the squares that are not given.
 */
export function hasBoatsSigns(rows: readonly RowLine[]): boolean {
	const squares = rows.map(row => row.squares).join('');
	if (!/[-@]/.test(squares) || /[~+]/.test(squares)) return false;
	const counted = rows.reduce((sum, row) => sum + (Number(row.left || row.right) || 0), 0);
	return squares.includes('.') || squares.replaceAll('-', '').length >= counted;
}

/** Whether the rows have Boats' capital `O` or `V`, and no sign that Boats never writes. */
export function hasBoatsCapitals(rows: readonly RowLine[]): boolean {
	const text = rows.map(row => row.text).join('');
	return /[OV]/.test(text) && !/[~+ov?]/.test(text);
}

/** Reads column counts with blanks among them, each by the square of `row` that it stands under. */
export function readAlignedCounts(counts: Located, row: RowLine): Count[] {
	const offsets = Array.from(
		row.text.matchAll(/[^\s\d?]/g),
		({index}) => index + (row.indent ?? 0),
	);
	const aligned = offsets.map((): Count => undefined);
	for (const {0: text, index} of counts.text.matchAll(/\S+/g)) {
		const column = offsets.indexOf(index + (counts.indent ?? 0));
		if (column < 0) {
			throw new ReadError(
				counts,
				'the counts are not lined up under their columns; write ? for a missing one',
			);
		}
		if (text !== '?') aligned[column] = readCount({text, line: counts.line});
	}
	return aligned;
}

/** The standard fleet whose squares the counts add up to. One side must have all its counts. */
export function impliedFleet(counts: LineCounts): number[] | undefined {
	const total = countTotal(counts);
	const fleet = standardFleetFor(total);
	return fleetSquares(fleet) === total ? fleet : undefined;
}
