// Works through a puzzle one step at a time, always at the lowest level that applies.
import {Analysis} from '../deductions/analysis.js';
import {fleetTotal} from '../deductions/counts.js';
import {Effort} from '../deductions/effort.js';
import {Position} from '../position.js';
import type {Puzzle} from '../puzzle.js';
import {defaultEffort, solve, type SolveResult} from '../solver/solve.js';
import type {Contradiction, Step} from '../step.js';
import {bestSupposition} from '../suppositions/choice.js';
import {easiestProof} from '../suppositions/direct.js';
import {reportClash, narrate} from '../suppositions/narrate.js';
import {nestedSupposition} from '../suppositions/nested.js';
import type {Proof} from '../suppositions/proof.js';

/** The work allowed until the exact solver is asked how many solutions there are. */
const firstEffort = 25_000_000;
/** The total work allowed, by the solver's answer. With several solutions the steps cannot finish. */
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
	/** The exact solver's answer, computed lazily. It decides only when to give up, never a step. */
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
		const direct = easiestProof(this.#analysis);
		if (!direct && this.#analysis.position.unknownCount === 0) return {kind: 'solved'};
		const proof = direct ?? this.#suppose();
		const {step, contradiction} = proof ? narrate(this.#analysis, proof) : {};
		this.#contradiction = contradiction;
		if (step) return {kind: 'step', step};
		if (contradiction) return {kind: 'contradiction', contradiction};
		return {kind: 'stuck', reason: this.#status === 'multiple' ? 'several-solutions' : 'effort'};
	}

	/** A proof of level 5, or else of level 6. One whose search was cut short is not used. */
	#suppose(): Proof | undefined {
		const analysis = this.#analysis;
		const {effort, position} = analysis;
		let proof = bestSupposition(analysis);
		if ((!proof || effort.isSpent) && !this.#status) {
			const wasCutShort = effort.isSpent;
			this.#status = solve(position.puzzle, defaultEffort / 5).status;
			effort.limit = effortFor[this.#status];
			if (wasCutShort) proof = bestSupposition(analysis);
		}
		if (this.#status !== 'multiple') proof ??= nestedSupposition(analysis);
		return effort.isSpent ? undefined : proof;
	}
}

/** Reports counts that do not add up to the fleet, which a person would check first. */
function checkTotals(position: Position): Contradiction | undefined {
	const analysis = new Analysis(position, new Effort(0));
	const spot = fleetTotal
		.spots(analysis)
		.find(each => fleetTotal.infer(analysis, each) === 'impossible');
	if (spot === undefined) return undefined;
	return narrate(analysis, {kind: 'direct', deduction: fleetTotal, spot}).contradiction;
}

/** Puts the givens in, and reports the first that clashes. */
function setGivens(position: Position): Contradiction | undefined {
	const clash = position.setGivens(position.puzzle.givens);
	return clash && reportClash(position, clash, 'given', ['the puzzle gives it so']);
}
