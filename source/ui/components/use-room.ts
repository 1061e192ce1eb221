// The size of the area that a screen can draw in.
import {useProvided, WindowContext} from '../terminal/contexts.js';

export type Room = {readonly width: number; readonly height: number};

export const smallestWindow = {columns: 40, rows: 16} as const;

/** From this height up, a page has a line for notices under its header. */
export const roomyRows = 22;

/** The space between a page's header and its footer, less a margin at each side. */
export function useRoom(): Room {
	const window = useProvided(WindowContext);
	const rows = Math.max(window.rows, smallestWindow.rows);
	return {
		width: Math.max(window.columns, smallestWindow.columns) - 2,
		height: rows - (rows >= roomyRows ? 3 : 2),
	};
}
