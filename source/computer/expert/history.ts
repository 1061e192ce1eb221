// The regression's features that come from past games: where each side has hidden and fired, in all and lately.
import type {CellIndex, Geometry} from '../../engine/geometry.js';
import type {CandidateTable, Values} from './candidate-table.js';
import {addToTotals, type PastGames} from './past-games.js';

/** What a game's weight in the recent sums is multiplied by, with each later game. */
const decay = 0.75;

/** Older games weigh next to nothing in the recent sums. */
const recentGames = 20;

/** Adds a game's shots to a map: `weight` for the first, and less for each later one. */
function addShots(map: number[], shots: readonly CellIndex[], weight: number): void {
	for (const [index, cell] of shots.entries()) map[cell] += weight * (1 - index / shots.length);
}

/** A map shifted and scaled to a mean of 0 and a standard deviation of 1. A flat or empty one gives zeros. */
function standardise(geometry: Geometry, map: readonly number[]): number[] {
	const mean = map.reduce((sum, value) => sum + value, 0) / geometry.area;
	const deviation = Math.sqrt(
		map.reduce((sum, value) => sum + (value - mean) ** 2, 0) / geometry.area,
	);
	return deviation < 1e-9 ? geometry.weights() : map.map(value => (value - mean) / deviation);
}

/** For each of seven maps of the past, its standardised sum under each position. */
export function historyFeatures(table: CandidateTable, {games, earlier}: PastGames): Values[] {
	const {geometry, sizes} = table;
	const totals = addToTotals(earlier, games, geometry, sizes);
	const [enemyShips, ownShots, enemyShots] = [
		geometry.weights(),
		geometry.weights(),
		geometry.weights(),
	];
	for (const [age, game] of games.slice(-recentGames).reverse().entries()) {
		const weight = decay ** age;
		for (const [index, ship] of game.enemyShips.entries())
			geometry.addWeight(enemyShips, ship, sizes[index], weight);
		addShots(ownShots, game.ownShots, weight);
		addShots(enemyShots, game.enemyShots, weight);
	}
	const maps = [
		totals.enemyShips,
		totals.ownShots,
		totals.ownHits,
		totals.ownEarliness,
		enemyShips,
		ownShots,
		enemyShots,
	];
	return maps.map(map => table.sumsOf(standardise(geometry, map)));
}
