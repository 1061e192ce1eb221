// Cuts a supposition down to the moves that its result needs.
import type {Analysis} from '../deductions/analysis.js';
import {holds, type Change} from '../deductions/change.js';
import type {Stretch} from '../deductions/stretch.js';
import {changesOf, inferenceOf, weightOf, optionsOf, play, playTrial, trialAt} from './proof.js';
import type {Guess, Move, Outcome, ShipMove, Trial} from './proof.js';

/** What a chain of moves is for: a contradiction, or some changes. */
type Goal = 'contradiction' | readonly Change[];

/** Whether a chain got there. */
function reaches({isRefuted, end}: Outcome, goal: Goal): boolean {
	if (goal === 'contradiction') return isRefuted;
	return !isRefuted && goal.every(change => holds(end.position, change));
}

/** Leaves out each move, last first, that the rest can do without, while the effort lasts. */
function dropNeedless(start: Analysis, moves: readonly Move[], goal: Goal): readonly Move[] {
	const before = [start];
	for (const move of moves.slice(0, -1)) {
		if (start.effort.isSpent) return moves;
		before.push(play(before[before.length - 1].copy(), [move]).end);
	}
	let kept: readonly Move[] = [];
	for (let index = moves.length - 1; index >= 0; index--) {
		if (start.effort.isSpent) return moves;
		const without = play(before[index].copy(), kept);
		kept = reaches(without, goal) ? without.moves : [moves[index], ...kept];
	}
	return kept;
}

/** The trial with only the moves that the goal needs, each of them trimmed in turn. */
export function trimTrial<Supposed extends Guess>(
	analysis: Analysis,
	{guess, moves}: Trial<Supposed>,
	goal: Goal,
): Trial<Supposed> {
	const start = analysis.copy();
	if (start.apply(changesOf(start.position, guess))) return {guess, moves: []};
	const needed = dropNeedless(start, moves, goal);
	if (needed.every(({kind}) => kind === 'direct')) return {guess, moves: needed};
	const walker = start.copy();
	const trimmed = needed.map(move => {
		const shorter = trimMove(walker, move);
		play(walker, [shorter]);
		return shorter;
	});
	const outcome = play(start.copy(), trimmed);
	return {guess, moves: reaches(outcome, goal) ? dropNeedless(start, outcome.moves, goal) : needed};
}

/** Whether the move still makes all of these changes. */
function stillShows(analysis: Analysis, move: Move, changes: readonly Change[]): boolean {
	const inference = inferenceOf(analysis, move);
	return inference !== 'impossible' && changes.every(change => inference.includes(change));
}

/** A trial of places, with no more refutations and no longer chains than these changes need. */
export function trimShipMove(
	analysis: Analysis,
	move: ShipMove,
	changes: readonly Change[],
): ShipMove {
	const trials = optionsOf(analysis, move.subject).places.map((place): Trial<Stretch> => {
		const trial = trialAt(move, place);
		const {isRefuted, moves, end} = playTrial(analysis, trial);
		const goal = isRefuted
			? 'contradiction'
			: changes.filter(change => holds(end.position, change));
		return trimTrial(analysis, {guess: place, moves}, goal);
	});
	let best: ShipMove = {...move, trials};
	for (const trial of trials.toSorted(
		(one, other) => weightOf(other.moves) - weightOf(one.moves),
	)) {
		if (trial.moves.length === 0) break;
		const idle = {guess: trial.guess, moves: []};
		const shorter = {...best, trials: best.trials.map(each => (each === trial ? idle : each))};
		if (stillShows(analysis, shorter, changes)) best = shorter;
	}
	return best;
}

/** A move that shows as much as this one, with the needless parts of its trials cut. */
export function trimMove(analysis: Analysis, move: Move): Move {
	if (move.kind === 'direct') return move;
	if (move.kind === 'square') {
		const {moves} = playTrial(analysis, move.trial);
		return {...move, trial: trimTrial(analysis, {guess: move.trial.guess, moves}, 'contradiction')};
	}
	const inference = inferenceOf(analysis, move);
	return inference === 'impossible' ? move : trimShipMove(analysis, move, inference);
}
