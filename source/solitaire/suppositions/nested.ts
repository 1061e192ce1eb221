// Level 6: suppositions within a supposition, found by iterative deepening.
import type {Analysis} from '../deductions/analysis.js';
import {deductions} from '../deductions/catalog.js';
import {opposite, shipAt, type Change} from '../deductions/change.js';
import {Choice} from './choice.js';
import {followDirect} from './direct.js';
import {probe, refutedSquares, shipFindings} from './probe.js';
import {replay, type Proof, type Outcome, type SquareProof} from './proof.js';
import {trimProof} from './trim.js';

/** How many of the most informative squares are supposed before suppositions nest deeper. */
const breadth = 6;
const deepest = 8;
/** How many refutations are compared before one is shown. */
const mostOffers = 2;
/** Within a supposition, a ship with more places than this is not tried in each. */
const mostPlaces = 40;

/** Both states of the squares that decide most others either way (lookahead), the stronger first. */
function informativeGuesses(analysis: Analysis): Change[] {
	const {position} = analysis;
	const {unknownCount} = position;
	const rated = position.unknownCells().map(cell => {
		const ship = shipAt(cell);
		const [asShip, asWater] = [ship, opposite(ship)].map(guess =>
			analysis.effort.isSpent ? 0 : unknownCount - probe(analysis, guess).end.position.unknownCount,
		);
		return {guess: asShip >= asWater ? ship : opposite(ship), score: asShip * asWater};
	});
	return rated
		.sort((one, other) => other.score - one.score)
		.slice(0, breadth)
		.flatMap(({guess}) => [guess, opposite(guess)]);
}

/** Proofs of at most this depth, the cheapest to find first. The position may change between them. */
function* suppositions(analysis: Analysis, depth: number): Generator<Proof> {
	let hasFound = false;
	for (const proof of refutedSquares(analysis, deductions)) {
		hasFound = true;
		yield proof;
	}
	if (hasFound) return;
	for (const {proof} of shipFindings(analysis, mostPlaces)) {
		yield proof;
		return;
	}
	for (const proof of refutedDeeply(analysis, depth)) {
		yield proof;
		return;
	}
}

/** Changes the position by proofs of at most this depth, until none applies or one is contradicted. */
function follow(analysis: Analysis, depth: number): Outcome {
	const first = followDirect(analysis);
	if (first.isRefuted) return first;
	const proofs = [...first.proofs];
	for (let before = -1; before < proofs.length;) {
		before = proofs.length;
		for (const proof of suppositions(analysis, depth)) {
			const supposed = replay(analysis, [proof]);
			const next = supposed.isRefuted ? undefined : followDirect(analysis);
			proofs.push(...supposed.proofs, ...(next?.proofs ?? []));
			if (!next || next.isRefuted) return {isRefuted: true, proofs, end: analysis};
		}
	}
	return {isRefuted: false, proofs, end: analysis};
}

/** The informative guesses that are refuted at the least depth, from 2 up to this, at which any is. */
function* refutedDeeply(analysis: Analysis, depth: number): Generator<SquareProof> {
	const guesses = depth < 2 ? [] : informativeGuesses(analysis);
	let hasFound = false;
	for (let inner = 1; inner < depth && !hasFound; inner++) {
		for (const guess of guesses) {
			if (analysis.effort.isSpent) return;
			const start = analysis.copy();
			start.apply([guess]);
			const {isRefuted, proofs} = follow(start, inner);
			hasFound ||= isRefuted;
			if (isRefuted) yield {kind: 'square', trial: {guess, proofs}};
		}
	}
}

/** A proof for a position where no single supposition helps: the best of the first few found. */
export function nestedSupposition(analysis: Analysis): Proof | undefined {
	const choice = new Choice(analysis);
	let offers = 0;
	for (const proof of refutedDeeply(analysis, deepest)) {
		choice.offer(trimProof(analysis, proof));
		if (++offers === mostOffers) break;
	}
	return choice.best();
}
