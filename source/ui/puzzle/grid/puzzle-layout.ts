// Divides the window between a puzzle's grid and a panel for its fleet and text, beside it or below it.
import type {Size} from '../../../common/square.js';
import type {Attempt} from '../../../solitaire/play/attempt.js';
import {fitGrid, type Fit} from '../../components/grid/fit.js';
import type {Theme} from '../../components/theme.js';
import type {Room} from '../../components/use-room.js';
import {fleetLines} from './fleet-lines.js';

export type PuzzleLayout = {
	readonly fit: Fit;
	/** The area in which the grid is centred. */
	readonly area: Room;
	readonly isBeside: boolean;
	/** The room for the list of ships. */
	readonly fleetRoom: Room;
	/** The lines above the text: the list of ships, with any gaps. */
	readonly fleetHeight: number;
	/** The room that is left for text. */
	readonly textRoom: Room;
};

export const puzzleLabelling = {firstNumber: 1, hasCounts: true} as const;

export const gap = 1;
/** The lines that are kept below the grid, in a window too narrow to have text beside it. */
const linesBelow = 4;
const narrowestSide = 28;
/** The panel is this narrow only if that saves the grid from scrolling. */
const squeezedSide = 24;
const widestSide = 46;
const narrowestPair = 72;
const shortestSide = 20;
/** The classic grid at its usual size, and at its largest. */
const fixedGrid = {narrowest: 47, width: 81, height: 34};

/** The grid's place depends on the puzzle and the room alone. Where lines are few, text takes the fleet's. */
export function layOutPuzzle(
	attempt: Attempt,
	room: Room,
	hasText: boolean,
	theme: Theme,
): PuzzleLayout {
	const isBeside = room.width >= narrowestPair;
	const gridRooms = isBeside
		? [narrowestSide, squeezedSide].map(side => ({...room, width: room.width - gap - side}))
		: [{...room, height: room.height - linesBelow}];
	const fits = gridRooms.map(each => fitGrid(attempt.puzzle, each, puzzleLabelling));
	const fit = fits.find(({isWhole}) => isWhole) ?? fits[0];
	const width = isBeside ? Math.min(widestSide, room.width - gap - fit.width) : room.width;
	const height = isBeside
		? Math.min(room.height, Math.max(shortestSide, fit.height))
		: room.height - fit.height;
	const most = isBeside ? (height >> 1) - 2 : 2;
	const ships = fleetLines(attempt, {width, height: most}, theme).length;
	const isShown = isBeside || !hasText || height - ships >= linesBelow;
	const fleetHeight = isShown ? ships + (isBeside ? 2 : 0) : 0;
	return {
		fit,
		area: fit,
		isBeside,
		fleetRoom: {width, height: ships},
		fleetHeight,
		textRoom: {width, height: height - fleetHeight},
	};
}

/** A layout whose text stays in one place while the puzzle's size and fleet change. */
export function layOutFixedPuzzle(size: Size, room: Room, lines: number): PuzzleLayout {
	const isBeside = room.width >= narrowestPair;
	const width = isBeside
		? Math.max(narrowestSide, Math.min(widestSide, room.width - gap - fixedGrid.narrowest))
		: room.width;
	const fleetHeight = isBeside ? 7 : 1;
	const area = isBeside
		? {
				width: Math.min(fixedGrid.width, room.width - gap - width),
				height: Math.min(fixedGrid.height, room.height),
			}
		: {width, height: room.height - fleetHeight - lines};
	return {
		fit: fitGrid(size, area, puzzleLabelling),
		area,
		isBeside,
		fleetRoom: {width, height: Math.max(1, fleetHeight - 2)},
		fleetHeight,
		textRoom: {width, height: isBeside ? area.height - fleetHeight : lines},
	};
}
