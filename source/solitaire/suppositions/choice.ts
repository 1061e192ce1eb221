// Chooses which of the single suppositions in a position to show. The choice sets a puzzle's rating,
// so a change to these numbers changes what a seed generates.
import type {Analysis} from '../deductions/analysis.js';
import {deductions, easyDeductions, lightDeductions} from '../deductions/catalog.js';
import type {Change} from '../deductions/change.js';
import type {Segment} from '../deductions/segment.js';
import {followDirect} from './direct.js';
import {lengthOf} from './length.js';
import {refutedSquares, shipFindings} from './probe.js';
import {replay, type Outcome, type Proof, type Trial} from './proof.js';
import {shorten} from './shorten.js';
import {trimProof, trimShipProof} from './trim.js';

/** A proof of up to so many lines is short, and is preferred to any longer one. */
export const mostShortLines = 12;
/** A short proof that costs this little ends the search, before harder deductions are tried. */
const lowCost = 2;
/** Squares that all places lead to, of which each is tried as the one to show. */
const mostTargets = 4;
/** While a square can be refuted, a ship with more places than this is not tried in each. */
const mostComparedPlaces = 12;

type Offer = {
	readonly proof: Proof;
	readonly isShort: boolean;
	/** Its weight squared, over the squares that it and the direct deductions after it decide. */
	readonly cost: number;
};

/** Keeps the best of the proofs that it is offered: a short one before a long one, and then by cost. */
class Choice {
	readonly #analysis: Analysis;
	#best: Offer | undefined;

	constructor(analysis: Analysis) {
		this.#analysis = analysis;
	}

	/** Whether nothing has been offered. */
	get isEmpty(): boolean {
		return !this.#best;
	}

	/** Whether the best proof is so good that the search may stop. */
	get isGoodEnough(): boolean {
		return this.#best !== undefined && this.#best.isShort && this.#best.cost <= lowCost;
	}

	/** Considers a trimmed proof. */
	offer(proof: Proof): void {
		const {unknownCount} = this.#analysis.position;
		const {lines, weight} = lengthOf(this.#analysis, proof);
		const isShort = lines <= mostShortLines;
		// If it would lose even by deciding every square, there is no need to follow it.
		if (!this.#wouldWin(isShort, weight ** 2 / unknownCount)) return;
		const {isRefuted, end} = followDirect(replay(this.#analysis.copy(), [proof]).end);
		const cost = weight ** 2 / (unknownCount - (isRefuted ? 0 : end.position.unknownCount));
		if (this.#wouldWin(isShort, cost)) this.#best = {proof, isShort, cost};
	}

	/** The best proof, made as short as a search can make it. */
	best(): Proof | undefined {
		return this.#best && shorten(this.#analysis, this.#best.proof);
	}

	/** Whether such a proof is better than the best so far. */
	#wouldWin(isShort: boolean, cost: number): boolean {
		if (!this.#best) return true;
		return isShort === this.#best.isShort ? cost < this.#best.cost : isShort;
	}
}

/** The best single supposition that can be found. */
export function bestSupposition(analysis: Analysis): Proof | undefined {
	const choice = new Choice(analysis);
	const earlier = new Map<Change, Outcome>();
	for (const allowed of [easyDeductions, lightDeductions, deductions]) {
		for (const proof of refutedSquares(analysis, allowed, earlier))
			choice.offer(trimProof(analysis, proof));
		if (choice.isGoodEnough) return choice.best();
	}
	const mostPlaces = choice.isEmpty ? Infinity : mostComparedPlaces;
	const refuted = new Map<Change, Trial<Segment>>();
	for (const {proof, goals} of shipFindings(analysis, mostPlaces)) {
		for (const goal of goals.slice(0, mostTargets)) {
			choice.offer(trimShipProof(analysis, proof, goal, refuted));
		}
	}
	return choice.best();
}
