// What a level that learns remembers of one enemy: the facts of finished games, as plain JSON.
import * as v from 'valibot';
import {wholeNumber} from '../common/schema.js';
import {indexOf, type Size, type Square} from '../common/square.js';
import {configLimits, type Config} from '../engine/config.js';
import type {Fleet} from '../engine/fleet.js';
import type {Rules} from '../engine/rules.js';
import {candidateAt, isVertical, startOf, type Candidate, type Cell} from './grid.js';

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

/** A finished game as it is stored. Ships are in the config's order, and what was absent is empty. */
export type PastGame = {
	/** Whether the rules let ships touch. */
	readonly touching: boolean;
	readonly enemyShips: readonly Candidate[];
	readonly ownShots: readonly Cell[];
	readonly ownShips: readonly Candidate[];
	readonly enemyShots: readonly Cell[];
};

/** The games against one enemy, all on one board with ships of the same sizes. */
export type Memory = Size & {
	readonly sizes: readonly number[];
	/** The latest games, oldest first. */
	readonly games: readonly PastGame[];
};

export const noMemory: Memory = {rows: 0, columns: 0, sizes: [], games: []};

const mostGames = 80;

/** Whether a ship is wholly on the board. */
function isOnBoard(candidate: Candidate, size: number, {rows, columns}: Size): boolean {
	const row = Math.floor(startOf(candidate) / columns);
	const column = startOf(candidate) % columns;
	return isVertical(candidate) ? row + size <= rows : row < rows && column + size <= columns;
}

/** Whether every fleet is whole or absent, and every ship and shot is on the board. */
function isConsistent(memory: Memory): boolean {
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
		) && shots.every(cells => cells.every(cell => cell < rows * columns))
	);
}

const largestArea = configLimits.side ** 2;
const shipsSchema = v.pipe(
	v.array(wholeNumber(0, 2 * largestArea)),
	v.maxLength(configLimits.ships),
);
const shotsSchema = v.pipe(v.array(wholeNumber(0, largestArea)), v.maxLength(largestArea));

/** A memory is its own JSON. Any that passes is safe to use under any rules. */
export const memorySchema: v.GenericSchema<Memory> = v.pipe(
	v.object({
		rows: wholeNumber(0, configLimits.side),
		columns: wholeNumber(0, configLimits.side),
		sizes: v.pipe(v.array(wholeNumber(1, configLimits.side)), v.maxLength(configLimits.ships)),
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
	v.check(memory => isConsistent(memory), 'has a game that does not fit its board'),
);

/** The memory if it is of this config's board and ship sizes, or else an empty one that is. */
export function memoryFor(memory: Memory, {rows, columns, ships}: Config): Memory {
	const sizes = ships.map(ship => ship.size);
	const isSame =
		memory.rows === rows && memory.columns === columns && memory.sizes.join() === sizes.join();
	return isSame ? memory : {...noMemory, rows, columns, sizes};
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
	return {...known, games: [...known.games, past].slice(-mostGames)};
}
