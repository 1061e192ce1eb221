// Running sums over an enemy's past games, and the regression's features, which are made from them.
import type {Candidate, Cell, Grid} from '../grid.js';
import {addToTotals, coverageOf, type PastGame, type Totals} from '../memory.js';
import type {CandidateTable, Values} from './candidate-table.js';

export type History = {
	/** The enemy's fleets, newest first. */
	readonly fleets: readonly (readonly Candidate[])[];
	readonly totals: Totals;
	/** Sums for each cell in which a game counts for less as it ages. */
	readonly recent: {
		readonly enemyShips: readonly number[];
		readonly ownShots: readonly number[];
		readonly enemyShots: readonly number[];
	};
};

/** What a game's weight in the recent sums is multiplied by, with each later game. */
const decay = 0.75;

/** The history before any of the games that are kept whole. */
export function firstHistory(grid: Grid, totals: Totals): History {
	const none = grid.weights();
	return {fleets: [], totals, recent: {enemyShips: none, ownShots: none, enemyShots: none}};
}

/** Decays a sum, and adds a game's shots to it: 1 for the first, and less for each later one. */
function addShots(sums: readonly number[], shots: readonly Cell[]): number[] {
	const next = sums.map(sum => sum * decay);
	for (const [index, cell] of shots.entries()) next[cell] += 1 - index / shots.length;
	return next;
}

/** The history with one more game. */
export function extendHistory(
	{grid, sizes}: CandidateTable,
	history: History,
	game: PastGame,
): History {
	const {fleets, totals, recent} = history;
	const covered = coverageOf(grid, game.enemyShips, sizes);
	return {
		fleets: [game.enemyShips, ...fleets],
		totals: addToTotals(totals, game, grid, sizes),
		recent: {
			enemyShips: recent.enemyShips.map((sum, cell) => sum * decay + covered[cell]),
			ownShots: addShots(recent.ownShots, game.ownShots),
			enemyShots: addShots(recent.enemyShots, game.enemyShots),
		},
	};
}

/** A map shifted and scaled to a mean of 0 and a standard deviation of 1. A flat or empty one gives zeros. */
function standardise(grid: Grid, map: readonly number[]): number[] {
	const mean = map.reduce((sum, value) => sum + value, 0) / grid.area;
	const deviation = Math.sqrt(map.reduce((sum, value) => sum + (value - mean) ** 2, 0) / grid.area);
	return deviation < 1e-9 ? grid.weights() : map.map(value => (value - mean) / deviation);
}

/** The features that change from game to game: each sum of the history, under each position. */
export function historyFeatures(table: CandidateTable, {totals, recent}: History): Values[] {
	const maps = [
		totals.enemyShips,
		totals.ownShots,
		totals.ownHits,
		totals.ownEarliness,
		recent.enemyShips,
		recent.ownShots,
		recent.enemyShots,
	];
	return maps.map(map => table.sumsOf(standardise(table.grid, map)));
}
