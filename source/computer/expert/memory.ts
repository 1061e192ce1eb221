// What a level that learns remembers of one enemy, as plain JSON, and how a finished game is added to it.
import * as v from 'valibot';
import {mapValues} from '../../common/records.js';
import {countSchema, wholeNumber} from '../../common/schema.js';
import {indexOf, type Size, type Square} from '../../common/square.js';
import {configLimits, type Config} from '../../engine/config.js';
import type {Fleet} from '../../engine/fleet.js';
import type {Rules} from '../../engine/rules.js';
import {estimatesSchema, type Estimates} from './estimates.js';
import {addToTotals, type PastGame, type PastGames} from './past-games.js';
import {PlacementModel} from './placement-model.js';
import {candidateAt, Geometry, isVertical, startOf, type Candidate} from '../../engine/geometry.js';

/** A game that is over, as the learner saw it. A one-sided game has only one fleet, and the shots at it. */
export type FinishedGame = {
	readonly rules: Rules;
	readonly enemyFleet?: Fleet | undefined;
	/** The learner's shots at the enemy's fleet, in order. */
	readonly ownShots?: readonly Square[] | undefined;
	readonly ownFleet?: Fleet | undefined;
	/** The enemy's shots at the learner's fleet, in order. */
	readonly enemyShots?: readonly Square[] | undefined;
};

export type Memory = PastGames & {
	/**
	 * What was fitted to the games. It is stored because fitting it anew would take longer than a move
	 * may. Without it, expert starts from the estimates of a first meeting.
	 */
	readonly estimates?: Estimates | undefined;
};

export const noMemory: Memory = {
	rows: 0,
	columns: 0,
	sizes: [],
	games: [],
	earlier: {enemyShips: [], ownShots: [], ownHits: [], ownEarliness: []},
};

const mostGames = 80;
const leastGames = 4;

/** The kept games' boards have about this many cells in all, at most. */
const mostCells = 16_000;

/** How many games are kept whole. A large board has fewer, to bound the memory's size and the work on it. */
function mostGamesOn({rows, columns}: Size): number {
	return Math.max(leastGames, Math.min(mostGames, Math.floor(mostCells / (rows * columns))));
}

/** Whether a ship is wholly on the board. */
function isOnBoard(candidate: Candidate, size: number, {rows, columns}: Size): boolean {
	const row = Math.floor(startOf(candidate) / columns);
	const column = startOf(candidate) % columns;
	return isVertical(candidate) ? row + size <= rows : row < rows && column + size <= columns;
}

/** Whether every fleet is whole or absent, every ship and shot is on the board, and no shot is repeated. */
function hasLegalGames(memory: Memory): boolean {
	const {rows, columns, sizes, games} = memory;
	const fleets = games
		.flatMap(game => [game.enemyShips, game.ownShips])
		.filter(ships => ships.length > 0);
	const shots = games.flatMap(game => [game.ownShots, game.enemyShots]);
	return (
		fleets.every(
			ships =>
				ships.length === sizes.length &&
				ships.every((ship, index) => isOnBoard(ship, sizes[index], memory)),
		) &&
		shots.every(
			cells => cells.every(cell => cell < rows * columns) && new Set(cells).size === cells.length,
		)
	);
}

const largestArea = configLimits.side ** 2;
const shipsSchema = v.pipe(
	v.array(wholeNumber(0, 2 * largestArea)),
	v.maxLength(configLimits.ships),
);
const shotsSchema = v.pipe(v.array(wholeNumber(0, largestArea)), v.maxLength(largestArea));
const sumsSchema = v.pipe(v.array(countSchema), v.maxLength(largestArea));

