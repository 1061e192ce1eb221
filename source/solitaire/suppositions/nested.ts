// Level 6: suppositions within a supposition.
import type {Analysis} from '../deductions/analysis.js';
import {deductions} from '../deductions/catalog.js';
import {opposite, shipAt, type Change} from '../deductions/change.js';
import {Choice} from './choice.js';
import {followDirect} from './direct.js';
import {probe, refutedSquares, shipFindings} from './probe.js';
import {play, type Move, type Outcome, type SquareMove} from './proof.js';
import {trimMove} from './trim.js';

/** How many of the most telling squares are supposed before suppositions nest deeper. */
const breadth = 6;
const deepest = 8;
/** How many refutations are compared before one is shown. */
const mostOffers = 2;
/** Within a supposition, a ship with more places than this is not tried in each. */
const mostPlaces = 40;

/** Both states of the squares that tell most either way, the more telling state first. */
function tellingGuesses(analysis: Analysis): Change[] {
	const {position} = analysis;
	const {unknownCount} = position;
	const rated = position.unknownCells().map(cell => {
		const ship = shipAt(cell);
		const [asShip, asWater] = [ship, opposite(ship)].map(guess =>
			analysis.effort.isSpent ? 0 : unknownCount - probe(analysis, guess).end.position.unknownCount,
		);
		return {guess: asShip >= asWater ? ship : opposite(ship), worth: asShip * asWater};
	});
	return rated
		.sort((one, other) => other.worth - one.worth)
		.slice(0, breadth)
		.flatMap(({guess}) => [guess, opposite(guess)]);
}

/** Moves of at most this depth, the cheapest to find first. The position may change between them. */
function* suppositions(analysis: Analysis, depth: number): Generator<Move> {
	let hasFound = false;
	for (const move of refutedSquares(analysis, deductions)) {
		hasFound = true;
		yield move;
	}
	if (hasFound) return;
	for (const {move} of shipFindings(analysis, mostPlaces)) {
		yield move;
		return;
	}
	for (const move of refutedDeeply(analysis, depth)) {
		yield move;
		return;
	}
}

/** Changes the position by moves of at most this depth, until none applies or one is contradicted. */
function follow(analysis: Analysis, depth: number): Outcome {
	const first = followDirect(analysis);
	if (first.isRefuted) return first;
	const moves = [...first.moves];
	for (let before = -1; before < moves.length;) {
		before = moves.length;
		for (const move of suppositions(analysis, depth)) {
			const supposed = play(analysis, [move]);
			const next = supposed.isRefuted ? undefined : followDirect(analysis);
			moves.push(...supposed.moves, ...(next?.moves ?? []));
			if (!next || next.isRefuted) return {isRefuted: true, moves, end: analysis};
		}
	}
	return {isRefuted: false, moves, end: analysis};
}

/** The telling guesses that are refuted at the least depth, from 2 up to this, at which any is. */
function* refutedDeeply(analysis: Analysis, depth: number): Generator<SquareMove> {
	const guesses = depth < 2 ? [] : tellingGuesses(analysis);
	let hasFound = false;
	for (let inner = 1; inner < depth && !hasFound; inner++) {
		for (const guess of guesses) {
			if (analysis.effort.isSpent) return;
			const start = analysis.copy();
			start.apply([guess]);
			const {isRefuted, moves} = follow(start, inner);
			hasFound ||= isRefuted;
			if (isRefuted) yield {kind: 'square', trial: {guess, moves}};
		}
	}
}

/** A move for a position where no single supposition helps: the best of the first few found. */
export function nestedSupposition(analysis: Analysis): Move | undefined {
	const choice = new Choice(analysis);
	let offers = 0;
	for (const move of refutedDeeply(analysis, deepest)) {
		choice.offer(trimMove(analysis, move));
		if (++offers === mostOffers) break;
	}
	return choice.move;
}
