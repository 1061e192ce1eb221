// Removes from a supposition the proofs that its result does not need.
import type {Analysis} from '../deductions/analysis.js';
import {isKnown, type Change} from '../deductions/change.js';
import type {Segment} from '../deductions/segment.js';
import {changesOf, inferenceOf, optionsOf, replay, replayTrial, trialAt} from './proof.js';
import type {Guess, Proof, Outcome, ShipProof, Trial} from './proof.js';

/** What a chain of proofs is for: a contradiction, or some changes. */
type Goal = 'contradiction' | readonly Change[];

/** Whether a chain reached its goal. */
function reaches({isRefuted, end}: Outcome, goal: Goal): boolean {
	if (goal === 'contradiction') return isRefuted;
	return !isRefuted && goal.every(change => isKnown(end.position, change));
}

/** Deletion-based minimisation: drops each proof, last first, if the rest still reach the goal. */
export function dropNeedless(
	start: Analysis,
	proofs: readonly Proof[],
	goal: Goal,
): readonly Proof[] {
	const before = [start];
	for (const proof of proofs.slice(0, -1)) {
		if (start.effort.isSpent) return proofs;
		before.push(replay(before[before.length - 1].copy(), [proof]).end);
	}
	let kept: readonly Proof[] = [];
	for (let index = proofs.length - 1; index >= 0; index--) {
		if (start.effort.isSpent) return proofs;
		const without = replay(before[index].copy(), kept);
		kept = reaches(without, goal) ? without.proofs : [proofs[index], ...kept];
	}
	return kept;
}

/** The trial with only the proofs that the goal needs, each of them trimmed in turn. */
export function trimTrial<Supposed extends Guess>(
	analysis: Analysis,
	{guess, proofs}: Trial<Supposed>,
	goal: Goal,
): Trial<Supposed> {
	const start = analysis.copy();
	if (start.apply(changesOf(start.position, guess))) return {guess, proofs: []};
	const needed = dropNeedless(start, proofs, goal);
	if (needed.every(({kind}) => kind === 'direct')) return {guess, proofs: needed};
	const current = start.copy();
	const trimmed = needed.map(proof => {
		const shorter = trimProof(current, proof);
		replay(current, [shorter]);
		return shorter;
	});
	const outcome = replay(start.copy(), trimmed);
	return {
		guess,
		proofs: reaches(outcome, goal) ? dropNeedless(start, outcome.proofs, goal) : needed,
	};
}

/** Whether the proof still makes all of these changes. */
function stillShows(analysis: Analysis, proof: Proof, changes: readonly Change[]): boolean {
	const inference = inferenceOf(analysis, proof);
	return inference !== 'impossible' && changes.every(change => inference.includes(change));
}

/**
 * A trial of places, with no more refutations and no longer chains than these changes need.
 * `refuted` keeps each trimmed refutation by its place, for other calls in the same position.
 */
export function trimShipProof(
	analysis: Analysis,
	proof: ShipProof,
	changes: readonly Change[],
	refuted = new Map<Change, Trial<Segment>>(),
): ShipProof {
	const trials = optionsOf(analysis, proof.subject).places.map((place): Trial<Segment> => {
		const trial = trialAt(proof, place);
		const known = trial.proofs.length > 0 && refuted.get(place.exclusion);
		if (known) return known;
		const {isRefuted, proofs, end} = replayTrial(analysis, trial);
		const goal = isRefuted
			? 'contradiction'
			: changes.filter(change => isKnown(end.position, change));
		const trimmed = trimTrial(analysis, {guess: place, proofs}, goal);
		if (isRefuted) refuted.set(place.exclusion, trimmed);
		return trimmed;
	});
	let best: ShipProof = {...proof, trials};
	for (const trial of trials.toSorted((one, other) => other.proofs.length - one.proofs.length)) {
		if (trial.proofs.length === 0) break;
		const untried = {guess: trial.guess, proofs: []};
		const shorter = {...best, trials: best.trials.map(each => (each === trial ? untried : each))};
		if (stillShows(analysis, shorter, changes)) best = shorter;
	}
	return best;
}

/** A proof that shows as much as this one, with the needless parts of its trials cut. */
export function trimProof(analysis: Analysis, proof: Proof): Proof {
	if (proof.kind === 'direct') return proof;
	if (proof.kind === 'refutation') {
		const {proofs} = replayTrial(analysis, proof.trial);
		return {
			...proof,
			trial: trimTrial(analysis, {guess: proof.trial.guess, proofs}, 'contradiction'),
		};
	}
	const inference = inferenceOf(analysis, proof);
	return inference === 'impossible' ? proof : trimShipProof(analysis, proof, inference);
}
