// Works through a puzzle one step at a time, always by the easiest deduction that applies.
import {Analysis} from './deductions/analysis.js';
import {fleetTotal} from './deductions/counts.js';
import {Effort} from './deductions/effort.js';
import {Position} from './position.js';
import type {Puzzle} from './puzzle.js';
import {defaultEffort, solve, type SolveResult} from './solver/solve.js';
import type {Contradiction, Step} from './step.js';
import {bestSupposition} from './suppositions/choice.js';
import {easiestMove} from './suppositions/direct.js';
import {reportClash, tell} from './suppositions/narrate.js';
import {nestedSupposition} from './suppositions/nested.js';
import {polish} from './suppositions/polish.js';
import type {Move} from './suppositions/proof.js';

/** The work allowed until the exact solver is asked how many solutions there are. */
const firstEffort = 25_000_000;
/** The work allowed in all, by its answer. With several solutions the steps cannot finish. */
const effortFor: Readonly<Record<SolveResult['status'], number>> = {
	unique: 500_000_000,
	none: 100_000_000,
	undecided: 100_000_000,
	multiple: firstEffort,
};

/** Why there is no next step. */
export type Ending =
	| {readonly kind: 'solved'}
	| {readonly kind: 'contradiction'; readonly contradiction: Contradiction}
	| {readonly kind: 'stuck'; readonly reason: 'several-solutions' | 'effort'};

/** A position that advances by explained steps. */
export class Reasoner {
	readonly #analysis: Analysis;
	#contradiction: Contradiction | undefined;
	/** Not asked for until it matters. It decides only when to give up: no step rests on it. */
	#status: SolveResult['status'] | undefined;

	/** Starts from the puzzle's givens. */
	constructor(puzzle: Puzzle) {
		const position = new Position(puzzle);
		this.#contradiction = checkTotals(position) ?? setGivens(position);
		this.#analysis = new Analysis(position, new Effort(firstEffort));
	}

	/** Takes the next step, or says why there is none. */
	next(): {readonly kind: 'step'; readonly step: Step} | Ending {
		if (this.#contradiction) return {kind: 'contradiction', contradiction: this.#contradiction};
		const direct = easiestMove(this.#analysis);
		if (!direct && this.#analysis.position.unknownCount === 0) return {kind: 'solved'};
		const move = direct ?? this.#suppose();
		const {step, contradiction} = move ? tell(this.#analysis, move) : {};
		this.#contradiction = contradiction;
		if (step) return {kind: 'step', step};
		if (contradiction) return {kind: 'contradiction', contradiction};
		return {kind: 'stuck', reason: this.#status === 'multiple' ? 'several-solutions' : 'effort'};
	}

	/** A move of level 5, or else of level 6. One whose search was cut short is not used. */
	#suppose(): Move | undefined {
		const analysis = this.#analysis;
		const {effort, position} = analysis;
		let move = bestSupposition(analysis);
		if ((!move || effort.isSpent) && !this.#status) {
			const wasCutShort = effort.isSpent;
			this.#status = solve(position.puzzle, defaultEffort / 5).status;
			effort.limit = effortFor[this.#status];
			if (wasCutShort) move = bestSupposition(analysis);
		}
		if (this.#status !== 'multiple') move ??= nestedSupposition(analysis);
		return move && !effort.isSpent ? polish(analysis, move) : undefined;
	}
}

/** Counts that do not add up to the fleet, which a person would check before anything else. */
function checkTotals(position: Position): Contradiction | undefined {
	const analysis = new Analysis(position, new Effort(0));
	const spot = fleetTotal
		.spots(analysis)
		.find(each => fleetTotal.infer(analysis, each) === 'impossible');
	if (spot === undefined) return undefined;
	return tell(analysis, {kind: 'direct', deduction: fleetTotal, spot}).contradiction;
}

/** Puts the givens in, and reports the first that clashes. */
function setGivens(position: Position): Contradiction | undefined {
	const clash = position.setGivens(position.puzzle.givens);
	return clash && reportClash(position, clash, 'given', 'the puzzle gives it so');
}
