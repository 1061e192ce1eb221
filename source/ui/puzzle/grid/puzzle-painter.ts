// Gives each square and count of a puzzle its role, from the marks, the trials and the highlights.
import {indexOf, type Square} from '../../../common/square.js';
import {countText} from '../../../solitaire/formats/own/writer.js';
import type {Attempt} from '../../../solitaire/play/attempt.js';
import type {Highlights} from '../../../solitaire/play/message.js';
import {
	isTouching,
	lineStatus,
	shapeAt,
	squaresOfLine,
	type LineKind,
} from '../../../solitaire/play/progress.js';
import {supposedBy} from '../../../solitaire/play/trials.js';
import {joinsOf, type Joins} from '../../components/grid/hull.js';
import type {Tile} from '../../components/grid/tile.js';
import type {Theme} from '../../components/theme.js';
import type {Room} from '../../components/use-room.js';
import {puzzleTile, type Role} from './puzzle-tile.js';

/** Some squares, as the lines whose labels point at them, and those squares that need a sign of their own. */
type Pointers = Readonly<Record<LineKind, readonly number[]>> & {readonly rest: readonly Square[]};

/** The attempt that a reason is about: with the obvious and the supposed marks. */
export function shownAttempt(attempt: Attempt, {obvious = [], supposed = []}: Highlights): Attempt {
	return attempt.mark([...obvious, ...supposed]);
}

/** Whole lines are pointed at by their labels alone. Squares within one line light its label too. */
function pointersTo(squares: readonly Square[], attempt: Attempt): Pointers {
	const {puzzle} = attempt;
	const indexes = new Set(squares.map(square => indexOf(square, puzzle)));
	const touched = (['row', 'column'] as const).map(kind => ({
		kind,
		lines: [...new Set(squares.map(square => square[kind]))],
	}));
	const [rows, columns] = touched.map(({kind, lines}) =>
		lines.filter(line =>
			squaresOfLine(attempt, kind, line).every(square => indexes.has(indexOf(square, puzzle))),
		),
	);
	const rest = squares.filter(({row, column}) => !rows.includes(row) && !columns.includes(column));
	const [onlyRow, onlyColumn] = touched.map(({lines}) => (lines.length === 1 ? lines : undefined));
	return {row: onlyRow ?? rows, column: onlyColumn ?? columns, rest};
}

/** Where a part's hull goes on, if its shape is known. A middle whose direction is open goes every way. */
function joinsAt(attempt: Attempt, square: Square): Joins | undefined {
	const shape = shapeAt(attempt, square);
	if (shape === 'ship') return undefined;
	if (shape !== 'middle') {
		return {
			up: shape === 'bottom',
			down: shape === 'top',
			left: shape === 'right',
			right: shape === 'left',
		};
	}
	const ship = joinsOf(square, next => attempt.stateAt(next) === 'ship');
	const water = joinsOf(square, next => attempt.stateAt(next) === 'water');
	const isAcross = ship.left || ship.right || water.up || water.down;
	const isDown = ship.up || ship.down || water.left || water.right;
	const [down, across] = isAcross === isDown ? [true, true] : [isDown, isAcross];
	return {up: down, down, left: across, right: across};
}

/** Draws an attempt with its trials and its highlights. */
export class PuzzlePainter {
	/** What the counts are compared with. */
	readonly #shown: Attempt;
	/** The same, with what the hint decides in the blank squares. */
	readonly #drawn: Attempt;
	readonly #theme: Theme;
	readonly #basis: Pointers;
	readonly #clash: Pointers;
	readonly #dotted: ReadonlySet<number>;
	readonly #roles = new Map<number, Role>();
	readonly #depths = new Map<number, number>();

	constructor(attempt: Attempt, highlights: Highlights, theme: Theme) {
		const {obvious = [], supposed = [], decided = [], wrong = [], run = []} = highlights;
		const {puzzle, trials} = attempt;
		this.#shown = shownAttempt(attempt, highlights);
		this.#drawn = this.#shown.mark(
			decided.filter(({square}) => this.#shown.stateAt(square) === 'unknown'),
		);
		this.#theme = theme;
		this.#basis = pointersTo(highlights.basis ?? [], attempt);
		this.#clash = pointersTo(highlights.clash ?? [], attempt);
		this.#dotted = new Set(this.#basis.rest.map(square => indexOf(square, puzzle)));
		for (const [index, mark] of trials.at(0)?.before.entries() ?? []) {
			if (mark !== attempt.marks[index]) this.#roles.set(index, 'supposed');
		}
		for (const [index, trial] of trials.entries()) {
			for (const {square} of supposedBy(trial, attempt))
				this.#depths.set(indexOf(square, puzzle), index + 1);
		}
		const marked = decided.filter(({square, state}) => attempt.stateAt(square) === state);
		// A square takes the last role that has it.
		const layers = {obvious, supposed, decided, marked, clash: this.#clash.rest, wrong, run};
		for (const role of Object.keys(layers) as (keyof typeof layers)[]) {
			for (const item of layers[role])
				this.#roles.set(indexOf('square' in item ? item.square : item, puzzle), role);
		}
	}

	/** One square, at a size. */
	tileAt(square: Square, size: Room): Tile {
		const attempt = this.#drawn;
		const index = indexOf(square, attempt.puzzle);
		const role = this.#roleAt(square, index);
		return puzzleTile(
			{
				shape: shapeAt(attempt, square),
				joins: attempt.stateAt(square) === 'ship' ? joinsAt(attempt, square) : undefined,
				role,
				isTinted: (square.row + square.column) % 2 === 1,
				depth: role === 'supposed' ? this.#depths.get(index) : undefined,
				isBasis: this.#dotted.has(index),
			},
			size,
			this.#theme,
		);
	}

	/** Whether a hint points at the line. */
	isLit(kind: LineKind, index: number): boolean {
		return this.#basis[kind].includes(index) || this.#clash[kind].includes(index);
	}

	/** A line's count: faint when it is met, and with `!` when it cannot be. */
	countOf(kind: LineKind, index: number): string {
		const {paint, style, hasColour} = this.#theme;
		const count = countText(this.#shown.puzzle[`${kind}Counts`][index]);
		const status = lineStatus(this.#shown, kind, index);
		const isClash = this.#clash[kind].includes(index) && this.#clash.rest.length === 0;
		if (status === 'broken' || isClash) return paint.bad(`${count}!`);
		if (this.isLit(kind, index))
			return (hasColour ? paint.accent : style({paper: 'accent'}))(count);
		return paint[status === 'met' ? 'faint' : 'strong'](count);
	}

	/** Parts that touch are shown as such, unless they are wrong or in the run. */
	#roleAt(square: Square, index: number): Role {
		const role = this.#roles.get(index) ?? (this.#drawn.isGiven(square) ? 'given' : 'own');
		return role !== 'wrong' && role !== 'run' && isTouching(this.#shown, square) ? 'clash' : role;
	}
}
