// Measures how long a proof will be to read, without putting it into words.
import type {Analysis} from '../deductions/analysis.js';
import {isRefused} from '../deductions/change.js';
import {isEmpty, levelOf} from '../deductions/deduction.js';
import {changesOf, inferenceOf, optionsOf, replay, shipResult, trialAt} from './proof.js';
import type {DirectProof, Proof, Trial} from './proof.js';

type Length = {
	/** One for each step, way and case, as `lineCount` counts them in the step. */
	readonly lines: number;
	/** The lines, and a little more for each harder deduction. Proofs are compared by this. */
	readonly weight: number;
};

const oneLine: Length = {lines: 1, weight: 1};
/** What each level above the first adds to the weight of a step. */
const levelWeight = 0.1;

/** The sum of some lengths. */
function total(lengths: readonly Length[]): Length {
	return {
		lines: lengths.reduce((sum, {lines}) => sum + lines, 0),
		weight: lengths.reduce((sum, {weight}) => sum + weight, 0),
	};
}

/** The length of a direct deduction. One that ends a case as its conflict takes no line. */
function directLength(analysis: Analysis, proof: DirectProof): Length {
	const {deduction, spot} = proof;
	const inference = inferenceOf(analysis, proof);
	if (isEmpty(inference)) return {lines: 0, weight: 0};
	const isConflict =
		inference === 'impossible' || inference.some(change => isRefused(analysis.position, change));
	const lines = isConflict ? 0 : 1 + (deduction.listLength?.(analysis, spot, inference) ?? 0);
	return {lines, weight: lines + (levelOf(deduction) - 1) * levelWeight + (deduction.weight ?? 0)};
}

/** The length of a case: its supposition and its steps. */
export function trialLength(analysis: Analysis, {guess, proofs}: Trial): Length {
	if (proofs.length === 0) return oneLine;
	const current = analysis.copy();
	const lengths = [oneLine];
	let isRefuted = current.apply(changesOf(current.position, guess)) !== undefined;
	for (const proof of proofs) {
		if (isRefuted) break;
		lengths.push(lengthOf(current, proof));
		({isRefuted} = replay(current, [proof]));
	}
	return total(lengths);
}

/** The length of a proof in this position. */
export function lengthOf(analysis: Analysis, proof: Proof): Length {
	if (proof.kind === 'direct') return directLength(analysis, proof);
	if (proof.kind === 'refutation') return total([oneLine, trialLength(analysis, proof.trial)]);
	const {places, ships} = optionsOf(analysis, proof.subject);
	const cases = places.map(place => trialLength(analysis, trialAt(proof, place)));
	const ways = ships > 1 ? shipResult(analysis, proof).ways.map(() => oneLine) : [];
	return total([oneLine, ...cases, ...ways]);
}

/** The proof of least weight, and the first of several such. */
export function shortestOf<Kind extends Proof>(
	analysis: Analysis,
	proofs: readonly Kind[],
): Kind | undefined {
	const weights = proofs.map(proof => lengthOf(analysis, proof).weight);
	return proofs.at(weights.indexOf(Math.min(...weights)));
}
