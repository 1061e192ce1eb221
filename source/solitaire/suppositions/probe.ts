// Level 5: suppositions that are followed by direct deductions alone (failed-literal probing).
import type {Analysis} from '../deductions/analysis.js';
import {agreedChanges} from '../deductions/ships/arrangements.js';
import {deductions, type DeductionList} from '../deductions/catalog.js';
import {shipAt, waterAt, type Change} from '../deductions/change.js';
import type {Segment} from '../deductions/segment.js';
import type {Cell} from '../grid.js';
import type {Position} from '../position.js';
import {followDirect} from './direct.js';
import {changesOf, commonChanges, optionsOf, survivingArrangements} from './proof.js';
import type {Guess, Outcome, ShipProof, Refutation, Subject} from './proof.js';

/** Supposes the guess on a copy of the position, and follows it. */
export function probe(
	analysis: Analysis,
	guess: Guess,
	allowed: DeductionList = deductions,
): Outcome {
	const end = analysis.copy();
	if (end.apply(changesOf(end.position, guess))) return {isRefuted: true, proofs: [], end};
	return followDirect(end, allowed);
}

/**
 * Each state of a square that these deductions refute. The caller may change the
 * position between them, but must then start again to be sure of having seen them all.
 * `earlier` keeps where each guess led. A later search of the same position, by more deductions,
 * goes on from there, and leaves out the guesses that are already refuted.
 */
export function* refutedSquares(
	analysis: Analysis,
	allowed: DeductionList,
	earlier?: Map<Change, Outcome>,
): Generator<Refutation> {
	const {position, effort} = analysis;
	const {grid} = position;
	// What follows from a guess that was not refuted cannot be refuted either.
	const safeShips = grid.zeros();
	const safeWater = grid.zeros();
	for (const isShip of [true, false]) {
		const safe = isShip ? safeShips : safeWater;
		for (const line of grid.rowLines) {
			for (let offset = 0; offset < grid.columns && !effort.isSpent; offset++) {
				if (((position.unknown(line) & ~safe[line]) >> offset) % 2 === 0) continue;
				const guess = (isShip ? shipAt : waterAt)(grid.cellAt(line, offset));
				const start = earlier?.get(guess);
				if (start?.isRefuted) continue;
				const outcome = start ? followDirect(start.end, allowed) : probe(analysis, guess, allowed);
				const {isRefuted, end} = outcome;
				const proofs = start ? [...start.proofs, ...outcome.proofs] : outcome.proofs;
				earlier?.set(guess, {isRefuted, proofs, end});
				if (isRefuted) yield {kind: 'refutation', trial: {guess, proofs}};
				for (const row of isRefuted ? [] : grid.rowLines) {
					safeShips[row] |= end.position.ships(row);
					safeWater[row] |= ~end.position.open(row);
				}
			}
		}
	}
}

/** A trial of places that decides something. */
type ShipFinding = {
	readonly proof: ShipProof;
	/** The changes that it may be trimmed to show: any one of these lists. */
	readonly goals: readonly (readonly Change[])[];
};

/** Thousands are kept at once, so each keeps only the position where it ends. */
type PlaceOutcome = Omit<Outcome, 'end'> & {readonly end: Position};

/** Supposes whole ships in one position, each place at most once. */
class PlaceProbes {
	readonly #analysis: Analysis;
	readonly #outcomes = new Map<number, PlaceOutcome>();

	constructor(analysis: Analysis) {
		this.#analysis = analysis;
	}

	/** What the places of some ships agree on, once those that fail are left out. */
	tryPlaces(subject: Subject): ShipFinding | undefined {
		const analysis = this.#analysis;
		const {places, ships} = optionsOf(analysis, subject);
		if (ships === 0) return undefined;
		const survivors = places.filter(place => !this.#at(place).isRefuted);
		const refuted = places
			.filter(place => this.#at(place).isRefuted)
			.sort((one, other) => this.#at(one).proofs.length - this.#at(other).proofs.length);
		let ways = survivingArrangements(analysis, survivors, ships);
		// If too few places survive, the hardest to refute is kept, and fails in later steps.
		while (ways?.length === 0) {
			const kept = refuted.pop();
			if (!kept) return undefined;
			survivors.push(kept);
			ways = survivingArrangements(analysis, survivors, ships);
		}
		const agreed = ways ? agreedChanges(analysis.position, ways) : [];
		if (agreed.length > 0) return {proof: this.#proof(subject, refuted), goals: [agreed]};
		const outcomes = survivors.map(place => this.#at(place));
		if (outcomes.some(({isRefuted}) => isRefuted)) return undefined;
		const common = commonChanges(
			analysis.position,
			outcomes.map(({end}) => end),
		);
		if (common.length === 0) return undefined;
		return {proof: this.#proof(subject, places), goals: common.map(change => [change])};
	}

	/** That a square is water, if every place over it fails. */
	tryCovering(over: Cell): ShipFinding | undefined {
		const places = this.#analysis.places.through(over);
		if (!places.every(place => this.#at(place).isRefuted)) return undefined;
		return {proof: this.#proof({over}, places), goals: [[waterAt(over)]]};
	}

	/** The proof that tries these places. */
	#proof(subject: Subject, places: readonly Segment[]): ShipProof {
		const trials = places.map(guess => ({guess, proofs: this.#at(guess).proofs}));
		return {kind: 'ship', subject, trials};
	}

	/** Where a ship in this place leads. */
	#at(place: Segment): PlaceOutcome {
		const key = place.exclusion;
		const known = this.#outcomes.get(key);
		if (known) return known;
		const {isRefuted, proofs, end} = probe(this.#analysis, place);
		const outcome = {isRefuted, proofs, end: end.position};
		this.#outcomes.set(key, outcome);
		return outcome;
	}
}

/**
 * Each trial of up to so many places that decides something: first for the ships that must lie
 * somewhere, fewest places first, and then for each unknown square. The position must not change.
 */
export function* shipFindings(analysis: Analysis, mostPlaces: number): Generator<ShipFinding> {
	const {position, remaining, places, effort} = analysis;
	const probes = new PlaceProbes(analysis);
	const subjects = [
		...remaining.lengths.map(length => ({length})),
		...remaining.openRuns.map(part => ({part})),
	]
		.map(subject => ({subject, count: optionsOf(analysis, subject).places.length}))
		.sort((one, other) => one.count - other.count);
	for (const {subject, count} of subjects) {
		const finding = count > mostPlaces || effort.isSpent ? undefined : probes.tryPlaces(subject);
		if (finding) yield finding;
	}
	for (const cell of position.unknownCells()) {
		if (effort.isSpent || places.through(cell).length > mostPlaces) continue;
		const finding = probes.tryCovering(cell);
		if (finding) yield finding;
	}
}
