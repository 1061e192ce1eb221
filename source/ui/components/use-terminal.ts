// The terminal's bell.
import {TerminalContext, useProvided} from '../terminal/contexts.js';

/** A function that rings the bell. It is the same function on every render. */
export function useBell(): () => void {
	return useProvided(TerminalContext).ringBell;
}