/** A memory is its own JSON. Any that passes is safe to use under any rules. */
export const memorySchema: v.GenericSchema<Memory> = v.pipe(
	v.object({
		rows: wholeNumber(0, configLimits.side),
		columns: wholeNumber(0, configLimits.side),
		sizes: v.pipe(v.array(wholeNumber(1, configLimits.side)), v.maxLength(configLimits.ships)),
		estimates: v.optional(estimatesSchema),
		earlier: v.object({
			enemyShips: sumsSchema,
			ownShots: sumsSchema,
			ownHits: sumsSchema,
			ownEarliness: sumsSchema,
		}),
		games: v.pipe(
			v.array(
				v.object({
					touching: v.boolean(),
					enemyShips: shipsSchema,
					ownShots: shotsSchema,
					ownShips: shipsSchema,
					enemyShots: shotsSchema,
				}),
			),
			v.maxLength(mostGames),
		),
	}),
	v.check(memory => hasLegalGames(memory), 'has a game that does not fit its board'),
	v.check(memory => memory.games.length <= mostGamesOn(memory), 'has too many games'),
	v.check(
		({rows, columns, earlier}) =>
			[0, rows * columns].some(length =>
				Object.values(earlier).every(sums => sums.length === length),
			),
		'has totals that do not fit its board',
	),
);

/** Whether two fleets have the same ship sizes, in any order. */
export function areSameSizes(one: readonly number[], other: readonly number[]): boolean {
	return one.toSorted().join() === other.toSorted().join();
}

/** The memory with its ships in this config's order. If it is of another board or other sizes, an empty one. */
export function memoryFor(memory: Memory, {rows, columns, ships}: Config): Memory {
	const sizes = ships.map(ship => ship.size);
	const isSameBoard = memory.rows === rows && memory.columns === columns;
	if (isSameBoard && memory.sizes.join() === sizes.join()) return memory;
	if (!isSameBoard || !areSameSizes(memory.sizes, sizes))
		return {...noMemory, rows, columns, sizes};
	const order: number[] = [];
	for (const size of sizes) {
		order.push(memory.sizes.findIndex((each, index) => each === size && !order.includes(index)));
	}
	const games = memory.games.map(game => ({
		...game,
		enemyShips: order.flatMap(index => game.enemyShips.at(index) ?? []),
		ownShips: order.flatMap(index => game.ownShips.at(index) ?? []),
	}));
	return {...memory, sizes, games};
}

/** The memory with later games. Those that no longer fit are added to its totals. */
function withGames(memory: Memory, later: readonly PastGame[], config: Config): Memory {
	const games = [...memory.games, ...later];
	const dropped = games.splice(0, games.length - mostGamesOn(memory));
	if (dropped.length === 0) return {...memory, games};
	const earlier = addToTotals(memory.earlier, dropped, new Geometry(config), memory.sizes);
	return {...memory, games, earlier};
}

/** The games of two memories in one. Estimates cannot be added, so it has those of the one with more games. */
export function joinMemories(one: Memory, other: Memory, config: Config): Memory {
	const [lesser, greater] = [one, other]
		.map(memory => memoryFor(memory, config))
		.sort((first, second) => first.games.length - second.games.length);
	const earlier = mapValues(greater.earlier, (sums, name) =>
		sums.length === 0
			? lesser.earlier[name]
			: sums.map((sum, cell) => sum + (lesser.earlier[name].at(cell) ?? 0)),
	);
	return withGames({...greater, games: lesser.games, earlier}, greater.games, config);
}

/** A complete fleet's ships as candidates. A ship of size 1 counts as horizontal. */
function candidatesOf(fleet: Fleet | undefined): Candidate[] {
	if (!fleet?.isComplete) return [];
	return fleet.placements.map(({ship, start, orientation}) =>
		candidateAt(indexOf(start, fleet.rules.config), ship.size > 1 && orientation === 'vertical'),
	);
}

/** The memory with one more game. A game on another board, or with other ships, starts it afresh. */
export function learn(memory: Memory, game: FinishedGame): Memory {
	const {config, touching} = game.rules;
	const known = memoryFor(memory, config);
	const past: PastGame = {
		touching,
		enemyShips: candidatesOf(game.enemyFleet),
		ownShots: (game.ownShots ?? []).map(square => indexOf(square, config)),
		ownShips: candidatesOf(game.ownFleet),
		enemyShots: (game.enemyShots ?? []).map(square => indexOf(square, config)),
	};
	const estimates = new PlacementModel(known).estimatesAfter(past);
	return {
		...withGames(known, [past], config),
		// Absurd estimates in a user's file can lead to ones that could not be read back.
		estimates: v.is(estimatesSchema, estimates) ? estimates : undefined,
	};
}
