// Searches for shorter chains to the contradictions of a proof that is about to be shown.
import type {Analysis} from '../deductions/analysis.js';
import {allDeductions, deductions, easyDeductions, lightDeductions} from '../deductions/catalog.js';
import {shipPlaces, shipPlacesAndOwners} from '../deductions/ships/ship-places.js';
import {submarinesAcrossLines} from '../deductions/lines/submarine-count.js';
import {followDirect, followInRounds} from './direct.js';
import {replayTrial, type Guess, type Outcome, type Proof, type Trial} from './proof.js';
import {trialLength} from './length.js';
import {trimTrial} from './trim.js';

/** Ways to apply the deductions, any of which may give the shortest chain. */
type Orders = {
	/** Each is tried from the guess. */
	readonly whole: readonly ((analysis: Analysis) => Outcome)[];
	/** Tried from each later link of the best chain so far. */
	readonly rest: (analysis: Analysis) => Outcome;
};

const gradedOrders: Orders = {
	whole: [
		analysis => followDirect(analysis, lightDeductions),
		analysis => followInRounds(analysis, easyDeductions),
		analysis => followInRounds(analysis, deductions),
		analysis => followInRounds(analysis, lightDeductions),
	],
	rest: analysis => followInRounds(analysis, lightDeductions),
};

/** A round ends at its first contradiction, so the one that takes no line to show goes first. */
const countingFirst = [
	...new Set([submarinesAcrossLines, ...allDeductions.filter(({rule}) => rule !== 'two-lines')]),
];
const allOrders: Orders = {
	whole: [
		analysis => followInRounds(analysis, allDeductions),
		analysis => followInRounds(analysis, countingFirst),
	],
	rest: analysis => followInRounds(analysis, countingFirst),
};

/** A refutation no longer than this one, found by trying other continuations of each prefix. */
function shortestChain<Supposed extends Guess>(
	analysis: Analysis,
	trial: Trial<Supposed>,
	{whole, rest}: Orders,
): Trial<Supposed> {
	const {guess} = trial;
	let best = trial;
	const length = trialLength(analysis, trial);
	if (length.lines < 3 || !replayTrial(analysis, trial).isRefuted) return trial;
	let least = length.weight;
	for (let kept = 0; kept < best.proofs.length && !analysis.effort.isSpent; kept++) {
		const opening = replayTrial(analysis, {guess, proofs: best.proofs.slice(0, kept)});
		for (const order of kept === 0 ? whole : [rest]) {
			const {isRefuted, proofs} = order(opening.end.copy());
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

/** The proof with each of its trials replaced. */
function mapTrials(
	proof: Proof,
	replace: <Supposed extends Guess>(trial: Trial<Supposed>) => Trial<Supposed>,
): Proof {
	if (proof.kind === 'direct') return proof;
	if (proof.kind === 'refutation') return {...proof, trial: replace(proof.trial)};
	return {...proof, trials: proof.trials.map(replace)};
}

/** A single supposition that shows the same as this trimmed one, and is no more to read. */
export function shorten(analysis: Analysis, proof: Proof): Proof {
	return mapTrials(proof, trial => shortestChain(analysis, trial, gradedOrders));
}

/** The refutation with steps that remember which ship a run is, unless that makes it longer. */
function withOwners<Supposed extends Guess>(
	analysis: Analysis,
	trial: Trial<Supposed>,
): Trial<Supposed> {
	const {guess} = trial;
	const remembering = trial.proofs.map(proof =>
		proof.kind === 'direct' && proof.deduction === shipPlaces
			? {...proof, deduction: shipPlacesAndOwners}
			: proof,
	);
	const isSame = remembering.every((proof, index) => proof === trial.proofs[index]);
	if (isSame || !replayTrial(analysis, trial).isRefuted) return trial;
	const {isRefuted, proofs} = replayTrial(analysis, {guess, proofs: remembering});
	if (!isRefuted) return trial;
	const other = trimTrial(analysis, {guess, proofs}, 'contradiction');
	return trialLength(analysis, other).lines <= trialLength(analysis, trial).lines ? other : trial;
}

/** Like `shorten`, with the deductions that have no say in the grade too. It adds no line. */
export function shortenByAll(analysis: Analysis, proof: Proof): Proof {
	return mapTrials(proof, trial => {
		const start = withOwners(analysis, trial);
		const best = shortestChain(analysis, start, allOrders);
		return trialLength(analysis, best).lines <= trialLength(analysis, start).lines ? best : start;
	});
}
