// Works through a puzzle by proofs, always at the lowest level that applies, and without words.
import {Analysis} from '../deductions/analysis.js';
import {allDeductions, deductions, type DeductionList} from '../deductions/catalog.js';
import {fleetTotal} from '../deductions/lines/counts.js';
import {Effort} from '../deductions/effort.js';
import {Position} from '../position.js';
import type {Puzzle} from '../puzzle.js';
import {defaultEffort, solve, type SolveResult} from '../solver/solve.js';
import type {Contradiction, Step} from '../step.js';
import {bestSupposition} from '../suppositions/choice.js';
import {easiestProof} from '../suppositions/direct.js';
import {lengthOf} from '../suppositions/length.js';
import {narrate, reportClash} from '../suppositions/narrate.js';
import {depthOf, replay, ruleOf, type Proof} from '../suppositions/proof.js';
import {shortenByAll} from '../suppositions/shorten.js';
import {nextRefutations} from '../suppositions/split.js';
import type {Work} from './rating.js';

/** The work allowed, at some 25 million units a second, until the exact solver is asked how many solutions there are. */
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

/** A proof that was applied. Those of a split are as short as they will be shown. */
type Move = Work & {readonly proof: Proof; readonly isOfSplit: boolean};

/** The effort that a reasoner shares with its copies, and the solver's answer, which sets its limit. */
type Budget = {readonly effort: Effort; status?: SolveResult['status']};

/** A position that advances by proofs, and keeps them. */
export class Reasoner {
	readonly moves: Move[];
	readonly #analysis: Analysis;
	readonly #budget: Budget;
	#isContradicted: boolean;

	/** A copy of another, or one that starts from a puzzle's givens. */
	constructor(source: Puzzle | Reasoner) {
		if (source instanceof Reasoner) {
			this.moves = [...source.moves];
			this.#analysis = source.#analysis.copy();
			this.#budget = source.#budget;
			this.#isContradicted = source.#isContradicted;
			return;
		}
		const position = new Position(source);
		this.moves = [];
		this.#budget = {effort: new Effort(firstEffort)};
		this.#isContradicted = setUp(position) !== undefined;
		this.#analysis = new Analysis(position, this.#budget.effort);
	}

	/** The share of the squares that are unknown. */
	get unknownShare(): number {
		const {grid, unknownCount} = this.#analysis.position;
		return unknownCount / (grid.rows * grid.columns);
	}

	/** Whether every square is decided, with no contradiction so far. */
	get isSolved(): boolean {
		return !this.#isContradicted && this.#analysis.position.unknownCount === 0;
	}

	/** Whether it is solved, or has met a contradiction. */
	get isOver(): boolean {
		return this.#isContradicted || this.isSolved;
	}

	/** Whether the puzzle has several solutions. This decides only when to give up, never a step. */
	isAmbiguous(): boolean {
		const budget = this.#budget;
		budget.status ??= solve(this.#analysis.position.puzzle, defaultEffort / 5).status;
		budget.effort.limit = effortFor[budget.status];
		return budget.status === 'multiple';
	}

	/** Applies the easiest direct deduction, and says whether there was one. */
	deduce(allowed: DeductionList = deductions): boolean {
		const proof = this.#isContradicted ? undefined : easiestProof(this.#analysis, allowed);
		if (proof) this.#apply(proof, false);
		return proof !== undefined;
	}

	/** Applies direct deductions until there is none. */
	deduceAll(allowed?: DeductionList): void {
		for (let hasMore = true; hasMore;) hasMore = this.deduce(allowed);
	}

	/** Applies the best single supposition, and says whether there was one. */
	suppose(): boolean {
		const {effort, status} = this.#budget;
		let proof = bestSupposition(this.#analysis);
		if (effort.isSpent && !status && !this.isAmbiguous()) proof = bestSupposition(this.#analysis);
		if (!proof || effort.isSpent) return false;
		this.#apply(proof, false);
		return true;
	}

	/** Refutes some cases of a split, and says whether it could. It may leave every square as it was. */
	split(): boolean {
		const proofs = this.isAmbiguous() ? [] : nextRefutations(this.#analysis);
		if (proofs.length === 0 || this.#budget.effort.isSpent) return false;
		for (const proof of proofs) this.#apply(proof, true);
		return true;
	}

	/** Goes on by splits, as far as it can. */
	finishBySplits(): void {
		while (!this.isOver && this.split()) this.deduceAll(allDeductions);
	}

	/** The moves in words, and the ending if there is no further move. */
	narrate(): {steps: Step[]; ending: Ending} {
		const position = new Position(this.#analysis.position.puzzle);
		let contradiction = setUp(position);
		const analysis = new Analysis(position, new Effort(Infinity));
		const steps = this.moves.flatMap(({proof, isOfSplit}) => {
			const narration = narrate(analysis, isOfSplit ? proof : shortenByAll(analysis, proof));
			contradiction ??= narration.contradiction;
			return narration.steps;
		});
		if (contradiction) return {steps, ending: {kind: 'contradiction', contradiction}};
		if (position.unknownCount === 0) return {steps, ending: {kind: 'solved'}};
		const reason = this.#budget.status === 'multiple' ? 'several-solutions' : 'effort';
		return {steps, ending: {kind: 'stuck', reason}};
	}

	/** Applies a proof, and keeps it as a move. */
	#apply(proof: Proof, isOfSplit: boolean): void {
		const {lines} = lengthOf(this.#analysis, proof);
		this.moves.push({proof, isOfSplit, rule: ruleOf(proof), depth: depthOf(proof), lines});
		this.#isContradicted ||= replay(this.#analysis, [proof]).isRefuted;
	}
}

/** Puts the givens in. It reports counts that miss the fleet's total, or else a given that clashes. */
function setUp(position: Position): Contradiction | undefined {
	const analysis = new Analysis(position, new Effort(0));
	const spot = fleetTotal
		.spots(analysis)
		.find(each => fleetTotal.infer(analysis, each) === 'impossible');
	if (spot !== undefined) {
		return narrate(analysis, {kind: 'direct', deduction: fleetTotal, spot}).contradiction;
	}
	const clash = position.setGivens(position.puzzle.givens);
	return clash && reportClash(position, clash, 'given', ['the puzzle gives it so']);
}
