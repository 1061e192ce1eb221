// Level 6: suppositions within a supposition.
import type {Analysis} from '../deductions/analysis.js';
import {opposite, shipAt, type Change} from '../deductions/change.js';
import {followDirect} from './direct.js';
import {probe, refutedSquares, shipFindings} from './probe.js';
import {play, type Move, type Outcome, type SquareMove} from './proof.js';
import {trimMove} from './trim.js';

/** How many of the most telling squares are supposed before suppositions nest deeper. */
const breadth = 6;
const deepest = 8;
/** Within a supposition, a ship with more places than this is not tried in each. */
const mostPlaces = 40;

/** Both states of the squares that tell most either way, the more telling state first. */
function tellingGuesses(analysis: Analysis): Change[] {
	const {position} = analysis;
	const {unknownCount} = position;
	const rated = position.unknownCells().map(cell => {
		const ship = shipAt(cell);
		const [asShip, asWater] = [ship, opposite(ship)].map(guess =>
			analysis.effort.isSpent
				? 0
				: unknownCount - probe(analysis, guess, 4).end.position.unknownCount,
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
	for (const move of refutedSquares(analysis, 4)) {
		hasFound = true;
		yield move;
	}
	if (hasFound) return;
	for (const {move} of shipFindings(analysis, mostPlaces)) {
		yield move;
		return;
	}
	const move = refuteDeeply(analysis, depth);
	if (move) yield move;
}

/** Changes the position by moves of at most this depth, until none applies or one is contradicted. */
function follow(analysis: Analysis, depth: number): Outcome {
	const first = followDirect(analysis, 4);
	if (first.isRefuted) return first;
	const moves = [...first.moves];
	for (let before = -1; before < moves.length;) {
		before = moves.length;
		for (const move of suppositions(analysis, depth)) {
			const supposed = play(analysis, [move]);
			const next = supposed.isRefuted ? undefined : followDirect(analysis, 4);
			moves.push(...supposed.moves, ...(next?.moves ?? []));
			if (!next || next.isRefuted) return {isRefuted: true, moves, end: analysis};
		}
	}
	return {isRefuted: false, moves, end: analysis};
}

/** A square's state that is refuted with suppositions nested from 2 to this many deep. */
function refuteDeeply(analysis: Analysis, depth: number): SquareMove | undefined {
	const guesses = depth < 2 ? [] : tellingGuesses(analysis);
	for (let inner = 1; inner < depth; inner++) {
		for (const guess of guesses) {
			if (analysis.effort.isSpent) return undefined;
			const start = analysis.copy();
			start.apply([guess]);
			const {isRefuted, moves} = follow(start, inner);
			if (isRefuted) return {kind: 'square', trial: {guess, moves}};
		}
	}
	return undefined;
}

/** A move for a position where no single supposition helps. */
export function nestedSupposition(analysis: Analysis): Move | undefined {
	const move = refuteDeeply(analysis, deepest);
	return move && trimMove(analysis, move);
}
