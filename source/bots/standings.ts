// The running totals of an arena. Their size does not grow with the number of games.
import {opponentOf, players, type Pair} from '../engine/player.js';
import type {ArenaGame} from './arena.js';

/** One entrant's totals. */
export type Standing = {
	games: number;
	wins: number;
	/** Its wins against each entrant. */
	readonly winsAgainst: number[];
	/** The games that it won by sinking the fleet, and its shots in them. */
	sinkings: number;
	sinkingShots: number;
	forfeits: number;
	moves: number;
	milliseconds: number;
};

/** The totals of `count` entrants before any game. */
export function emptyStandings(count: number): Standing[] {
	return Array.from({length: count}, () => ({
		games: 0,
		wins: 0,
		winsAgainst: new Array<number>(count).fill(0),
		sinkings: 0,
		sinkingShots: 0,
		forfeits: 0,
		moves: 0,
		milliseconds: 0,
	}));
}

/** How many shots each player fired. */
export function shotCounts({record}: ArenaGame): Pair<number> {
	const {boards} = record.game.view();
	return [boards[1].shots.length, boards[0].shots.length];
}

/** Adds a game to both its entrants' totals. */
export function addGame(standings: readonly Standing[], played: ArenaGame): void {
	const {indexes} = played;
	for (const player of players) {
		const standing = standings[indexes[player]];
		standing.games++;
		standing.moves += played.clocks[player].moves;
		standing.milliseconds += played.clocks[player].milliseconds;
	}
	const winner = standings[indexes[played.winner]];
	const loserIndex = indexes[opponentOf(played.winner)];
	winner.wins++;
	winner.winsAgainst[loserIndex]++;
	if (played.forfeit) {
		standings[loserIndex].forfeits++;
	} else {
		winner.sinkings++;
		winner.sinkingShots += shotCounts(played)[played.winner];
	}
}
