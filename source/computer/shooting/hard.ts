// Hard's method, which expert shares: fire where following up a hit and searching are together worth most.
import {BorderPrior, type Prior} from './border-prior.js';
import type {Evidence} from './evidence.js';
import {explainHits} from './hit-assignments.js';
import {searchValues, type HiddenShips} from './search-values.js';
import type {ShotPicker} from './shot-picker.js';

/** What a sure hit on a ship that is already found is worth, on the scale of the search's values. */
export const followUpWorth = 0.7;

/** Below this, a count of hidden ships is only rounding. */
const negligible = 1e-4;

/**
 * How many cells of candidates a salvo may visit in all. Past that, it takes several shots from
 * one map.
 */
const salvoEffort = 1_000_000;

/**
 * The share of the earlier search values that a salvo keeps, so that once it crosses every candidate
 * it still fires where ships can be.
 */
const tieBreak = 1e-3;

/** The two parts of a square's score, for each cell. Only those of open cells have a meaning. */
type ShotValues = {
	/** Its value in the search for the ships with no hit. Only ratios between cells matter. */
	readonly searching: readonly number[];
	/** Its chance of holding a ship that is already hit. */
	readonly followUp: readonly number[];
};

/** The groups that may have a ship with no hit, given how many each is expected to have. */
function targetsOf({groups}: Evidence, hidden: readonly number[]): HiddenShips[] {
	return groups
		.map(({size, free}, group) => ({group, size, count: hidden[group], candidates: free}))
		.filter(target => target.count > negligible);
}

/** What hard weighs for a single shot. It fires where `searching + followUpWorth * followUp` is greatest. */
export function hardShotValues(evidence: Evidence): ShotValues {
	const prior = new BorderPrior(evidence);
	const {followUp, hidden} = explainHits(evidence, prior);
	return {searching: searchValues(evidence.geometry, targetsOf(evidence, hidden), prior), followUp};
}

/** Picks `count` shots. Each shot of a salvo searches as if those before it had missed. */
export function pickWeighedShots(
	evidence: Evidence,
	priors: {readonly forHits: Prior; readonly forSearch: Prior},
	picker: ShotPicker,
	count: number,
): void {
	const {geometry} = evidence;
	const {followUp, hidden} = explainHits(evidence, priors.forHits);
	let targets = targetsOf(evidence, hidden);
	const work = targets.reduce(
		(total, {size, candidates}) => total + size * candidates.length,
		geometry.area,
	);
	const shotsAtOnce = Math.ceil(count / Math.ceil(salvoEffort / work));
	for (;;) {
		const scores = searchValues(geometry, targets, priors.forSearch);
		for (let cell = 0; cell < geometry.area; cell++) {
			const searching = scores[cell];
			scores[cell] += followUpWorth * followUp[cell];
			followUp[cell] += searching * tieBreak;
		}
		picker.take(scores, Math.min(shotsAtOnce, count - picker.cells.length));
		if (picker.cells.length === count) return;
		targets = targets.map(target => ({
			...target,
			candidates: target.candidates.filter(
				candidate => geometry.countUnder(picker.chosen, candidate, target.size) === 0,
			),
		}));
	}
}

/** Picks hard's `count` shots. */
export function pickHardShots(evidence: Evidence, picker: ShotPicker, count: number): void {
	const prior = new BorderPrior(evidence);
	pickWeighedShots(evidence, {forHits: prior, forSearch: prior}, picker, count);
}
