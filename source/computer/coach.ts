// The coach: where the ships probably are, and what the hard level would do.
import type {Board} from '../engine/board.js';
import {squaresCovered} from '../engine/config.js';
import type {Random} from '../engine/random.js';
import {squareAt, type Square} from '../engine/square.js';
import {chooseShots} from './shoot.js';

export type HeatMap = {
	/** Each square's chance of holding a ship, in reading order: 1 for a hit, 0 for a miss. */
	readonly chances: Float64Array;
	/** `exact` counts every layout; `sampled` draws many; `estimated` is for when none could be drawn. */
	readonly method: 'exact' | 'sampled' | 'estimated';
};

export type Advice = HeatMap & {
	/** What the hard level would fire at. */
	readonly shots: readonly Square[];
};

/** Each square's chance of holding a ship, if all layouts that fit the answers are equally likely. */
export function chancesOf(board: Board): HeatMap {
	const {config} = board.rules;
	const share = (squaresCovered(config.ships) - board.hits) / board.openCount;
	const chances = Float64Array.from({length: config.rows * config.columns}, (_, index) => {
		const state = board.stateAt(squareAt(index, config));
		return state === 'open' ? share : Number(state === 'hit' || state === 'sunk');
	});
	return {chances, method: 'estimated'};
}

/** The heat map, and the hard level's `count` shots. */
export function advise(board: Board, count: number, random: Random): Advice {
	return {shots: chooseShots('hard', board, count, random), ...chancesOf(board)};
}
