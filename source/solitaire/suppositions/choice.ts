// Chooses, of all the level 5 moves in a position, the one that is most worth reading.
import type {Analysis} from '../deductions/analysis.js';
import {deductions, easyDeductions, lightDeductions} from '../deductions/catalog.js';
import {followDirect} from './direct.js';
import {refutedSquares, shipFindings} from './probe.js';
import {play, weightOf, type Move} from './proof.js';
import {trimMove, trimShipMove} from './trim.js';

/** A price this low ends the search, before harder deductions are tried within a supposition. */
const fairPrice = 2;
/** Squares that all places lead to, of which each is tried as the one to show. */
const mostTargets = 4;
/** While a square can be refuted, a ship with more places than this is not tried in each. */
const mostRivalPlaces = 12;

/** The best of the moves that it is offered: the one with least to read for the squares it opens up. */
export class Choice {
	move: Move | undefined;
	price = Infinity;
	readonly #analysis: Analysis;

	constructor(analysis: Analysis) {
		this.#analysis = analysis;
	}

	/** Keeps a trimmed move if it is the best so far. */
	offer(move: Move): void {
		const {unknownCount} = this.#analysis.position;
		const weight = weightOf([move]);
		if (weight / unknownCount >= this.price) return;
		const {isRefuted, end} = followDirect(play(this.#analysis.copy(), [move]).end);
		const price = weight / (unknownCount - (isRefuted ? 0 : end.position.unknownCount));
		if (price >= this.price) return;
		this.move = move;
		this.price = price;
	}
}

/** The best single supposition that can be found. */
export function bestSupposition(analysis: Analysis): Move | undefined {
	const choice = new Choice(analysis);
	for (const repertoire of [easyDeductions, lightDeductions, deductions]) {
		for (const move of refutedSquares(analysis, repertoire)) choice.offer(trimMove(analysis, move));
		if (choice.price <= fairPrice) return choice.move;
	}
	for (const {move, goals} of shipFindings(analysis, choice.move ? mostRivalPlaces : Infinity)) {
		for (const goal of goals.slice(0, mostTargets))
			choice.offer(trimShipMove(analysis, move, goal));
	}
	return choice.move;
}
