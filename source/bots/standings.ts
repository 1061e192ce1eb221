// The running totals of an arena. Their size does not grow with the number of games.
import {opponentOf, players} from '../engine/player.js';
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
	/** The first game that it lost by being sunk, or else the first that it forfeited. */
	loss?: ArenaGame;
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
	const loser = standings[loserIndex];
	if (!loser.loss || (loser.loss.forfeit && !played.forfeit)) loser.loss = played;
	winner.wins++;
	winner.winsAgainst[loserIndex]++;
	if (played.forfeit) {
		loser.forfeits++;
	} else {
		winner.sinkings++;
		winner.sinkingShots += played.shots[played.winner];
	}
}
