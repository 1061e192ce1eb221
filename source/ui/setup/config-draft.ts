// A config that is being edited: a list of numbers (rows, columns, each ship's length), and the edits to it.
import {configLimits, markAt, type Config, type Ship} from '../../engine/config.js';

/** The lines before the ships: rows and columns. */
export const firstShipLine = 2;

/** An added ship takes the first of these names whose initial is not yet a mark. */
const shipNames = [
	'Escort',
	'Frigate',
	'Gunboat',
	'Launch',
	'Minesweeper',
	'Tug',
	'Icebreaker',
	'Raider',
	'Battleship',
	'Carrier',
	'Destroyer',
	'Patrol Boat',
	'Submarine',
];

/** The number on each line of the editor. */
export function numbersOf({rows, columns, ships}: Config): number[] {
	return [rows, columns, ...ships.map(ship => ship.size)];
}

/** The config with the number on one line changed, within the limits of a config. */
export function withNumber(config: Config, line: number, wanted: number): Config {
	const number = Math.max(1, Math.min(wanted, configLimits.side));
	if (line === 0) return {...config, rows: number};
	if (line === 1) return {...config, columns: number};
	const index = line - firstShipLine;
	return {...config, ships: config.ships.with(index, {...config.ships[index], size: number})};
}

/** A ship whose mark none of these has. */
function newShip(ships: readonly Ship[], size: number): Ship {
	const marks = new Set(ships.map(ship => ship.mark));
	const name = shipNames.find(each => !marks.has(each[0]));
	if (name !== undefined) return {mark: name[0], size, name};
	let index = 0;
	while (marks.has(markAt(index))) index++;
	return {mark: markAt(index), size};
}

/** The config with one more ship at the end, as long as its last. */
export function withShipAdded(config: Config): Config {
	const {ships} = config;
	return {...config, ships: [...ships, newShip(ships, ships[ships.length - 1].size)]};
}

/** The config without the ship on a line. */
export function withShipRemoved(config: Config, line: number): Config {
	return {...config, ships: config.ships.toSpliced(line - firstShipLine, 1)};
}
