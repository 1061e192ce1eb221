// The fleet of each date. It is the same in every release, so it uses no config file, level or `Random`.
import {createHash} from 'node:crypto';
import {squareAt} from '../../common/square.js';
import type {Config} from '../../engine/config.js';
import {Fleet} from '../../engine/fleet.js';
import type {Position} from '../../engine/placement.js';

/** The classic game, as the daily fleet and `h1` codes mean it. */
export const classicConfig: Config = {
	name: 'classic',
	rows: 10,
	columns: 10,
	ships: [
		{mark: 'B', size: 4, name: 'Battleship'},
		{mark: 'C', size: 5, name: 'Carrier'},
		{mark: 'D', size: 3, name: 'Destroyer'},
		{mark: 'P', size: 2, name: 'Patrol Boat'},
		{mark: 'S', size: 3, name: 'Submarine'},
	],
};

/** The position with this number: twice its first square's place in reading order, plus 1 if it is vertical. */
export function positionAt(number: number, config: Config): Position {
	return {
		start: squareAt(number >> 1, config),
		orientation: number % 2 === 0 ? 'horizontal' : 'vertical',
	};
}

/** The fleet of a day, such as `2026-01-31`. Rejection sampling from SHA-256 makes every layout equally likely. */
export function dailyFleet(day: string): Fleet {
	const config = classicConfig;
	const empty = Fleet.empty({config, turns: 'single', announce: 'hits', touching: true});
	for (let draw = 0; ; draw++) {
		const hash = createHash('sha256').update(`battleship-tui daily ${day} ${draw}`).digest();
		const fleet = empty.place(
			...config.ships.map((_, ship) => positionAt(hash.readUInt32BE(4 * ship) % 200, config)),
		);
		if (fleet.ok) return fleet.value;
	}
}
