// The traits of a fleet that expert can put into words, and random fleets to compare an enemy's with.
import {Random} from '../../common/random.js';
import type {Size} from '../../common/square.js';
import {candidateAt, isNear, type Box, type Geometry} from '../../engine/geometry.js';

/** The squares of each ship of a fleet. */
export type Layout = readonly Box[];

export type Trait = {
	/** The start of a sentence, which a count of games completes. */
	readonly claim: string;
	/** Whether a fleet has it. Undefined if that depends on a fleet `before`, and there is none. */
	readonly isIn: (layout: Layout, before: Layout | undefined) => boolean | undefined;
};

/** "Towards the top" is within this share of the rows, and so for the other sides. */
const sideShare = 0.6;

/** About how many ships the random fleets have in all. */
const shipsDrawn = 5000;

/** The trait of a fleet whose every ship passes a test. */
function everyShip(claim: string, test: (ship: Box) => boolean): Trait {
	return {claim, isIn: layout => layout.every(test)};
}

/** The traits to look for. Keeping ships apart is one only if the rules left the choice. */
export function traitsOf({rows, columns}: Size, mayTouch: boolean): Trait[] {
	/** Whether a ship reaches the top or bottom edge, and whether the left or right one. */
	function edgesOf({top, bottom, left, right}: Box): boolean[] {
		return [top === 0 || bottom === rows - 1, left === 0 || right === columns - 1];
	}

	const apart: Trait = {
		claim: 'You kept your ships from touching',
		isIn: layout =>
			layout.every(ship => layout.every(other => other === ship || !isNear(ship, other, 1))),
	};
	return [
		{
			claim: 'You put a ship in a corner',
			isIn: layout => layout.some(ship => !edgesOf(ship).includes(false)),
		},
		everyShip('You put every ship against an edge', ship => edgesOf(ship).includes(true)),
		everyShip('You kept every ship off the edges', ship => !edgesOf(ship).includes(true)),
		everyShip('You placed every ship horizontally', ({top, bottom}) => top === bottom),
		everyShip('You placed every ship vertically', ({left, right}) => left === right),
		everyShip('You kept your ships towards the top', ({bottom}) => bottom < sideShare * rows),
		everyShip(
			'You kept your ships towards the bottom',
			({top}) => rows - 1 - top < sideShare * rows,
		),
		everyShip('You kept your ships towards the left', ({right}) => right < sideShare * columns),
		everyShip(
			'You kept your ships towards the right',
			({left}) => columns - 1 - left < sideShare * columns,
		),
		{
			claim: 'You kept off your previous squares',
			isIn: (layout, before) => before?.every(old => layout.every(ship => !isNear(ship, old, 0))),
		},
		...(mayTouch ? [apart] : []),
	];
}

/** Fleets of random ships, the same at every call. Ships may overlap, so that a tight fleet takes no longer. */
export function randomLayouts(geometry: Geometry, sizes: readonly number[]): Layout[] {
	const random = new Random(0);
	return Array.from({length: Math.ceil(shipsDrawn / sizes.length)}, () =>
		sizes.map(size => {
			const isVertical =
				size > geometry.columns || (size <= geometry.rows && random.below(2) === 1);
			const row = random.below(geometry.rows - (isVertical ? size - 1 : 0));
			const column = random.below(geometry.columns - (isVertical ? 0 : size - 1));
			return geometry.boxOf(candidateAt(row * geometry.columns + column, isVertical), size, 0);
		}),
	);
}
