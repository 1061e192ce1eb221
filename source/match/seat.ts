// Who plays one side of a match.
import type {Level} from '../computer/level.js';

export type Seat =
	| {readonly kind: 'person' | 'remote'; readonly name: string}
	| {readonly kind: 'computer'; readonly name: string; readonly level: Level};

/** Someone at this keyboard. */
export function person(name: string): Seat {
	return {kind: 'person', name};
}

/** The computer, at a level. */
export function computer(level: Level): Seat {
	return {kind: 'computer', name: 'Computer', level};
}
