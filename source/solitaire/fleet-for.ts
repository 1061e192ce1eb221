// The fleet that suits a size of grid.
import type {Size} from '../common/square.js';
import {fleetSquares} from './puzzle.js';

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
function triangle(longest: number): number[] {
	return Array.from({length: longest}, (_, index) =>
		new Array<number>(index + 1).fill(longest - index),
	).flat();
}

/** Ships that cover about a fifth of the grid, or a little more of a small one. Longest first. */
export function fleetFor({rows, columns}: Size): number[] {
	const area = rows * columns;
	let fleet = [...(smallFleets.find(([least]) => area >= least)?.[1] ?? [])];
	for (let longest = 5; fleetSquares(triangle(longest)) <= area * coverage * 1.2; longest++) {
		fleet = triangle(longest);
	}
	return fleet;
}
