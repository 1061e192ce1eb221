// The facts that expert keeps of finished games: the latest ones whole, and sums over the rest.
import {mapValues} from '../../common/records.js';
import type {Size} from '../../common/square.js';
import type {Candidate, CellIndex, Geometry} from '../../engine/geometry.js';

/** A finished game as it is stored. Ships are in the config's order, and what was absent is empty. */
export type PastGame = {
	/** Whether the rules let ships touch. */
	readonly touching: boolean;
	readonly enemyShips: readonly Candidate[];
	readonly ownShots: readonly CellIndex[];
	readonly ownShips: readonly Candidate[];
	readonly enemyShots: readonly CellIndex[];
};

/** For each cell, sums over some games. Each list is empty before the first game. */
type Totals = {
	readonly enemyShips: readonly number[];
	readonly ownShots: readonly number[];
	readonly ownHits: readonly number[];
	/** Each shot adds the board's area less its index, so early shots add most. */
	readonly ownEarliness: readonly number[];
};

/** The games against one enemy, all on one board with ships of the same sizes. */
export type PastGames = Size & {
	readonly sizes: readonly number[];
	/** The latest games, oldest first. */
	readonly games: readonly PastGame[];
	/** What is kept of the games before those. */
	readonly earlier: Totals;
};

/** A map of 1 on the ships' cells. */
export function cellsCovered(
	geometry: Geometry,
	ships: readonly Candidate[],
	sizes: readonly number[],
): number[] {
	const covered = geometry.counts();
	for (const [index, ship] of ships.entries()) geometry.addCount(covered, ship, sizes[index], 1);
	return covered;
}

/** The totals with these games added. */
export function addToTotals(
	totals: Totals,
	games: readonly PastGame[],
	geometry: Geometry,
	sizes: readonly number[],
): Totals {
	const sums = mapValues(totals, list => (list.length === 0 ? geometry.counts() : [...list]));
	for (const {enemyShips, ownShots} of games) {
		const covered = cellsCovered(geometry, enemyShips, sizes);
		for (let cell = 0; cell < geometry.area; cell++) sums.enemyShips[cell] += covered[cell];
		for (let index = 0; index < ownShots.length; index++) {
			const cell = ownShots[index];
			sums.ownShots[cell]++;
			sums.ownHits[cell] += covered[cell];
			sums.ownEarliness[cell] += geometry.area - index;
		}
	}
	return sums;
}
