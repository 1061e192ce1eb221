// Each square's chance of holding a ship, if all layouts that fit the answers are equally likely.
import type {Random} from '../../common/random.js';
import {indexOf} from '../../common/square.js';
import type {Board} from '../../engine/board.js';
import {squaresCovered, type Config} from '../../engine/config.js';
import {countLayouts, type LayoutCounts} from './count-layouts.js';
import {estimateChances} from './estimate.js';
import {Evidence} from '../shooting/evidence.js';
import {sampleLayouts} from './sampler.js';

export type HeatMap = {
	/** Each square's chance of holding a ship, in reading order: 1 for a hit, 0 for a miss. */
	readonly chances: Float64Array;
	/** `exact` counts every layout, `sampled` draws many, and `estimated` is for fleets too tight for either. */
	readonly method: 'exact' | 'sampled' | 'estimated';
};

/** The share of the effort that counting gets before sampling is tried. */
const countingShare = 0.25;

/** The effort for a config, if `base` suits the classic one. It grows with board and fleet, tenfold at most. */
export function scaleEffort(base: number, {rows, columns, ships}: Config): number {
	return base * Math.min(10, Math.max(1, Math.sqrt(rows * columns) / 10, ships.length / 5));
}

/** The heat map of a board, within a few times `effort`, which counts cells looked at. */
export function chancesOf(board: Board, random: Random, effort: number): HeatMap {
	const {config} = board.rules;
	const evidence = new Evidence(board);

	/** Turns layout counts into a heat map. */
	function mapOf({layouts, covered}: LayoutCounts, method: HeatMap['method']): HeatMap {
		const chances = Float64Array.from(covered, count => count / layouts);
		for (const {square, answer} of board.shots) {
			chances[indexOf(square, config)] = answer.result === 'miss' ? 0 : 1;
		}
		return {chances, method};
	}

	const counted = countLayouts(evidence, effort * countingShare);
	if (counted) return mapOf(counted, 'exact');
	const sampled = sampleLayouts(evidence, random, effort);
	if (sampled) return mapOf(sampled, 'sampled');
	const recounted = countLayouts(evidence, effort * 2);
	if (recounted) return mapOf(recounted, 'exact');
	const unhit = squaresCovered(config.ships) - board.hits;
	return mapOf({layouts: 1, covered: estimateChances(evidence, unhit)}, 'estimated');
}
