// Divides the window between a puzzle's grid, its fleet and text: side by side if it is wide, else stacked.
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
	/** The lines above the text: the list of ships, with any heading and gap. */
	readonly fleetHeight: number;
	/** The room that is left for text. */
	readonly textRoom: Room;
};

export const puzzleLabelling = {firstNumber: 1, hasCounts: true} as const;

/** The lines that a message takes from the grid, in a window too narrow to have them side by side. */
export const messageLines = 4;

export const gap = 2;
export const narrowestSide = 28;
const widestSide = 46;
const narrowestPair = 72;
const shortestSide = 18;
/** The classic grid at its usual size, and at its largest. */
const fixedGrid = {narrowest: 41, width: 81, height: 34};

/** Divides the room between the grid, the fleet and the text. Text below gets at least `lines` lines. */
export function layOutPuzzle(
	attempt: Attempt,
	room: Room,
	lines: number,
	theme: Theme,
): PuzzleLayout {
	const {puzzle} = attempt;
	if (room.width >= narrowestPair) {
		const fit = fitGrid(
			puzzle,
			{...room, width: room.width - gap - narrowestSide},
			puzzleLabelling,
		);
		const width = Math.min(widestSide, room.width - gap - fit.width);
		const height = Math.min(room.height, Math.max(shortestSide, fit.height));
		const ships = fleetLines(attempt, {width, height: Math.floor(height / 2)}, theme).length;
		const fleetHeight = ships + 2;
		return {
			fit,
			area: fit,
			isBeside: true,
			fleetRoom: {width, height: ships},
			fleetHeight,
			textRoom: {width, height: height - fleetHeight},
		};
	}
	const {width} = room;
	const fleetHeight = fleetLines(attempt, {width, height: 2}, theme).length;
	const fit = fitGrid(puzzle, {width, height: room.height - fleetHeight - lines}, puzzleLabelling);
	return {
		fit,
		area: fit,
		isBeside: false,
		fleetRoom: {width, height: fleetHeight},
		fleetHeight,
		textRoom: {width, height: room.height - fleetHeight - fit.height},
	};
}

/** A layout whose text stays in one place while the puzzle's size and fleet change. */
export function layOutFixedPuzzle(size: Size, room: Room, lines: number): PuzzleLayout {
	const isBeside = room.width >= narrowestPair;
	const width = isBeside
		? Math.min(widestSide, room.width - gap - fixedGrid.narrowest)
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
