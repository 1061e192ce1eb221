// Who plays one side of a match.
import type {Level} from '../computer/level.js';
import type {Pair} from '../engine/player.js';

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

/** The seats' names. A remote player may have chosen the same one, and is then told apart. */
export function distinctNames([first, second]: Pair<Seat>): Pair<string> {
	const [one, other] = [first, second].map(({kind, name}) =>
		kind === 'remote' && first.name === second.name ? `${name} (remote)` : name,
	);
	return [one, other];
}
