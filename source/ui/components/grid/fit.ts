// Chooses how large a grid's squares are, and how many of them are in sight.
import type {Size} from '../../../common/square.js';
import {rowLabel, type Labels} from '../../../engine/labels.js';
import type {Room} from '../use-room.js';

/** How a grid is labelled. A puzzle counts from 1 and has its counts at the right and below. */
export type Labelling = {
	readonly firstNumber: 0 | 1;
	/** Whether the rows have letters in place of numbers. */
	readonly hasLetters?: boolean;
	readonly hasCounts: boolean;
};

export type Fit = Room &
	Labelling & {
		readonly size: Size;
		/** The characters of one square. */
		readonly tile: Room;
		readonly visible: Size;
		/** Where the first square in sight starts, counted from the frame's corner. */
		readonly left: number;
		readonly top: number;
		/** The columns between the last square in sight and the frame. */
		readonly right: number;
		readonly isWhole: boolean;
	};

/** Largest first. A character is about twice as high as it is wide, so these look square. */
const tiles: readonly Room[] = [
	{width: 7, height: 3},
	{width: 5, height: 2},
	{width: 3, height: 1},
	{width: 2, height: 1},
];
const [, , usualTile, smallestTile] = tiles;

/** The columns that a row's count takes. */
const countWidth = 3;

/** The labelling of a two-player board. */
export function boardLabelling(labels: Labels): Labelling {
	const hasLetters = labels === 'letters';
	return {firstNumber: hasLetters ? 1 : 0, hasLetters, hasCounts: false};
}

/** The label at the side of a row. */
export function labelOfRow(row: number, {firstNumber, hasLetters}: Labelling): string {
	return hasLetters ? rowLabel(row, 'letters') : String(row + firstNumber);
}

/** The grid at one size of square, showing as much as the room allows. A `margin` of 0 squeezes it. */
function fitWith(tile: Room, size: Size, room: Room, labelling: Labelling, margin = 1): Fit {
	const {firstNumber, hasCounts} = labelling;
	const left = labelOfRow(size.rows - 1, labelling).length + 2 + margin;
	const right = hasCounts ? countWidth + 2 * margin : margin;
	// Numbers of two digits over the smallest squares are written downward.
	const top = tile === smallestTile && size.columns + firstNumber > 10 ? 3 : 2;
	const across = left + right + 1;
	const down = top + (hasCounts ? 2 : 1);
	const visible = {
		rows: Math.max(1, Math.min(size.rows, Math.floor((room.height - down) / tile.height))),
		columns: Math.max(1, Math.min(size.columns, Math.floor((room.width - across) / tile.width))),
	};
	return {
		...labelling,
		size,
		tile,
		visible,
		left,
		top,
		right,
		width: across + visible.columns * tile.width,
		height: down + visible.rows * tile.height,
		isWhole: visible.rows === size.rows && visible.columns === size.columns,
	};
}

/** The largest squares that show the whole grid, or at least its whole width. Otherwise it scrolls both ways. */
export function fitGrid(size: Size, room: Room, labelling = boardLabelling('numbers')): Fit {
	// Counts need more room than the smallest squares have, so a puzzle gives up its margins instead.
	const fits = tiles.map(tile =>
		tile === smallestTile && labelling.hasCounts
			? fitWith(usualTile, size, room, labelling, 0)
			: fitWith(tile, size, room, labelling),
	);
	return (
		fits.find(fit => fit.isWhole) ??
		fits.find(fit => fit.tile.height === 1 && fit.visible.columns === size.columns) ??
		fitWith(usualTile, size, room, labelling)
	);
}
