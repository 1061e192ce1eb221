// How expert shoots: by hard's method, with the prior that it has learned.
import type {Board} from '../../engine/board.js';
import type {Prior} from '../shooting/border-prior.js';
import type {Evidence} from '../shooting/evidence.js';
import {pickWeighedShots} from '../shooting/hard.js';
import type {Memory} from './memory.js';
import type {ShotPicker} from '../shooting/shot-picker.js';
import {learnedPrior} from './learned-prior.js';

/**
 * The prior with the square root of each weight. A search that only ever tries the likeliest positions
 * leaves gaps between its shots, and clearing those later costs more than it saved.
 */
function flatten(prior: Prior): Prior {
	return {weightsOf: (group, candidates) => prior.weightsOf(group, candidates).map(Math.sqrt)};
}

/** Picks `count` shots at the enemy of this memory. */
export function pickExpertShots(
	evidence: Evidence,
	board: Board,
	memory: Memory,
	picker: ShotPicker,
	count: number,
): void {
	const prior = learnedPrior(evidence, board, memory);
	pickWeighedShots(evidence, {forHits: prior, forSearch: flatten(prior)}, picker, count);
}
