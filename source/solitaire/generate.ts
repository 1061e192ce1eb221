// Makes a puzzle with one solution and few hints, by the same deductions that explain it.
import type {Random} from '../engine/random.js';
import {fail, ok, unwrap, type Result} from '../engine/result.js';
import {squareAt, type Size} from '../engine/square.js';
import {Analysis, Effort} from './deductions/analysis.js';
import type {DirectLevel} from './deductions/deduction.js';
import {explain} from './explain.js';
import {cellOf} from './grid.js';
import {inRows, shapesOf} from './layout.js';
import {Position} from './position.js';
import {Puzzle, type Hint, type Layout} from './puzzle.js';
import {scatter} from './scatter.js';
import {followDirect} from './suppositions/direct.js';
import {refutedSquares} from './suppositions/probe.js';
import {play} from './suppositions/proof.js';

export {fleetFor} from './fleet-for.js';

export const orderGrades = ['easy', 'medium', 'hard'] as const;

/** The kind of puzzle that is wanted. */
export type Order = {
	readonly size: Size;
	readonly fleet: readonly number[];
	readonly grade: (typeof orderGrades)[number];
};

/** Layouts, and units of work, after which an order is given up. */
const mostLayouts = 2000;
const mostEffort = 400_000_000;
/** A hard puzzle loses no more hints than this, beyond those that a medium one can spare. */
const mostHardCuts = 3;

/** Chooses the hints for one hidden layout. */
class Setter {
	readonly #bare: Puzzle;
	/** What a hint would say, for each square in reading order. */
	readonly #answers: readonly Hint[];
	readonly #effort: Effort;
	readonly #random: Random;

	constructor({size, fleet}: Order, layout: Layout, effort: Effort, random: Random) {
		const rows = inRows(layout, size);
		const rowCounts = rows.map(row => row.filter(Boolean).length);
		const columnCounts = rows[0].map((_, column) => rows.filter(row => row[column]).length);
		this.#bare = unwrap(Puzzle.create({rowCounts, columnCounts, fleet, hints: []}));
		this.#answers = shapesOf(layout, size).map((kind, index) => ({
			square: squareAt(index, size),
			kind,
		}));
		this.#effort = effort;
		this.#random = random;
	}

	/** A puzzle that needs the grade's deductions and no harder ones, if this layout has one. */
	set(grade: Order['grade']): Puzzle | undefined {
		const level = grade === 'easy' ? 2 : 4;
		let hints = this.#cut(this.#enough(level), Infinity, fewer => this.#yieldsTo(fewer, level));
		if (grade === 'hard')
			hints = this.#cut(hints, mostHardCuts, fewer => this.#yieldsToSupposing(fewer));
		if (grade !== 'easy' && this.#yieldsTo(hints, grade === 'hard' ? 4 : 2)) return undefined;
		const {rowCounts, columnCounts, fleet} = this.#bare;
		const inOrder = this.#answers.filter(hint => hints.includes(hint));
		return unwrap(Puzzle.create({rowCounts, columnCounts, fleet, hints: inOrder}));
	}

	/** Adds a hint wherever the deductions stop, a ship's part if one is unknown, until they finish. */
	#enough(level: DirectLevel): Hint[] {
		const hints: Hint[] = [];
		for (;;) {
			const {position} = followDirect(this.#start(hints), level).end;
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
		hints: readonly Hint[],
		most: number,
		isEnough: (hints: readonly Hint[]) => boolean,
	): readonly Hint[] {
		let kept = hints;
		for (const hint of this.#random.shuffled(hints)) {
			if (hints.length - kept.length >= most) break;
			const fewer = kept.filter(each => each !== hint);
			if (isEnough(fewer)) kept = fewer;
		}
		return kept;
	}

	/** Whether the direct deductions up to a level finish the puzzle. */
	#yieldsTo(hints: readonly Hint[], level: DirectLevel): boolean {
		return followDirect(this.#start(hints), level).end.position.unknownCount === 0;
	}

	/** Whether it is finished with the help of suppositions that the counts alone refute. */
	#yieldsToSupposing(hints: readonly Hint[]): boolean {
		const analysis = followDirect(this.#start(hints), 4).end;
		for (let before = Infinity; analysis.position.unknownCount < before;) {
			before = analysis.position.unknownCount;
			for (const move of refutedSquares(analysis, 2)) followDirect(play(analysis, [move]).end, 4);
		}
		return analysis.position.unknownCount === 0;
	}

	/** The position with only these hints in it. */
	#start(hints: readonly Hint[]): Analysis {
		const position = new Position(this.#bare);
		for (const {square, kind} of hints) position.set(cellOf(square.row, square.column), kind);
		return new Analysis(position, this.#effort);
	}
}

/** Why the fleet cannot be hidden in the grid, where simple arithmetic shows it. */
function misfit({size, fleet}: Order): string | undefined {
	const {rows, columns} = size;
	const longest = Math.max(...fleet);
	if (longest > Math.max(rows, columns)) {
		return `A ship of length ${longest} does not fit in a ${rows}x${columns} grid.`;
	}
	const area = fleet.reduce((sum, length) => sum + 2 * (length + 1), 0);
	if (area <= (rows + 1) * (columns + 1)) return undefined;
	return `The fleet does not fit in a ${rows}x${columns} grid, since ships may not touch.`;
}

/** A puzzle of exactly the grade that was ordered, or a sentence on why there is none. */
export function generate(order: Order, random: Random): Result<Puzzle, string> {
	const {size, grade} = order;
	const blank = Puzzle.create({
		rowCounts: Array.from({length: size.rows}, () => undefined),
		columnCounts: Array.from({length: size.columns}, () => undefined),
		fleet: order.fleet,
		hints: [],
	});
	if (!blank.ok) return fail(`No puzzle can be made: ${blank.fault}.`);
	const fault = misfit(order);
	if (fault !== undefined) return fail(fault);
	const {fleet} = blank.value;
	const effort = new Effort(mostEffort);
	let misses = 0;
	let tries = 0;
	for (; tries < mostLayouts && !effort.isSpent; tries++) {
		effort.spend(fleet.length * size.rows * size.columns);
		const layout = scatter(
			size,
			misses < 100 ? fleet : random.shuffled(fleet),
			Math.min(1, misses / 200) * random.fraction(),
			random,
		);
		if (!layout) misses++;
		const puzzle = layout && new Setter(order, layout, effort, random).set(grade);
		if (!puzzle) continue;
		const explanation = explain(puzzle);
		if (explanation.ending.kind === 'solved' && explanation.grade === grade) return ok(puzzle);
	}
	const grid = `${size.rows}x${size.columns} grid`;
	return fail(
		misses === tries
			? `No way was found to fit the fleet in a ${grid}. Try fewer ships, or a larger grid.`
			: `No ${grade} puzzle was found for this fleet in a ${grid}. Try another grade, size or fleet.`,
	);
}
