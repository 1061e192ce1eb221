// Reasoning as data without words, which can be replayed on any position to check it.
import type {Analysis} from '../deductions/analysis.js';
import {
	agreedChanges,
	listArrangements,
	type Arrangement,
} from '../deductions/ships/arrangements.js';
import {changedCell, changesIn, opposite, waterAt, type Change} from '../deductions/change.js';
import {
	isEmpty,
	nothing,
	type Deduction,
	type Inference,
	type Spot,
} from '../deductions/deduction.js';
import {Segment} from '../deductions/segment.js';
import {isOpenPart} from '../deductions/ships/ship-places.js';
import type {Cell} from '../grid.js';
import type {Position} from '../position.js';
import type {Rule} from '../techniques.js';

/** What is supposed: the state of one square, or a whole ship. */
export type Guess = Change | Segment;

/** A guess, and the chain of proofs that follows from it. */
export type Trial<Supposed extends Guess = Guess> = {
	readonly guess: Supposed;
	readonly proofs: readonly Proof[];
};

/** The ships of one length, the ship of a known part, or any ship over an unknown square. */
export type Subject = {readonly length: number} | {readonly part: Cell} | {readonly over: Cell};

/** A direct deduction at one spot. */
export type DirectProof = {
	readonly kind: 'direct';
	readonly deduction: Deduction;
	readonly spot: Spot;
};
/** A guess that leads to a contradiction. */
export type Refutation = {readonly kind: 'refutation'; readonly trial: Trial};
/** A ship's places, tried one by one. A place without a trial stays possible. */
export type ShipProof = {
	readonly kind: 'ship';
	readonly subject: Subject;
	readonly trials: readonly Trial<Segment>[];
};
/** One step of reasoning. What it shows is computed from the position, by `inferenceOf`. */
export type Proof = DirectProof | Refutation | ShipProof;

/** Where a trial leads. */
export type Outcome = {
	readonly isRefuted: boolean;
	/** The proofs that did something, up to the contradiction if there is one. */
	readonly proofs: readonly Proof[];
	readonly end: Analysis;
};

/** The technique that a proof uses. */
export function ruleOf(proof: Proof): Rule {
	if (proof.kind === 'direct') return proof.deduction.rule;
	if (proof.kind === 'refutation') {
		return proof.trial.guess instanceof Segment ? 'rule-out-place' : 'suppose-square';
	}
	return 'over' in proof.subject ? 'try-covers' : 'try-places';
}

/** The places of a subject, and how many ships must lie in them. */
export function optionsOf(
	analysis: Analysis,
	subject: Subject,
): {places: Segment[]; ships: number} {
	const {remaining, places} = analysis;
	if ('over' in subject) return {places: places.through(subject.over), ships: 0};
	if ('part' in subject) {
		if (isOpenPart(analysis, subject.part)) return {places: places.through(subject.part), ships: 1};
	} else if (remaining.left[subject.length] > 0) {
		return {places: places.ofLength(subject.length), ships: remaining.left[subject.length]};
	}
	return {places: [], ships: 0};
}

/** What supposing the guess changes. */
export function changesOf(position: Position, guess: Guess): Change[] {
	return guess instanceof Segment ? guess.changes(position) : [guess];
}

/** Whether the guess is still to be settled: an unknown square, or a place where a ship fits. */
export function isOpen(analysis: Analysis, guess: Guess): boolean {
	return guess instanceof Segment
		? analysis.places.has(guess)
		: analysis.position.isUnknown(changedCell(guess));
}

/** What follows once the guess is refuted. */
export function conclusionOf(guess: Guess): Change {
	return guess instanceof Segment ? guess.exclusion : opposite(guess);
}

/** 0 for a direct deduction, 1 for one supposition, and more when suppositions nest. */
export function depthOf(proof: Proof): number {
	if (proof.kind === 'direct') return 0;
	const trials = proof.kind === 'ship' ? proof.trials : [proof.trial];
	return 1 + Math.max(0, ...trials.flatMap(({proofs}) => proofs.map(depthOf)));
}

/** Applies proofs to the position itself, skipping those from which nothing follows. */
export function replay(analysis: Analysis, proofs: readonly Proof[]): Outcome {
	const applied: Proof[] = [];
	for (const proof of proofs) {
		const inference = inferenceOf(analysis, proof);
		if (isEmpty(inference)) continue;
		applied.push(proof);
		if (inference === 'impossible' || analysis.apply(inference)) {
			return {isRefuted: true, proofs: applied, end: analysis};
		}
	}
	return {isRefuted: false, proofs: applied, end: analysis};
}

/** Replays a trial on a copy of the position. */
export function replayTrial(analysis: Analysis, {guess, proofs}: Trial): Outcome {
	const end = analysis.copy();
	if (end.apply(changesOf(end.position, guess))) return {isRefuted: true, proofs: [], end};
	return replay(end, proofs);
}

/** The trial of one of a ship's places. */
export function trialAt({trials}: ShipProof, place: Segment): Trial<Segment> {
	return trials.find(({guess}) => guess.equals(place)) ?? {guess: place, proofs: []};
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

/** The arrangements of some ships in the places that survive, if a step can show them all. */
export function survivingArrangements(
	analysis: Analysis,
	survivors: readonly Segment[],
	ships: number,
): Arrangement[] | undefined {
	// One ship's places are already shown, as the cases.
	if (ships === 1) return survivors.map(place => [place]);
	return listArrangements(analysis, survivors, ships);
}

/** What a trial of places shows. */
type ShipResult = {
	readonly changes: readonly Change[];
	/** The places that lead to no contradiction. */
	readonly survivors: readonly Segment[];
	/** The arrangements in those places that the changes rest on, unless the cases show them. */
	readonly ways: readonly Arrangement[];
};

/** What the places that survive their trials agree on, as they stand or else after their proofs. */
export function shipResult(analysis: Analysis, proof: ShipProof): ShipResult {
	const {position} = analysis;
	const {places, ships} = optionsOf(analysis, proof.subject);
	if ('over' in proof.subject) {
		const cell = proof.subject.over;
		const isClear =
			position.isUnknown(cell) &&
			places.every(place => replayTrial(analysis, trialAt(proof, place)).isRefuted);
		return {changes: isClear ? [waterAt(cell)] : nothing, survivors: [], ways: []};
	}
	const survivors: Segment[] = [];
	const ends: Position[] = [];
	for (const place of places) {
		const {isRefuted, end} = replayTrial(analysis, trialAt(proof, place));
		if (isRefuted) continue;
		survivors.push(place);
		ends.push(end.position);
	}
	const ways = ships === 0 ? [] : survivingArrangements(analysis, survivors, ships);
	if (ways?.length === 0) return {changes: nothing, survivors, ways};
	const agreed = ways && ships > 1 ? agreedChanges(position, ways) : nothing;
	if (!ways || agreed.length === 0) {
		return {changes: commonChanges(position, ends), survivors, ways: []};
	}
	return {changes: agreed, survivors, ways: survivors.length === ships ? [] : ways};
}

/** What a proof shows in this position, computed from scratch. */
export function inferenceOf(analysis: Analysis, proof: Proof): Inference {
	analysis.effort.spend(analysis.position.grid.rows);
	if (proof.kind === 'direct') return proof.deduction.infer(analysis, proof.spot);
	if (proof.kind === 'ship') return shipResult(analysis, proof).changes;
	const {guess} = proof.trial;
	if (!isOpen(analysis, guess) || !replayTrial(analysis, proof.trial).isRefuted) return nothing;
	return [conclusionOf(guess)];
}
