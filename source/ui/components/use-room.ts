// The size of the area that a screen can draw in.
import {useProvided, WindowContext} from '../terminal/contexts.js';

export type Room = {readonly width: number; readonly height: number};

export const smallestWindow = {columns: 40, rows: 16} as const;

const shortestTallRoom = 19;

/** Whether the room has height for blank lines, and for more than a few lines of text. */
export function isTall({height}: Room): boolean {
	return height >= shortestTallRoom;
}

/** The space between a page's header and its footer, less a margin at each side. */
export function useRoom(): Room {
	const window = useProvided(WindowContext);
	return {
		width: Math.max(window.columns, smallestWindow.columns) - 2,
		height: Math.max(window.rows, smallestWindow.rows) - 2,
	};
}
