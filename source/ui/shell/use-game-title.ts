// What the player chose, in words for a page's header.
import {useState} from 'react';
import type {Pair} from '../../engine/player.js';
import type {Rules} from '../../engine/rules.js';
import {asHunt, huntTitle} from '../../match/hunt/hunt.js';
import type {Hunt} from '../../match/match.js';
import {seatName, type Seat} from '../../match/seat.js';
import {
	gameName,
	huntGames,
	namedGames,
	type NamedGame,
} from '../../storage/user-files/named-games.js';

const narrowestSeats = 60;

/** `Morskoy boy`, or for a hunt `Challenge, Morskoy boy` or `Daily fleet 2026-01-31`. */
export function gameTitle(
	games: readonly NamedGame[],
	rules: Rules,
	hunt?: Pick<Hunt, 'day'>,
): string {
	if (!hunt) return gameName(games, rules);
	return hunt.day === undefined
		? `Challenge, ${gameName(huntGames(games), asHunt(rules))}`
		: huntTitle(hunt, rules);
}

/** The `gameTitle`. The named games are read once for a screen. */
export function useGameTitle(rules: Rules, hunt?: Pick<Hunt, 'day'>): string {
	const [games] = useState(namedGames);
	return gameTitle(games, rules, hunt);
}

/** `Ada v Computer (expert)`, or in a narrow room `v expert`. */
export function describeSeats(seats: Pair<Seat>, width = Infinity): string {
	const [, other] = seats;
	if (width < narrowestSeats && other.kind === 'computer') return `v ${other.level}`;
	return seats.map(seatName).join(' v ');
}
