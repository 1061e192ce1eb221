// The fleet that suits a size of grid, or a puzzle's counts.
import type {Size} from '../common/square.js';
import {fleetSquares, type PuzzleParts} from './puzzle.js';

export type LineCounts = Pick<PuzzleParts, 'rowCounts' | 'columnCounts'>;

/** The share of the grid that ships cover, as in the classic puzzle. */
const coverage = 0.2;

/** The fleets of printed puzzles up to the classic one, each with the least area that it suits. */
const smallFleets: readonly (readonly [area: number, fleet: readonly number[]])[] = [
	[64, [4, 3, 3, 2, 2, 2, 1, 1, 1, 1]],
	[49, [4, 3, 2, 2, 1, 1, 1]],
	[36, [3, 2, 2, 1, 1, 1]],
	[25, [3, 2, 1, 1]],
	[16, [2, 1, 1]],
	[9, [2, 1]],
	[1, [1]],
];

/** One ship of the longest length, two of the next, and so on. */
export function standardFleet(longest: number): number[] {
	return Array.from({length: longest}, (_, index) =>
		new Array<number>(index + 1).fill(longest - index),
	).flat();
}

/** Ships that cover about a fifth of the grid, or a little more of a small one. Longest first. */
export function fleetFor({rows, columns}: Size): number[] {
	const area = rows * columns;
	let fleet = [...(smallFleets.find(([least]) => area >= least)?.[1] ?? [])];
	for (let longest = 5; fleetSquares(standardFleet(longest)) <= area * coverage * 1.2; longest++) {
		fleet = standardFleet(longest);
	}
	return fleet;
}

/** The smallest standard fleet with at least this many squares. */
export function standardFleetFor(squares: number): number[] {
	let longest = 1;
	while (fleetSquares(standardFleet(longest)) < squares) longest++;
	return standardFleet(longest);
}

/** What the counts add up to on a side that has them all, or 0 if neither side has. */
export function countTotal({rowCounts, columnCounts}: LineCounts): number {
	const complete = [rowCounts, columnCounts].find(counts => !counts.includes(undefined)) ?? [];
	return complete.reduce<number>((sum, count) => sum + (count ?? 0), 0);
}

/**
 * A fleet with as many squares as the counts add up to: the smallest usual one that has enough, less the
 * longest ships that it can spare. Without a total, it is the fleet for the size of the grid.
 */
export function fleetForCounts(counts: LineCounts): number[] {
	const total = countTotal(counts);
	if (total === 0)
		return fleetFor({rows: counts.rowCounts.length, columns: counts.columnCounts.length});
	const usual =
		smallFleets.findLast(([, fleet]) => fleetSquares(fleet) >= total)?.[1] ??
		standardFleetFor(total);
	let spare = fleetSquares(usual) - total;
	return usual.filter(length => {
		if (length > spare) return true;
		spare -= length;
		return false;
	});
}
