// How each level chooses its shots.
import type {Board} from '../engine/board.js';
import type {Random} from '../engine/random.js';
import {around, squareAt, type Square} from '../engine/square.js';
import type {Level} from './level.js';

/** `count` different open squares of the enemy's waters, all chosen before any is answered. */
export function chooseShots(_level: Level, board: Board, count: number, random: Random): Square[] {
	const {config} = board.rules;
	const open = random
		.shuffled(Array.from({length: config.rows * config.columns}, (_, at) => squareAt(at, config)))
		.filter(square => board.stateAt(square) === 'open');
	const near = open.filter(square =>
		around(square, config).some(at => board.stateAt(at) === 'hit'),
	);
	return [...new Set([...near, ...open])].slice(0, count);
}
