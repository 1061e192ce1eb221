// Where one ship lies.
import type {Square} from '../common/square.js';
import type {Ship} from './config.js';

export const orientations = ['horizontal', 'vertical'] as const;
export type Orientation = (typeof orientations)[number];

/** `start` is the leftmost or topmost square. */
export type Position = {readonly start: Square; readonly orientation: Orientation};

export type Placement = Position & {readonly ship: Ship};

/** The squares that the ship covers, from its start. They need not be on the board. */
export function squaresOf({ship, start, orientation}: Placement): Square[] {
	const squares: Square[] = [];
	for (let step = 0; step < ship.size; step++) {
		squares.push(
			orientation === 'horizontal'
				? {row: start.row, column: start.column + step}
				: {row: start.row + step, column: start.column},
		);
	}
	return squares;
}
