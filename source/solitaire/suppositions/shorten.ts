// Searches for shorter chains to the contradictions of a proof that is about to be shown.
import type {Analysis} from '../deductions/analysis.js';
import {deductions, easyDeductions, lightDeductions} from '../deductions/catalog.js';
import {followDirect, followInRounds} from './direct.js';
import {changesOf, replay, replayTrial, type Guess, type Proof, type Trial} from './proof.js';
import {trialLength} from './length.js';
import {trimTrial} from './trim.js';

/** Orders in which to apply the deductions. Any of them may give the shortest chain. */
const strategies = [
	(analysis: Analysis) => followDirect(analysis, lightDeductions),
	(analysis: Analysis) => followInRounds(analysis, easyDeductions),
	(analysis: Analysis) => followInRounds(analysis, deductions),
	(analysis: Analysis) => followInRounds(analysis, lightDeductions),
];

/** A refutation no longer than this one, found by trying other continuations of each prefix. */
function shortestChain<Supposed extends Guess>(
	analysis: Analysis,
	trial: Trial<Supposed>,
): Trial<Supposed> {
	const {guess} = trial;
	let best = trial;
	let least = trialLength(analysis, trial).weight;
	for (let kept = 0; kept < best.proofs.length && !analysis.effort.isSpent; kept++) {
		const opening = replayTrial(analysis, {guess, proofs: best.proofs.slice(0, kept)});
		for (const strategy of kept === 0 ? strategies : strategies.slice(-1)) {
			const {isRefuted, proofs} = strategy(opening.end.copy());
			if (!isRefuted) continue;
			const other = trimTrial(
				analysis,
				{guess, proofs: [...opening.proofs, ...proofs]},
				'contradiction',
			);
			const {weight} = trialLength(analysis, other);
			if (weight >= least) continue;
			best = other;
			least = weight;
		}
	}
	return best;
}

/** The trial with the shortest refutation that can be found, or with such refutations within it. */
function shortenTrial<Supposed extends Guess>(
	analysis: Analysis,
	trial: Trial<Supposed>,
): Trial<Supposed> {
	const {guess, proofs} = trial;
	if (trialLength(analysis, trial).lines < 3 || !replayTrial(analysis, trial).isRefuted)
		return trial;
	if (proofs.every(({kind}) => kind === 'direct')) return shortestChain(analysis, trial);
	const current = analysis.copy();
	current.apply(changesOf(current.position, guess));
	const shortened = proofs.flatMap(proof => replay(current, [shorten(current, proof)]).proofs);
	return trimTrial(analysis, {guess, proofs: shortened}, 'contradiction');
}

/** A proof that shows the same as this trimmed one, and is no more to read. */
export function shorten(analysis: Analysis, proof: Proof): Proof {
	if (proof.kind === 'direct') return proof;
	if (proof.kind === 'square') return {...proof, trial: shortenTrial(analysis, proof.trial)};
	return {...proof, trials: proof.trials.map(trial => shortenTrial(analysis, trial))};
}
