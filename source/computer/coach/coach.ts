// The coach: where the ships probably are, and what the hard level would do.
import type {Random} from '../../common/random.js';
import {indexOf, type Square} from '../../common/square.js';
import type {Board} from '../../engine/board.js';
import {squaresCovered, type Config} from '../../engine/config.js';
import type {CellIndex} from '../../engine/geometry.js';
import {chooseShots} from '../strategies.js';
import {Evidence} from '../shooting/evidence.js';
import {explainHits} from '../shooting/hit-assignments.js';
import {countLayouts, type LayoutCounts} from './count-layouts.js';
import {sampleLayouts} from './sampler.js';

/** Added to every candidate, so that one that the beam search dropped does not read as impossible. */
const leastWeight = 1e-6;

/** Each ship's own chance of covering each cell, added up. */
function addUpShips(evidence: Evidence): number[] {
	const {geometry, groups} = evidence;
	const {followUp: sums, hidden} = explainHits(evidence, {weightsOf: (_, all) => all.map(() => 1)});
	for (const [group, {size, free, onHits}] of groups.entries()) {
		for (const candidate of free)
			geometry.addWeight(sums, candidate, size, leastWeight + hidden[group] / free.length);
		for (const {candidate} of onHits) geometry.addWeight(sums, candidate, size, leastWeight);
	}
	return sums;
}

/** The cells that some ship covers in every one of its candidates. */
function findCertain({geometry, groups}: Evidence): Set<CellIndex> {
	const certain = new Set<CellIndex>();
	for (const {size, free, onHits} of groups) {
		const candidates = [...free, ...onHits.map(onHit => onHit.candidate)];
		const crossings = geometry.counts();
		for (const candidate of candidates) geometry.addCount(crossings, candidate, size, 1);
		for (let cell = 0; cell < geometry.area; cell++) {
			if (crossings[cell] > 0 && crossings[cell] === candidates.length) certain.add(cell);
		}
	}
	return certain;
}

/**
 * Shares the fleet's `unhit` squares among the open cells by the ships' own chances, with 1 at most.
 * It serves fleets so tight that layouts can be neither counted nor sampled.
 */
export function estimateChances(evidence: Evidence, unhit: number): number[] {
	const sums = addUpShips(evidence);
	const certain = findCertain(evidence);
	const possible = [...sums.keys()]
		.filter(cell => evidence.isOpen(cell) && sums[cell] > 0)
		.sort((one, other) => sums[other] - sums[one]);
	const chances = evidence.geometry.weights();
	let sumLeft = possible.reduce((total, cell) => total + sums[cell], 0);
	let squaresLeft = unhit;
	for (const [place, cell] of possible.entries()) {
		const isCertain = certain.has(cell) || squaresLeft >= possible.length - place;
		const share = (sums[cell] * squaresLeft) / Math.max(sumLeft, sums[cell]);
		chances[cell] = isCertain ? 1 : Math.max(0, Math.min(1, share));
		squaresLeft -= chances[cell];
		sumLeft -= sums[cell];
	}
	return chances;
}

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

export type CoachAdvice = HeatMap & {
	/** What the hard level would fire at. */
	readonly shots: readonly Square[];
};

const adviceEffort = 5_000_000;

/** The heat map, and the `count` shots that the hard level takes with this random source. */
export function advise(board: Board, count: number, random: Random): CoachAdvice {
	const shots = chooseShots('hard', board, count, random);
	return {shots, ...chancesOf(board, random, scaleEffort(adviceEffort, board.rules.config))};
}
