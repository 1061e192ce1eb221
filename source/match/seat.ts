// Who plays one side of a match.
import type {Level} from '../computer/level.js';

/** A `bot` is a user's own program. Its command is never part of a seat, so no save can start one. */
export type Seat =
	| {readonly kind: 'person' | 'remote' | 'bot'; readonly name: string}
	| {readonly kind: 'computer'; readonly name: string; readonly level: Level};

/** Someone at this keyboard. */
export function person(name: string): Seat {
	return {kind: 'person', name};
}

/** The computer, at a level. */
export function computer(level: Level): Seat {
	return {kind: 'computer', name: 'Computer', level};
}

/** A seat's name in a result or a list, where the computer is known by its level. */
export function seatName(seat: Seat): string {
	const hasLevel = seat.kind === 'computer' && seat.name !== seat.level;
	return hasLevel ? `${seat.name} (${seat.level})` : seat.name;
}
