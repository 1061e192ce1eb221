// The coach: where the ships probably are, and what the hard level would do.
import type {Random} from '../../common/random.js';
import type {Square} from '../../common/square.js';
import type {Board} from '../../engine/board.js';
import {chancesOf, scaleEffort, type HeatMap} from './chances.js';
import {chooseShots} from '../shoot.js';

export type {HeatMap} from './chances.js';

export type CoachAdvice = HeatMap & {
	/** What the hard level would fire at. */
	readonly shots: readonly Square[];
};

const effort = 5_000_000;

/** The heat map, and the `count` shots that the hard level takes with this random source. */
export function advise(board: Board, count: number, random: Random): CoachAdvice {
	const shots = chooseShots('hard', board, count, random);
	return {shots, ...chancesOf(board, random, scaleEffort(effort, board.rules.config))};
}
