// Who plays one side of a match.
import type {Level} from '../computer/level.js';
import type {Pair} from '../engine/player.js';

/** A `bot` is a user's own program. Its command is never part of a seat, so no save can start one. A `hider` is the side of a hunt that never fires. */
export type Seat =
	| {readonly kind: 'person' | 'remote' | 'bot' | 'hider'; readonly name: string}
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

/** Who faces player 1 at this keyboard. */
export type LocalOpponent<Bot extends {readonly seat: Seat} = {readonly seat: Seat}> =
	| {readonly kind: 'person'}
	| {readonly kind: 'computer'; readonly level: Level}
	| {readonly kind: 'bot'; readonly bot: Bot};

/** The seats of a game at this keyboard. `names` has one for each person. */
export function seatsFor(opponent: LocalOpponent, names: readonly string[]): Pair<Seat> {
	switch (opponent.kind) {
		case 'person':
			return [person(names[0]), person(names[1])];
		case 'computer':
			return [person(names[0]), computer(opponent.level)];
		case 'bot':
			return [person(names[0]), opponent.bot.seat];
	}
}

/** The seats' names. Equal ones are told apart by which is remote, or else by number. */
export function distinctNames([first, second]: Pair<Seat>): Pair<string> {
	const {name} = first;
	if (name !== second.name) return [name, second.name];
	if (first.kind === 'remote') return [`${name} (remote)`, name];
	return second.kind === 'remote' ? [name, `${name} (remote)`] : [`${name} (1)`, `${name} (2)`];
}
