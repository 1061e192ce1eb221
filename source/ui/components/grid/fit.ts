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
	/** Whether its first line is a title, as it is without counts. A grid that scrolls says so there, and always has it. */
	readonly hasTitle?: boolean;
};

export type Fit = Room &
	Labelling & {
		readonly size: Size;
		/** The characters of one square. */
		readonly tile: Room;
		readonly visible: Size;
		readonly hasTitle: boolean;
		/** Where the first square in sight starts, counted from the grid's corner. */
		readonly left: number;
		readonly top: number;
		readonly isWhole: boolean;
	};

/** Largest first. A character is about twice as high as it is wide, so these look square. */
const tiles: readonly Room[] = [
	{width: 11, height: 5},
	{width: 7, height: 3},
	{width: 6, height: 3},
	{width: 5, height: 2},
	{width: 4, height: 2},
	{width: 3, height: 1},
	{width: 2, height: 1},
];
const [usualTile, smallestTile] = tiles.slice(-2);

/** The columns that a row's count takes, with the space before it. */
const countWidth = 4;

/** The labelling of a two-player board. */
export function boardLabelling(labels: Labels): Labelling {
	const hasLetters = labels === 'letters';
	return {firstNumber: hasLetters ? 1 : 0, hasLetters, hasCounts: false};
}

/** The label at the side of a row. */
export function labelOfRow(row: number, {firstNumber, hasLetters}: Labelling): string {
	return hasLetters ? rowLabel(row, 'letters') : String(row + firstNumber);
}

/** The grid at one size of square, showing as much as the room allows. */
function fitWith(
	tile: Room,
	size: Size,
	room: Room,
	labelling: Labelling,
	hasTitle = labelling.hasTitle ?? !labelling.hasCounts,
): Fit {
	const {firstNumber, hasCounts} = labelling;
	const left = labelOfRow(size.rows - 1, labelling).length + 1;
	// Numbers of two digits over the smallest squares are written downward.
	const top = Number(hasTitle) + (tile === smallestTile && size.columns + firstNumber > 10 ? 2 : 1);
	const across = left + (hasCounts ? countWidth : 0);
	const down = top + Number(hasCounts);
	const visible = {
		rows: Math.max(1, Math.min(size.rows, Math.floor((room.height - down) / tile.height))),
		columns: Math.max(1, Math.min(size.columns, Math.floor((room.width - across) / tile.width))),
	};
	const isWhole = visible.rows === size.rows && visible.columns === size.columns;
	if (!isWhole && !hasTitle) return fitWith(tile, size, room, labelling, true);
	return {
		...labelling,
		size,
		tile,
		visible,
		hasTitle,
		left,
		top,
		width: across + visible.columns * tile.width,
		height: down + visible.rows * tile.height,
		isWhole,
	};
}

/** The largest squares that show the whole grid, or at least its whole width. Otherwise it scrolls both ways. */
export function fitGrid(size: Size, room: Room, labelling = boardLabelling('numbers')): Fit {
	// Counts need more room than the smallest squares have.
	const fits = tiles
		.filter(tile => tile !== smallestTile || !labelling.hasCounts)
		.map(tile => fitWith(tile, size, room, labelling));
	return (
		fits.find(fit => fit.isWhole) ??
		fits.find(fit => fit.tile.height === 1 && fit.visible.columns === size.columns) ??
		fitWith(usualTile, size, room, labelling)
	);
}
