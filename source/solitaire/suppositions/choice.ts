// Chooses which of the single suppositions in a position to show.
import type {Analysis} from '../deductions/analysis.js';
import {deductions, easyDeductions, lightDeductions} from '../deductions/catalog.js';
import {followDirect} from './direct.js';
import {refutedSquares, shipFindings} from './probe.js';
import {replay, weightOf, type Proof} from './proof.js';
import {trimProof, trimShipProof} from './trim.js';

/** A cost this low ends the search, before harder deductions are tried within a supposition. */
const lowCost = 2;
/** Squares that all places lead to, of which each is tried as the one to show. */
const mostTargets = 4;
/** While a square can be refuted, a ship with more places than this is not tried in each. */
const mostComparedPlaces = 12;

/** The best of the proofs that it is offered: the one with least to read for the squares it opens up. */
export class Choice {
	proof: Proof | undefined;
	cost = Infinity;
	readonly #analysis: Analysis;

	constructor(analysis: Analysis) {
		this.#analysis = analysis;
	}

	/** Keeps a trimmed proof if it is the best so far. */
	offer(proof: Proof): void {
		const {unknownCount} = this.#analysis.position;
		const weight = weightOf([proof]);
		if (weight / unknownCount >= this.cost) return;
		const {isRefuted, end} = followDirect(replay(this.#analysis.copy(), [proof]).end);
		const cost = weight / (unknownCount - (isRefuted ? 0 : end.position.unknownCount));
		if (cost >= this.cost) return;
		this.proof = proof;
		this.cost = cost;
	}
}

/** The best single supposition that can be found. */
export function bestSupposition(analysis: Analysis): Proof | undefined {
	const choice = new Choice(analysis);
	for (const allowed of [easyDeductions, lightDeductions, deductions]) {
		for (const proof of refutedSquares(analysis, allowed)) choice.offer(trimProof(analysis, proof));
		if (choice.cost <= lowCost) return choice.proof;
	}
	for (const {proof, goals} of shipFindings(
		analysis,
		choice.proof ? mostComparedPlaces : Infinity,
	)) {
		for (const goal of goals.slice(0, mostTargets))
			choice.offer(trimShipProof(analysis, proof, goal));
	}
	return choice.proof;
}
