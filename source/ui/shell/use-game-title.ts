// What the player chose, in words for a page's header.
import {useMemo} from 'react';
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

/** The `gameTitle`, which is not worked out again at each key. */
export function useGameTitle(rules: Rules, hunt?: Pick<Hunt, 'day'>): string {
	const [isHunt, day] = [hunt !== undefined, hunt?.day];
	return useMemo(
		() => gameTitle(namedGames(), rules, isHunt ? {day} : undefined),
		[rules, isHunt, day],
	);
}

/** `Ada v Computer (expert)`, or in a narrow room `v expert`. */
export function describeSeats(seats: Pair<Seat>, width = Infinity): string {
	const [, other] = seats;
	if (width < narrowestSeats && other.kind === 'computer') return `v ${other.level}`;
	return seats.map(seatName).join(' v ');
}
