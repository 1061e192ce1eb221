// Hides a fleet in a grid at random.
import type {Random} from '../engine/random.js';
import type {Size} from '../engine/square.js';
import {offsetsOf, type Mask} from './grid.js';
import type {Layout} from './puzzle.js';
import {span, widen} from './solver/bits.js';

/** A place for a ship, as the rows that it lies in and its squares in each. */
type Berth = {readonly top: number; readonly height: number; readonly squares: Mask};

/** Every place for a ship among the free squares of the rows. */
function berthsIn(free: readonly Mask[], length: number): Berth[] {
	return free.flatMap((row, top) => {
		let across = row;
		let down = length > 1 ? row : 0;
		for (let step = 1; step < length; step++) {
			across &= row >> step;
			down &= free.at(top + step) ?? 0;
		}
		return [
			...offsetsOf(across).map(left => ({top, height: 1, squares: span(left, length)})),
			...offsetsOf(down).map(left => ({top, height: length, squares: span(left, 1)})),
		];
	});
}

/**
 * Places each ship in turn, and fails if one has no room. With `tightness` from 0 to 1, ships keep
 * ever closer to the first free corner, which lets a crowded fleet in.
 */
export function scatter(
	{rows, columns}: Size,
	fleet: readonly number[],
	tightness: number,
	random: Random,
): Layout | undefined {
	const ships = new Array<Mask>(rows).fill(0);
	const free = new Array<Mask>(rows).fill(span(0, columns));
	for (const length of fleet) {
		const berths = berthsIn(free, length);
		if (berths.length === 0) return undefined;
		const {top, height, squares} = random.fraction() < tightness ? berths[0] : random.pick(berths);
		for (let row = Math.max(0, top - 1); row <= Math.min(rows - 1, top + height); row++) {
			free[row] &= ~widen(squares);
			if (row >= top && row < top + height) ships[row] |= squares;
		}
	}
	return ships.flatMap(row =>
		Array.from({length: columns}, (_, column) => ((row >> column) & 1) === 1),
	);
}
