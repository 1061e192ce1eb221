// Says in a sentence what expert has noticed about an enemy.
import type {Rules} from '../engine/rules.js';
import {Grid, startOf} from './grid.js';
import {memoryFor, type Memory} from './memory.js';

/** A true sentence about the enemy's past games, if they show a habit. */
export function describeHabit(memory: Memory, {config}: Rules): string | undefined {
	const {games, sizes} = memoryFor(memory, config);
	const grid = new Grid(config);
	const corners = [0, grid.columns - 1, grid.area - grid.columns, grid.area - 1];
	const fleets = games.map(game => game.enemyShips).filter(ships => ships.length > 0);
	const {length} = fleets.filter(ships =>
		ships.some((ship, index) =>
			[0, sizes[index] - 1].some(part =>
				corners.includes(startOf(ship) + part * grid.stepOf(ship)),
			),
		),
	);
	if (length < 3 || length < 0.75 * fleets.length) return undefined;
	return `You put a ship in a corner in ${length} of ${fleets.length} games.`;
}
