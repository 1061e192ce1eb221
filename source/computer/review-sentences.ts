// A review in words, for both faces.
import {isSameSquare} from '../common/square.js';
import {squareText} from '../engine/sentences.js';
import type {PlayerReview, ReviewedShot} from './review.js';

/** What the review's figures are, and what they are not. */
export const measureNote =
	'The measure is the chance of an immediate hit, if every layout that fits the answers so far is equally likely. It gives no credit for what a shot finds out, so the best long-run play also has a cost.';

/** A chance as a whole percentage that is 0 or 100 only when it is certain. */
export function percent(chance: number): number {
	const rounded = Math.round(chance * 100);
	return chance <= 0 || chance >= 1 ? rounded : Math.min(99, Math.max(1, rounded));
}

/** A shot's chance beside the best on offer. */
export function describeChance({square, verdict}: ReviewedShot): string {
	if (!verdict) return 'Not judged: in a game this long, only some turns are.';
	const {chance, bestChance, bestSquare} = verdict;
	return isSameSquare(square, bestSquare) || percent(bestChance) === percent(chance)
		? `Chance ${percent(chance)}%, the best on offer.`
		: `Chance ${percent(chance)}%; best ${percent(bestChance)}%, at ${squareText(bestSquare)}.`;
}

/** A number of hits, gained or lost. */
export function signed(hits: number): string {
	return `${hits <= -0.05 ? '-' : '+'}${Math.abs(hits).toFixed(1)}`;
}

/** Hits against expected hits. */
export function describeLuck({hits, expectedHits, luck}: PlayerReview): string {
	return `luck ${signed(luck)} (${hits} hits, ${expectedHits.toFixed(1)} expected)`;
}

/** The expected hits that were given up. */
export function describeChoice({choiceCost}: PlayerReview): string {
	return `choices cost ${choiceCost.toFixed(1)} expected hits`;
}
