// What the player chose, in words for a page's header.
import {useMemo} from 'react';
import type {Pair} from '../../engine/player.js';
import type {Rules} from '../../engine/rules.js';
import {seatName, type Seat} from '../../match/seat.js';
import {gameName, namedGames} from '../../storage/user-files/named-games.js';

const narrowestSeats = 60;

/** The name of the game with these rules. */
export function useGameTitle(rules: Rules): string {
	return useMemo(() => gameName(namedGames(), rules), [rules]);
}

/** `Ada v Computer (expert)`, or in a narrow room `v expert`. */
export function describeSeats(seats: Pair<Seat>, width = Infinity): string {
	const [, other] = seats;
	if (width < narrowestSeats && other.kind === 'computer') return `v ${other.level}`;
	return seats.map(seatName).join(' v ');
}
