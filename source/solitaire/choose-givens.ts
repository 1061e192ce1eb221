// Chooses the givens that turn a hidden layout into a puzzle of some grade.
import type {Random} from '../common/random.js';
import {unwrap} from '../common/result.js';
import {squareAt} from '../common/square.js';
import {Analysis} from './deductions/analysis.js';
import {
	deductions,
	easyDeductions,
	lightDeductions,
	type DeductionList,
} from './deductions/catalog.js';
import type {Effort} from './deductions/effort.js';
import {cellOf} from './grid.js';
import {inRows, shapesOf} from './layout.js';
import {Position} from './position.js';
import {Puzzle, type Given, type Layout} from './puzzle.js';
import {solve} from './solver/solve.js';
import type {Grade} from './step.js';
import {followDirect} from './suppositions/direct.js';
import {refutedSquares} from './suppositions/probe.js';
import {replay} from './suppositions/proof.js';

/** The direct deductions that the givens of each grade are cut down to. */
const deductionsByGrade = {
	easy: easyDeductions,
	medium: lightDeductions,
	hard: deductions,
	expert: deductions,
} as const;

/** A hard puzzle loses at most so many givens that direct deductions cannot do without. */
const mostHardCuts = 2;

/** Sets puzzles on one layout. Deductions finish each of them, which proves its solution unique. */
export class GivenChooser {
	readonly #bare: Puzzle;
	/** What a given would say, for each square in reading order. */
	readonly #answers: readonly Given[];
	readonly #effort: Effort;
	readonly #random: Random;

	/** `blank` gives the size and the fleet. */
	constructor(blank: Puzzle, layout: Layout, effort: Effort, random: Random) {
		const rows = inRows(layout, blank);
		const rowCounts = rows.map(row => row.filter(Boolean).length);
		const columnCounts = rows[0].map((_, column) => rows.filter(row => row[column]).length);
		this.#bare = unwrap(Puzzle.create({rowCounts, columnCounts, fleet: blank.fleet, givens: []}));
		this.#answers = shapesOf(layout, blank).map((kind, index) => ({
			square: squareAt(index, blank),
			kind,
		}));
		this.#effort = effort;
		this.#random = random;
	}

	/** A puzzle that needs the grade's deductions and no harder ones, if this layout gives one. */
	choose(grade: Grade): Puzzle | undefined {
		const allowed = deductionsByGrade[grade];
		const needed = this.#removeSpare(this.#addUntilSolved(allowed), Infinity, fewer =>
			this.#isSolvedBy(fewer, allowed),
		);
		if (grade === 'medium' && this.#isSolvedBy(needed, easyDeductions)) return undefined;
		if (grade === 'expert') {
			const isUnique = (fewer: readonly Given[]): boolean =>
				solve(this.#bare.withGivens(fewer), 1_000_000).status === 'unique';
			return this.#bare.withGivens(this.#removeSpare(needed, Infinity, isUnique));
		}
		const kept =
			grade === 'hard'
				? this.#removeSpare(needed, mostHardCuts, fewer => this.#isSolvedBySupposing(fewer))
				: needed;
		if (grade === 'hard' && kept.length === needed.length) return undefined;
		return this.#bare.withGivens(this.#answers.filter(given => kept.includes(given)));
	}

	/** Adds a given wherever the deductions stop, most often a ship's part, until they finish. */
	#addUntilSolved(allowed: DeductionList): Given[] {
		const givens: Given[] = [];
		for (;;) {
			const {position} = followDirect(this.#start(givens), allowed).end;
			const open = this.#answers.filter(({square}) =>
				position.isUnknown(cellOf(square.row, square.column)),
			);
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
			const fewer = kept.filter(each => each !== given);
			if (isEnough(fewer)) kept = fewer;
		}
		return kept;
	}

	/** Whether these direct deductions finish the puzzle. */
	#isSolvedBy(givens: readonly Given[], allowed: DeductionList): boolean {
		return followDirect(this.#start(givens), allowed).end.position.unknownCount === 0;
	}

	/** Whether it is finished with the help of suppositions that levels 1 and 2 refute. */
	#isSolvedBySupposing(givens: readonly Given[]): boolean {
		const analysis = followDirect(this.#start(givens)).end;
		for (let before = Infinity; analysis.position.unknownCount < before;) {
			before = analysis.position.unknownCount;
			for (const proof of refutedSquares(analysis, easyDeductions)) {
				followDirect(replay(analysis, [proof]).end);
			}
		}
		return analysis.position.unknownCount === 0;
	}

	/** The position with only these givens in it. */
	#start(givens: readonly Given[]): Analysis {
		const position = new Position(this.#bare);
		for (const {square, kind} of givens) position.set(cellOf(square.row, square.column), kind);
		return new Analysis(position, this.#effort);
	}
}
