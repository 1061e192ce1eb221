// How expert shoots: by hard's method, with the placement model's habits as its prior,
// reweighted by Bayes' rule from this game's answers.
import {indexOf} from '../../common/square.js';
import type {Board} from '../../engine/board.js';
import type {Geometry} from '../../engine/geometry.js';
import type {Prior} from '../shooting/border-prior.js';
import type {Evidence} from '../shooting/evidence.js';
import {pickWeighedShots} from '../shooting/hard.js';
import type {ShotPicker} from '../shooting/shot-picker.js';
import {Contacts} from './contact.js';
import {totalOf, type Options} from './observation.js';
import {softmax, type PlacementModel} from './placement-model.js';

/** A habit that is less likely than this is left out of a turn's mixture. */
const negligible = 1e-3;

/** The candidates that the answers leave to one group. */
type Remaining = Options & {
	/** Each habit's total chance of them. */
	readonly totals: readonly number[];
};

/** Lists each group's candidates, unless the model does not cover its size or it has none. */
function listRemaining(
	{geometry, groups}: Evidence,
	board: Board,
	model: PlacementModel,
): (Remaining | undefined)[] {
	const covered = geometry.counts();
	for (const {square, answer} of board.shots) {
		if (answer.result !== 'miss') covered[indexOf(square, geometry)] = 1;
	}
	const contacts = new Contacts(geometry, covered);
	return groups.map(({size, free, onHits}) => {
		const section = model.table.sectionOf(size);
		const length = free.length + onHits.length;
		if (!section || length === 0) return undefined;
		const entries = new Array<number>(length);
		const weights = new Array<number>(length);
		for (let index = 0; index < length; index++) {
			const candidate = index < free.length ? free[index] : onHits[index - free.length].candidate;
			entries[index] = section.entries[candidate];
			weights[index] = model.contactWeights[contacts.of(candidate, size)];
		}
		return {
			entries,
			weights,
			totals: model.predictions.map(chances => totalOf(chances, {entries, weights})),
		};
	});
}

/** The probability of each habit, given that every ship is where it was located or on a candidate that remains. */
function posteriorOf(
	{located, groups}: Evidence,
	model: PlacementModel,
	remaining: readonly (Remaining | undefined)[],
): number[] {
	const known = located.flatMap(
		({size, candidate}) => model.table.sectionOf(size)?.entries[candidate] ?? [],
	);
	return softmax(
		model.predictions.map((chances, habit) => {
			let log = Math.log(model.probabilities[habit]);
			for (const entry of known) log += Math.log(chances[entry]);
			for (let group = 0; group < groups.length; group++)
				log += groups[group].count * Math.log(remaining[group]?.totals[habit] ?? 1);
			return log;
		}),
	);
}

/** For each candidate, the chance that a ship of the group is there: every habit's, weighted by its posterior. */
function mixHabits(
	geometry: Geometry,
	{entries, weights, totals}: Remaining,
	model: PlacementModel,
	posterior: readonly number[],
): number[] {
	const {candidates} = model.table;
	const mixed = geometry.weights().concat(geometry.weights());
	for (let habit = 0; habit < posterior.length; habit++) {
		if (posterior[habit] < negligible) continue;
		const chances = model.predictions[habit];
		const share = posterior[habit] / totals[habit];
		for (let index = 0; index < entries.length; index++) {
			const entry = entries[index];
			mixed[candidates[entry]] += share * chances[entry] * weights[index];
		}
	}
	return mixed;
}

/** The prior for one turn. */
function learnedPrior(evidence: Evidence, board: Board, model: PlacementModel): Prior {
	const remaining = listRemaining(evidence, board, model);
	const posterior = posteriorOf(evidence, model, remaining);
	const mixed = remaining.map(
		group => group && mixHabits(evidence.geometry, group, model, posterior),
	);
	return {
		weightsOf(group, candidates) {
			const byCandidate = mixed[group];
			const weights = new Array<number>(candidates.length);
			for (let index = 0; index < candidates.length; index++)
				weights[index] = byCandidate ? byCandidate[candidates[index]] : 1;
			return weights;
		},
	};
}

/**
 * The prior with the square root of each weight. A search that only ever tries the likeliest positions
 * leaves gaps between its shots, and clearing those later costs more than it saved.
 */
function flatten(prior: Prior): Prior {
	return {
		weightsOf(group, candidates) {
			const weights = prior.weightsOf(group, candidates);
			for (let index = 0; index < weights.length; index++)
				weights[index] = Math.sqrt(weights[index]);
			return weights;
		},
	};
}

/** Picks `count` shots at the enemy that the model describes. */
export function pickExpertShots(
	evidence: Evidence,
	board: Board,
	model: PlacementModel,
	picker: ShotPicker,
	count: number,
): void {
	const prior = learnedPrior(evidence, board, model);
	pickWeighedShots(evidence, {forHits: prior, forSearch: flatten(prior)}, picker, count);
}
