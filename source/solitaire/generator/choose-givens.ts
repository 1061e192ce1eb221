// Chooses the givens that turn a hidden layout into a puzzle of some grade.
import type {Random} from '../../common/random.js';
import {unwrap} from '../../common/result.js';
import {indexOf, squareAt, type Square} from '../../common/square.js';
import {Analysis} from '../deductions/analysis.js';
import {
	deductions,
	easyDeductions,
	lightDeductions,
	quickDeductions,
	type DeductionList,
} from '../deductions/catalog.js';
import type {Effort} from '../deductions/effort.js';
import {cellOf} from '../grid.js';
import {countsOf, shapesOf} from '../layout.js';
import {Position} from '../position.js';
import {Puzzle, type Given, type Layout} from '../puzzle.js';
import {solve, type SolveResult} from '../solver/solve.js';
import type {Grade} from '../step.js';
import {followDirect} from '../suppositions/direct.js';
import {refutedSquares} from '../suppositions/probe.js';
import {replay} from '../suppositions/proof.js';

/** How the givens of one grade are chosen. */
type Recipe = {
	/** The direct deductions that the givens are first cut down to. */
	readonly direct: DeductionList;
	/** How many more givens may then go, and the deductions that must refute the suppositions. */
	readonly supposing?: {readonly mostRemoved: number; readonly refuting: DeductionList};
};

const recipes: Readonly<Record<Grade, Recipe>> = {
	easy: {direct: easyDeductions},
	medium: {direct: lightDeductions},
	hard: {direct: deductions, supposing: {mostRemoved: 1, refuting: quickDeductions}},
	expert: {direct: deductions, supposing: {mostRemoved: 4, refuting: lightDeductions}},
};

/** The exact solver's steps for a quick look for a second solution, and their cost in effort. */
const solverSteps = 100_000;
const solverEffort = 10_000;

/** Whether the grade's puzzles need a supposition. */
export function needsSupposition(grade: Grade): boolean {
	return recipes[grade].supposing !== undefined;
}

/** Whether the deductions have left a square undecided. */
function isUnknown({position}: Analysis, {row, column}: Square): boolean {
	return position.isUnknown(cellOf(row, column));
}

/** Chooses givens for one layout. Deductions finish each result, which proves its solution unique. */
export class GivenChooser {
	readonly #bare: Puzzle;
	/** What a given would say, for each square in reading order. */
	readonly #answers: readonly Given[];
	readonly #pinned: readonly Given[];
	readonly #effort: Effort;
	readonly #random: Random;
	readonly #onWork: () => void;

	/** `blank` gives the size, the fleet and any givens that must stay. `onWork` is called often, for progress. */
	constructor(blank: Puzzle, layout: Layout, effort: Effort, random: Random, onWork: () => void) {
		this.#bare = unwrap(
			Puzzle.create({...countsOf(layout, blank), fleet: blank.fleet, givens: []}),
		);
		this.#answers = shapesOf(layout, blank).map((kind, index) => ({
			square: squareAt(index, blank),
			kind,
		}));
		this.#pinned = blank.givens.map(({square}) => this.#answers[indexOf(square, blank)]);
		this.#effort = effort;
		this.#random = random;
		this.#onWork = onWork;
	}

	/** A puzzle that is likely to have the grade, if this layout gives one. */
	choose(grade: Grade): Puzzle | undefined {
		const {direct, supposing} = recipes[grade];
		const needed = this.#removeSpare(this.#addUntilSolved(direct), Infinity, fewer =>
			this.#isSolvedBy(fewer, direct),
		);
		if (grade === 'medium' && this.#isSolvedBy(needed, easyDeductions)) return undefined;
		if (!supposing) return this.#puzzleWith(needed);
		const kept = this.#removeSpare(needed, supposing.mostRemoved, fewer =>
			this.#isSolvedBySupposing(fewer, supposing.refuting),
		);
		return kept.length === needed.length ? undefined : this.#puzzleWith(kept);
	}

	/** A puzzle that needs all its givens to have one solution. Its grade may be any. */
	chooseFewest(): Puzzle {
		const givens = this.#addUntilSolved(quickDeductions);
		return this.#puzzleWith(
			this.#removeSpare(givens, Infinity, fewer => this.#statusWith(fewer) === 'unique'),
		);
	}

	/** The puzzle with one more given, at random. */
	addSpare(puzzle: Puzzle): Puzzle {
		return this.#puzzleWith([...puzzle.givens, this.#random.pick(this.#answers)]);
	}

	/** The puzzle with these givens, in reading order. */
	#puzzleWith(givens: readonly Given[]): Puzzle {
		return this.#bare.withGivens(this.#answers.filter(given => givens.includes(given)));
	}

	/** Adds a given wherever the deductions stop, most often a ship's part, until they finish. */
	#addUntilSolved(allowed: DeductionList): Given[] {
		const givens = [...this.#pinned];
		for (;;) {
			const analysis = followDirect(this.#start(givens), allowed).end;
			const open = this.#answers.filter(({square}) => isUnknown(analysis, square));
			if (open.length === 0) return givens;
			const parts = open.filter(({kind}) => kind !== 'water');
			givens.push(this.#random.pick(parts.length > 0 && this.#random.below(4) > 0 ? parts : open));
		}
	}

	/** Takes away, in random order, up to so many givens that the puzzle can do without. */
	#removeSpare(
		givens: readonly Given[],
		most: number,
		isEnough: (givens: readonly Given[]) => boolean,
	): readonly Given[] {
		let kept = givens;
		for (const given of this.#random.shuffled(givens)) {
			if (givens.length - kept.length >= most || this.#effort.isSpent) break;
			if (this.#pinned.includes(given)) continue;
			this.#onWork();
			const fewer = kept.filter(each => each !== given);
			if (isEnough(fewer)) kept = fewer;
		}
		return kept;
	}

	/** Whether these direct deductions finish the puzzle. */
	#isSolvedBy(givens: readonly Given[], allowed: DeductionList): boolean {
		return followDirect(this.#start(givens), allowed).end.position.unknownCount === 0;
	}

	/** Whether it is finished with the help of suppositions that these deductions refute. */
	#isSolvedBySupposing(givens: readonly Given[], refuting: DeductionList): boolean {
		// Most failures are puzzles with a second solution, which the exact solver finds far sooner.
		const status = this.#statusWith(givens);
		if (status === 'multiple') return false;
		const analysis = followDirect(this.#start(givens)).end;
		if (status === 'undecided') {
			// On a large grid the solver decides quickly only once the deductions have narrowed it.
			const known = this.#answers.filter(({square}) => !isUnknown(analysis, square));
			const plain = known.map(
				({square, kind}) => ({square, kind: kind === 'water' ? kind : 'ship'}) as const,
			);
			if (this.#statusWith([...givens, ...plain]) !== 'unique') return false;
		}
		for (let before = Infinity; analysis.position.unknownCount < before;) {
			before = analysis.position.unknownCount;
			for (const proof of refutedSquares(analysis, refuting)) {
				followDirect(replay(analysis, [proof]).end);
			}
		}
		return analysis.position.unknownCount === 0;
	}

	/** How many solutions the puzzle has with these givens, as far as a quick search tells. */
	#statusWith(givens: readonly Given[]): SolveResult['status'] {
		this.#effort.spend(solverEffort);
		return solve(this.#bare.withGivens(givens), solverSteps).status;
	}

	/** The position with only these givens in it. */
	#start(givens: readonly Given[]): Analysis {
		const position = new Position(this.#bare);
		position.setGivens(givens);
		return new Analysis(position, this.#effort);
	}
}
