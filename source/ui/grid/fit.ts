// Chooses how large a grid's squares are, and how many of them are in sight.
import type {Size} from '../../engine/square.js';
import type {Room} from '../hooks/use-room.js';

/** How a grid is labelled. A puzzle counts from 1 and has its counts at the right and below. */
export type Labelling = {readonly firstNumber: 0 | 1; readonly hasCounts: boolean};

export type Fit = Room &
	Labelling & {
		readonly size: Size;
		/** The characters of one square. */
		readonly cell: Room;
		readonly visible: Size;
		/** Where the first square in sight starts, counted from the frame's corner. */
		readonly left: number;
		readonly top: number;
		readonly isWhole: boolean;
	};

export const boardLabelling: Labelling = {firstNumber: 0, hasCounts: false};

/** Largest first. A character is about twice as high as it is wide, so these look square. */
const cells: readonly Room[] = [
	{width: 7, height: 3},
	{width: 5, height: 2},
	{width: 3, height: 1},
	{width: 2, height: 1},
];
const [, , usualCell, smallestCell] = cells;

/** The columns that a row's count takes. */
export const countWidth = 4;

/** The grid at one size of square, showing as much as the room allows. */
function fitWith(cell: Room, size: Size, room: Room, labelling: Labelling): Fit {
	const {firstNumber, hasCounts} = labelling;
	const left = String(size.rows - 1 + firstNumber).length + 3;
	// Numbers of two digits over the smallest squares are written downward.
	const top = cell === smallestCell && size.columns + firstNumber > 10 ? 3 : 2;
	const across = left + (hasCounts ? countWidth : 0) + 2;
	const down = top + (hasCounts ? 2 : 1);
	const visible = {
		rows: Math.max(1, Math.min(size.rows, Math.floor((room.height - down) / cell.height))),
		columns: Math.max(1, Math.min(size.columns, Math.floor((room.width - across) / cell.width))),
	};
	return {
		...labelling,
		size,
		cell,
		visible,
		left,
		top,
		width: across + visible.columns * cell.width,
		height: down + visible.rows * cell.height,
		isWhole: visible.rows === size.rows && visible.columns === size.columns,
	};
}

/** The largest squares that show the whole grid, or at least its whole width. Otherwise it scrolls both ways. */
export function fitGrid(size: Size, room: Room, labelling: Labelling = boardLabelling): Fit {
	// A count of two digits needs more room than the smallest squares have.
	const choices = labelling.hasCounts ? cells.slice(0, -1) : cells;
	const fits = choices.map(cell => fitWith(cell, size, room, labelling));
	return (
		fits.find(fit => fit.isWhole) ??
		fits.find(fit => fit.cell.height === 1 && fit.visible.columns === size.columns) ??
		fitWith(usualCell, size, room, labelling)
	);
}
