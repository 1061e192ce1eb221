// Estimates how soon an enemy's search finds a ship in each position, by survival analysis of their past shots.
import {startOf, type CellIndex, type Geometry} from '../../engine/geometry.js';
import type {CandidateTable, Values} from './candidate-table.js';
import type {PastGame} from './past-games.js';

/** One game's search. */
type Search = {
	/** For each cell, the time of the shot at it, or Infinity. Time is a random search's cumulative hazard. */
	readonly times: readonly number[];
	/** 1 where the shot was part of the search, and did not follow up a hit. */
	readonly searched: readonly number[];
	/** The time when the game ended. */
	readonly end: number;
};

/** What a game's weight is multiplied by with each later game, so that the estimate follows an enemy who learns. */
const decay = 0.92;

/** Only this many of the latest games are read, since older ones weigh next to nothing. */
const mostGames = 40;

/** The cells that share a side with a cell. */
function neighboursOf({columns, area}: Geometry, cell: CellIndex): CellIndex[] {
	const cells = [cell - columns, cell + columns].filter(other => other >= 0 && other < area);
	if (cell % columns > 0) cells.push(cell - 1);
	if ((cell + 1) % columns > 0) cells.push(cell + 1);
	return cells;
}

/** Reads the search from a game's shots. A shot beside a hit on a ship afloat is a follow-up, and takes no time. */
function searchOf({geometry, sizes}: CandidateTable, {ownShips, enemyShots}: PastGame): Search {
	// Ships are numbered from 1 here, and water is ship 0, with nothing left to hit.
	const shipAt = geometry.counts();
	for (const [index, ship] of ownShips.entries())
		geometry.addCount(shipAt, ship, sizes[index], index + 1);
	const unhit = [0, ...sizes];
	const times = geometry.weights().fill(Infinity);
	const searched = geometry.counts();
	let time = 0;
	for (const [index, cell] of enemyShots.entries()) {
		const isFollowUp = neighboursOf(geometry, cell).some(
			other => times[other] < Infinity && unhit[shipAt[other]] > 0,
		);
		if (!isFollowUp) time += 1 / (geometry.area - index);
		times[cell] = time;
		searched[cell] = isFollowUp ? 0 : 1;
		unhit[shipAt[cell]]--;
	}
	return {times, searched, end: time};
}

/** The games in which the enemy fired, newest first. */
export function searchedGames(games: readonly PastGame[]): PastGame[] {
	return games
		.filter(game => game.enemyShots.length > 0)
		.slice(-mostGames)
		.reverse();
}

/**
 * Each position's hazard: how often the search reached it, over how long it was exposed. A random
 * search gives 1. A follow-up or the game's end censors it. The `expected` hazards count as one find each.
 */
export function hazardsOf(
	table: CandidateTable,
	newestFirst: readonly PastGame[],
	expected: Values,
): Values {
	const {geometry, sections, candidates} = table;
	const finds = table.map(() => 1);
	const exposure = expected.map(hazard => 1 / hazard);
	for (const [age, game] of newestFirst.entries()) {
		const {times, searched, end: endTime} = searchOf(table, game);
		const weight = decay ** age;
		for (const {size, start, end} of sections) {
			for (let entry = start; entry < end; entry++) {
				const step = geometry.stepOf(candidates[entry]);
				let first = startOf(candidates[entry]);
				for (let part = 1, cell = first + step; part < size; part++, cell += step) {
					// A follow-up has the time of the search shot before it, which must win the tie.
					if (times[cell] < times[first] || (times[cell] === times[first] && searched[cell] > 0))
						first = cell;
				}
				finds[entry] += weight * searched[first];
				exposure[entry] += weight * size * Math.min(times[first], endTime);
			}
		}
	}
	return finds.map((count, entry) => count / exposure[entry]);
}
