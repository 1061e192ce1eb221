// Hard's method, which expert shares: fire where following up a hit and searching are together worth most.
// The constants were tuned on the classic game, on other seeds than the benchmark's.
import type {Candidate, Geometry} from '../../engine/geometry.js';
import {BorderPrior, type Prior} from './border-prior.js';
import type {Evidence} from './evidence.js';
import {explainHits} from './hit-assignments.js';
import type {ShotPicker} from './shot-picker.js';

/** The ships of one group that are still to be found. */
type HiddenShips = {
	readonly group: number;
	readonly size: number;
	/** How many there are expected to be. */
	readonly count: number;
	readonly candidates: readonly Candidate[];
};

/** For ships of one size, how many candidates cross each cell. */
type Search = {readonly size: number; readonly crossings: readonly number[]};

/** What a square gains by being on the best lattice of the shortest ships, and of the next shortest. */
const latticeBonuses = [0.7, 0.3];

/** A lattice counts for this much less with each square more that it needs. */
const latticeDecay = 0.8;

/**
 * The weight of a group in the search. The last ship found ends the game, and is most often a short
 * one.
 */
function urgencyOf({size, count}: HiddenShips): number {
	return count / (size * size * size);
}

/** Shares a bonus among lattices, by how few squares each needs. */
function shareBonus(needs: readonly number[], bonus: number): number[] {
	const fewest = Math.min(...needs);
	const shares = needs.map(need => {
		let share = 1;
		for (let extra = fewest; extra < need; extra++) share *= latticeDecay;
		return share;
	});
	const total = shares.reduce((sum, share) => sum + share);
	return shares.map(share => (bonus * share) / total);
}

/**
 * Raises the values on the lattices with the fewest squares left. A lattice is every `size`th
 * diagonal, rising or falling, so each candidate crosses it exactly once, and keeping to one
 * wastes no shots on gaps.
 */
function favourLattice(
	{rows, columns}: Geometry,
	values: number[],
	search: Search,
	bonus: number,
): void {
	const {size, crossings} = search;
	const diagonals = rows + columns;
	// First the rising diagonals, and then the falling ones.
	const latticeOf = new Array<number>(diagonals * 2);
	for (let diagonal = 0; diagonal < diagonals; diagonal++) {
		latticeOf[diagonal] = diagonal % size;
		latticeOf[diagonals + diagonal] = size + latticeOf[diagonal];
	}
	const needs = new Array<number>(size * 2).fill(0);
	for (let row = 0, cell = 0; row < rows; row++) {
		for (let column = 0; column < columns; column++, cell++) {
			if (crossings[cell] === 0) continue;
			needs[latticeOf[row + column]]++;
			needs[latticeOf[diagonals + row + columns - column]]++;
		}
	}
	const gains = shareBonus(needs, bonus);
	for (let row = 0, cell = 0; row < rows; row++) {
		for (let column = 0; column < columns; column++, cell++) {
			const rising = gains[latticeOf[row + column]];
			values[cell] *= 1 + rising + gains[latticeOf[diagonals + row + columns - column]];
		}
	}
}

/**
 * Spreads `worth` over a group's candidates, and adds it to the cells under them. A candidate that
 * few others cross will not be cleared by shots aimed at them, so it gets more.
 */
function spread(
	geometry: Geometry,
	values: number[],
	target: HiddenShips,
	prior: Prior,
	worth: number,
): Search {
	const {group, size, candidates} = target;
	const crossings = geometry.counts();
	for (let index = 0; index < candidates.length; index++)
		geometry.addCount(crossings, candidates[index], size, 1);
	const weights = prior.weightsOf(group, candidates);
	let total = 0;
	for (let index = 0; index < candidates.length; index++) {
		weights[index] /= Math.sqrt(geometry.countUnder(crossings, candidates[index], size));
		total += weights[index];
	}
	const scale = worth / total;
	for (let index = 0; index < candidates.length; index++) {
		geometry.addWeight(values, candidates[index], size, weights[index] * scale);
	}
	return {size, crossings};
}

/**
 * Each cell's searching value: about its chance of finding the ships that matter most. `targets`
 * come shortest first.
 */
function searchValues(geometry: Geometry, targets: readonly HiddenShips[], prior: Prior): number[] {
	const values = geometry.weights();
	const totalUrgency = targets.reduce((total, target) => total + urgencyOf(target), 0);
	const searches = targets
		.map(target => spread(geometry, values, target, prior, urgencyOf(target) / totalUrgency))
		.filter(search => search.size > 1);
	for (let rank = 0; rank < Math.min(searches.length, latticeBonuses.length); rank++) {
		favourLattice(geometry, values, searches[rank], latticeBonuses[rank]);
	}
	return values;
}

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

/**
 * Picks `count` shots. Each shot of a salvo searches as if those before it had missed. Hits are
 * followed up at once there too, because a sunk ship takes a shot from the enemy.
 */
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
