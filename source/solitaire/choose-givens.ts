// Chooses the hints that turn a hidden layout into a puzzle of some grade.
import type {Random} from '../common/random.js';
import {unwrap} from '../common/result.js';
import {squareAt} from '../common/square.js';
import {Analysis} from './deductions/analysis.js';
import {
	deductions,
	easyDeductions,
	lightDeductions,
	type Repertoire,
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
import {play} from './suppositions/proof.js';

/** The direct deductions that the hints of each grade are cut down to. */
const repertoires = {
	easy: easyDeductions,
	medium: lightDeductions,
	hard: deductions,
	expert: deductions,
} as const;

/** A hard puzzle loses at most so many hints that direct deductions cannot do without. */
const mostHardCuts = 2;

/** Sets puzzles on one layout. Deductions finish each of them, which proves its solution unique. */
export class Setter {
	readonly #bare: Puzzle;
	/** What a hint would say, for each square in reading order. */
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
	set(grade: Grade): Puzzle | undefined {
		const repertoire = repertoires[grade];
		const needed = this.#cut(this.#enough(repertoire), Infinity, fewer =>
			this.#yields(fewer, repertoire),
		);
		if (grade === 'medium' && this.#yields(needed, easyDeductions)) return undefined;
		if (grade === 'expert') {
			const isUnique = (fewer: readonly Given[]): boolean =>
				solve(this.#bare.withGivens(fewer), 1_000_000).status === 'unique';
			return this.#bare.withGivens(this.#cut(needed, Infinity, isUnique));
		}
		const kept =
			grade === 'hard'
				? this.#cut(needed, mostHardCuts, fewer => this.#yieldsToSupposing(fewer))
				: needed;
		if (grade === 'hard' && kept.length === needed.length) return undefined;
		return this.#bare.withGivens(this.#answers.filter(hint => kept.includes(hint)));
	}

	/** Adds a hint wherever the deductions stop, most often a ship's part, until they finish. */
	#enough(repertoire: Repertoire): Given[] {
		const hints: Given[] = [];
		for (;;) {
			const {position} = followDirect(this.#start(hints), repertoire).end;
			const open = this.#answers.filter(({square}) =>
				position.isUnknown(cellOf(square.row, square.column)),
			);
			if (open.length === 0) return hints;
			const parts = open.filter(({kind}) => kind !== 'water');
			hints.push(this.#random.pick(parts.length > 0 && this.#random.below(4) > 0 ? parts : open));
		}
	}

	/** Takes away, in random order, up to so many hints that the puzzle can do without. */
	#cut(
		hints: readonly Given[],
		most: number,
		isEnough: (hints: readonly Given[]) => boolean,
	): readonly Given[] {
		let kept = hints;
		for (const hint of this.#random.shuffled(hints)) {
			if (hints.length - kept.length >= most || this.#effort.isSpent) break;
			const fewer = kept.filter(each => each !== hint);
			if (isEnough(fewer)) kept = fewer;
		}
		return kept;
	}

	/** Whether these direct deductions finish the puzzle. */
	#yields(hints: readonly Given[], repertoire: Repertoire): boolean {
		return followDirect(this.#start(hints), repertoire).end.position.unknownCount === 0;
	}

	/** Whether it is finished with the help of suppositions that levels 1 and 2 refute. */
	#yieldsToSupposing(hints: readonly Given[]): boolean {
		const analysis = followDirect(this.#start(hints)).end;
		for (let before = Infinity; analysis.position.unknownCount < before;) {
			before = analysis.position.unknownCount;
			for (const move of refutedSquares(analysis, easyDeductions)) {
				followDirect(play(analysis, [move]).end);
			}
		}
		return analysis.position.unknownCount === 0;
	}

	/** The position with only these hints in it. */
	#start(hints: readonly Given[]): Analysis {
		const position = new Position(this.#bare);
		for (const {square, kind} of hints) position.set(cellOf(square.row, square.column), kind);
		return new Analysis(position, this.#effort);
	}
}
