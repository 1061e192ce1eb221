// The hard level: fires where following up a hit and hunting are together worth most.
import {BorderPrior} from './border-prior.js';
import type {Evidence} from './evidence.js';
import {explainHits} from './hit-assignments.js';
import {huntValues, type HiddenShips} from './hunt.js';
import type {ShotPicker} from './shot-picker.js';

/** What a sure hit on a ship that is already found is worth, on the scale of the hunt's values. */
const followUpWorth = 0.7;

/** Below this, a count of hidden ships is only rounding. */
const negligible = 1e-4;

/**
 * How many cells of candidates a salvo may visit in all. Past that, it takes several shots from
 * one map.
 */
const salvoEffort = 1_000_000;

/**
 * The share of the earlier hunt values that a salvo keeps, so that once it crosses every candidate
 * it still fires where ships can be.
 */
const tieBreak = 1e-3;

/** Chooses `count` shots. Each shot of a salvo hunts as if those before it had missed. */
export function pickHardShots(evidence: Evidence, picker: ShotPicker, count: number): void {
	const {grid, groups} = evidence;
	const prior = new BorderPrior(evidence);
	const {followUp, hidden} = explainHits(evidence, prior);
	let targets: HiddenShips[] = groups
		.map(({size, free}, group) => ({group, size, count: hidden[group], candidates: free}))
		.filter(target => target.count > negligible);
	const work = targets.reduce(
		(total, {size, candidates}) => total + size * candidates.length,
		grid.area,
	);
	const shotsAtOnce = Math.ceil(count / Math.ceil(salvoEffort / work));
	for (;;) {
		const scores = huntValues(grid, targets, prior);
		for (let cell = 0; cell < grid.area; cell++) {
			const hunting = scores[cell];
			scores[cell] += followUpWorth * followUp[cell];
			followUp[cell] += hunting * tieBreak;
		}
		picker.take(scores, Math.min(shotsAtOnce, count - picker.cells.length));
		if (picker.cells.length === count) return;
		targets = targets.map(target => ({
			...target,
			candidates: target.candidates.filter(
				candidate => grid.countUnder(picker.chosen, candidate, target.size) === 0,
			),
		}));
	}
}
