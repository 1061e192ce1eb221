// Chooses which of the single suppositions in a position to show.
import type {Analysis} from '../deductions/analysis.js';
import {deductions, easyDeductions, lightDeductions} from '../deductions/catalog.js';
import {followDirect} from './direct.js';
import {lengthOf} from './length.js';
import {refutedSquares, shipFindings} from './probe.js';
import {replay, type Proof} from './proof.js';
import {shorten} from './shorten.js';
import {trimProof, trimShipProof} from './trim.js';

/** A proof of up to so many lines is short, and is preferred to any longer one. */
const mostShortLines = 12;
/** A short proof that costs this little ends the search, before harder deductions are tried. */
const lowCost = 2;
/** The best proofs that are shortened, before one of them is chosen, if none is short. */
const mostShortened = 3;
/** Squares that all places lead to, of which each is tried as the one to show. */
const mostTargets = 4;
/** While a square can be refuted, a ship with more places than this is not tried in each. */
const mostComparedPlaces = 12;

type Candidate = {
	readonly proof: Proof;
	readonly isShort: boolean;
	/** Its weight squared, over the squares that it and the direct deductions after it decide. */
	readonly cost: number;
};

/** Orders candidates from the best. */
function compare(one: Candidate, other: Candidate): number {
	return Number(other.isShort) - Number(one.isShort) || one.cost - other.cost;
}

/** Keeps the best of the proofs that it is offered: short ones first, and then by cost. */
export class Choice {
	readonly #analysis: Analysis;
	/** From the best. */
	#kept: readonly Candidate[] = [];

	constructor(analysis: Analysis) {
		this.#analysis = analysis;
	}

	/** Whether nothing has been offered. */
	get isEmpty(): boolean {
		return this.#kept.length === 0;
	}

	/** Whether the best proof is so good that the search may stop. */
	get isGoodEnough(): boolean {
		return this.#kept.some(({isShort, cost}) => isShort && cost <= lowCost);
	}

	/** Considers a trimmed proof. */
	offer(proof: Proof): void {
		const {unknownCount} = this.#analysis.position;
		const {lines, weight} = lengthOf(this.#analysis, proof);
		const isShort = lines <= mostShortLines;
		const toBeat = this.#kept.at(this.#kept.at(0)?.isShort ? 0 : mostShortened - 1);
		const atBest = {proof, isShort, cost: weight ** 2 / unknownCount};
		if (toBeat && compare(atBest, toBeat) >= 0) return;
		const {isRefuted, end} = followDirect(replay(this.#analysis.copy(), [proof]).end);
		const decided = unknownCount - (isRefuted ? 0 : end.position.unknownCount);
		const candidate = {proof, isShort, cost: weight ** 2 / decided};
		this.#kept = [...this.#kept, candidate].sort(compare).slice(0, mostShortened);
	}

	/** The best proof, made as short as a search can make it. */
	best(): Proof | undefined {
		const finalists = this.#kept.at(0)?.isShort ? this.#kept.slice(0, 1) : this.#kept;
		const final = new Choice(this.#analysis);
		for (const {proof} of finalists) final.offer(shorten(this.#analysis, proof));
		return final.#kept.at(0)?.proof;
	}
}

/** The best single supposition that can be found. */
export function bestSupposition(analysis: Analysis): Proof | undefined {
	const choice = new Choice(analysis);
	for (const allowed of [easyDeductions, lightDeductions, deductions]) {
		for (const proof of refutedSquares(analysis, allowed)) choice.offer(trimProof(analysis, proof));
		if (choice.isGoodEnough) return choice.best();
	}
	const mostPlaces = choice.isEmpty ? Infinity : mostComparedPlaces;
	for (const {proof, goals} of shipFindings(analysis, mostPlaces)) {
		for (const goal of goals.slice(0, mostTargets)) {
			choice.offer(trimShipProof(analysis, proof, goal));
		}
	}
	return choice.best();
}
