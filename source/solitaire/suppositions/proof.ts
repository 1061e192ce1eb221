// Reasoning as data without words, which can be played again on a position to check that it holds.
import {agreement} from '../deductions/agreement.js';
import type {Analysis} from '../deductions/analysis.js';
import {changedCell, changesIn, opposite, waterAt, type Change} from '../deductions/change.js';
import {
	isIdle,
	nothing,
	type Deduction,
	type Inference,
	type Spot,
} from '../deductions/deduction.js';
import {isOpenPart} from '../deductions/ship-places.js';
import {Stretch} from '../deductions/stretch.js';
import type {Cell} from '../grid.js';
import type {Position} from '../position.js';

/** What is supposed: the state of one square, or a whole ship. */
export type Guess = Change | Stretch;

/** A guess, and what is made of it. */
export type Trial<Supposed extends Guess = Guess> = {
	readonly guess: Supposed;
	readonly moves: readonly Move[];
};

/** The ships of one length, the ship of a known part, or any ship over an unknown square. */
export type Subject = {readonly length: number} | {readonly part: Cell} | {readonly over: Cell};

export type DirectMove = {
	readonly kind: 'direct';
	readonly deduction: Deduction;
	readonly spot: Spot;
};
/** A square's state that leads to a contradiction. */
export type SquareMove = {readonly kind: 'square'; readonly trial: Trial<Change>};
/** A ship's places, tried one by one. A place without a trial stays possible. */
export type ShipMove = {
	readonly kind: 'ship';
	readonly subject: Subject;
	readonly trials: readonly Trial<Stretch>[];
};
export type Move = DirectMove | SquareMove | ShipMove;

/** Where a trial leads. */
export type Outcome = {
	readonly isRefuted: boolean;
	/** The moves that did something, up to the contradiction if there is one. */
	readonly moves: readonly Move[];
	readonly end: Analysis;
};

/** The trials within a move. */
function trialsOf(move: Move): readonly Trial[] {
	if (move.kind === 'direct') return [];
	return move.kind === 'square' ? [move.trial] : move.trials;
}

/** How much there is to take in: every supposition and move, the harder deductions counting more. */
export function weightOf(moves: readonly Move[]): number {
	let weight = 0;
	for (const move of moves) {
		weight +=
			move.kind === 'direct' ? (move.deduction.weight ?? Math.max(2, move.deduction.level)) : 2;
		for (const trial of trialsOf(move)) weight += 2 + weightOf(trial.moves);
	}
	return weight;
}

/** The places of a subject, and how many ships must lie in them. */
export function optionsOf(
	analysis: Analysis,
	subject: Subject,
): {places: Stretch[]; ships: number} {
	const {census, places} = analysis;
	if ('over' in subject) return {places: places.through(subject.over), ships: 0};
	if ('part' in subject) {
		if (isOpenPart(analysis, subject.part)) return {places: places.through(subject.part), ships: 1};
	} else if (census.left[subject.length] > 0) {
		return {places: places.ofLength(subject.length), ships: census.left[subject.length]};
	}
	return {places: [], ships: 0};
}

/** What supposing the guess changes. */
export function changesOf(position: Position, guess: Guess): Change[] {
	return guess instanceof Stretch ? guess.changes(position) : [guess];
}

/** Plays moves on the position itself. Those that no longer follow are passed over. */
export function play(analysis: Analysis, moves: readonly Move[]): Outcome {
	const played: Move[] = [];
	for (const move of moves) {
		const inference = inferenceOf(analysis, move);
		if (isIdle(inference)) continue;
		played.push(move);
		if (inference === 'impossible' || analysis.apply(inference)) {
			return {isRefuted: true, moves: played, end: analysis};
		}
	}
	return {isRefuted: false, moves: played, end: analysis};
}

/** Plays a trial on a copy of the position. */
export function playTrial(analysis: Analysis, {guess, moves}: Trial): Outcome {
	const end = analysis.copy();
	if (end.apply(changesOf(end.position, guess))) return {isRefuted: true, moves: [], end};
	return play(end, moves);
}

/** The trial of one of a ship's places. */
export function trialAt({trials}: ShipMove, place: Stretch): Trial<Stretch> {
	return trials.find(({guess}) => guess.equals(place)) ?? {guess: place, moves: []};
}

/** The changes to a position that all of these later positions have. */
export function commonChanges(position: Position, ends: readonly Position[]): Change[] {
	const {grid} = position;
	return grid.rowLines.flatMap(line => {
		let ships = position.unknown(line);
		let water = ships;
		for (const end of ends) {
			ships &= end.ships(line);
			water &= ~end.open(line);
		}
		return changesIn(grid, line, ships, water);
	});
}

/** What the places that survive their trials agree on, as they stand or after their moves. */
function shipInference(analysis: Analysis, move: ShipMove): Inference {
	const {places, ships} = optionsOf(analysis, move.subject);
	if ('over' in move.subject) {
		const cell = move.subject.over;
		const isClear =
			analysis.position.isUnknown(cell) &&
			places.every(place => playTrial(analysis, trialAt(move, place)).isRefuted);
		return isClear ? [waterAt(cell)] : nothing;
	}
	const survivors: Stretch[] = [];
	const ends: Position[] = [];
	for (const place of places) {
		const {isRefuted, end} = playTrial(analysis, trialAt(move, place));
		if (isRefuted) continue;
		survivors.push(place);
		ends.push(end.position);
	}
	const agreed = agreement(analysis, survivors, ships);
	if (ships === 0 || agreed === 'impossible') return nothing;
	const common = commonChanges(analysis.position, ends);
	return [
		...agreed.filter(change => !common.includes(opposite(change))),
		...common.filter(change => !agreed.includes(change)),
	];
}

/** What a move shows in this position, worked out afresh. */
export function inferenceOf(analysis: Analysis, move: Move): Inference {
	analysis.effort.spend(analysis.position.grid.rows);
	if (move.kind === 'direct') return move.deduction.infer(analysis, move.spot);
	if (move.kind === 'ship') return shipInference(analysis, move);
	const {guess} = move.trial;
	const isRefuted =
		analysis.position.isUnknown(changedCell(guess)) && playTrial(analysis, move.trial).isRefuted;
	return isRefuted ? [opposite(guess)] : nothing;
}
