// A player's marks on a puzzle, with every move that can be undone or redone, and the open trials.
import {fail, ok, type Result} from '../../common/result.js';
import {indexOf, isInside, squareAt, type Square} from '../../common/square.js';
import type {Puzzle, SquareState} from '../puzzle.js';

export const markStates = ['unknown', 'water', 'ship'] as const;
export type MarkState = (typeof markStates)[number];

/** What the player has put in each square, in reading order. A mark on a given square is ignored. */
export type Marks = readonly MarkState[];

/** A square, and what the player puts in it. */
export type Marking = {readonly square: Square; readonly state: MarkState};

/** The moves that start a trial, keep or reject the innermost one, and clear all marks and trials. */
export const commands = ['try', 'keep', 'reject', 'restart'] as const;
type Command = (typeof commands)[number];

/** What one key or one drag did. */
export type Move = readonly Marking[] | Command;

/** Marks that are made on a supposition, and are later kept or rejected together. */
export type Trial = {
	/** The marks that rejecting it goes back to. */
	readonly before: Marks;
	/** The squares of its first move that made a mark. */
	readonly supposed: readonly Square[];
};

/** The part of an attempt that is saved. The last `undone` moves can be redone. */
export type History = {
	readonly moves: readonly Move[];
	readonly undone: number;
	/** From a save of version 1 or 2. It is a trial that is open before the first move. */
	readonly checkpoint?: Marks | undefined;
};

/** The squares that a move changed, each with its previous state, and the trials before and after it. */
type Effect = {
	readonly changes: readonly (Marking & {readonly before: MarkState})[];
	readonly trialsBefore: readonly Trial[];
	readonly trials: readonly Trial[];
};

/** So that one digit shows the depth. */
export const deepestTrial = 9;

/** Whether no mark has changed since the trial began. */
function isEmpty({before}: Trial, marks: Marks): boolean {
	return before.every((mark, index) => mark === marks[index]);
}

/** Whether a mark has been made since the trial began. Taking one off supposes nothing. */
function hasNewMark({before}: Trial, marks: Marks): boolean {
	return marks.some((mark, index) => mark !== 'unknown' && mark !== before[index]);
}

/** What a move does to these marks and trials, or `undefined` if it is a command that cannot be used. */
function effectOf(
	move: Move,
	puzzle: Puzzle,
	marks: Marks,
	trials: readonly Trial[],
): Effect | undefined {
	const trial = trials.at(-1);
	const outer = trials.slice(0, -1);

	/** The effect of making these marks, with these trials open afterwards. */
	function effect(markings: readonly Marking[], after: readonly Trial[]): Effect {
		const changes = markings
			.map(marking => ({...marking, before: marks[indexOf(marking.square, puzzle)]}))
			.filter(({state, before}) => state !== before);
		return {changes, trialsBefore: trials, trials: after};
	}

	/** Every square, with its state in these marks. */
	function markingsOf(target: Marks): Marking[] {
		return target.map((state, index) => ({square: squareAt(index, puzzle), state}));
	}

	switch (move) {
		case 'try':
			if (trials.length === deepestTrial || (trial && isEmpty(trial, marks))) return undefined;
			return effect([], [...trials, {before: [...marks], supposed: []}]);
		case 'keep':
			return trial && effect([], outer);
		case 'reject':
			return trial && effect(markingsOf(trial.before), outer);
		case 'restart':
			if (!trial && marks.every(mark => mark === 'unknown')) return undefined;
			return effect(markingsOf(marks.map(() => 'unknown')), []);
		default:
			if (!trial || hasNewMark(trial, marks)) return effect(move, trials);
			return effect(move, [...outer, {...trial, supposed: move.map(({square}) => square)}]);
	}
}

/** Immutable: each move returns a new attempt, or the same one if nothing would change. */
export class Attempt implements History {
	readonly moves: readonly Move[];
	readonly undone: number;
	readonly checkpoint: Marks | undefined;

	private constructor(
		readonly puzzle: Puzzle,
		readonly givens: readonly SquareState[],
		readonly marks: Marks,
		/** The open trials, outermost first. */
		readonly trials: readonly Trial[],
		/** One for each move. */
		private readonly effects: readonly Effect[],
		history: History,
	) {
		this.moves = history.moves;
		this.undone = history.undone;
		this.checkpoint = history.checkpoint;
	}

	/** The puzzle with no mark on it. */
	static start(puzzle: Puzzle): Attempt {
		const givens = puzzle.givenStates();
		const marks = givens.map((): MarkState => 'unknown');
		return new Attempt(puzzle, givens, marks, [], [], {moves: [], undone: 0});
	}

	/** Replays a saved history. The fault is a clause on the first invalid part of it. */
	static restore(puzzle: Puzzle, history: History): Result<Attempt, string> {
		const {moves, undone, checkpoint} = history;
		const {givens, marks: blank} = Attempt.start(puzzle);
		if (undone > moves.length) return fail('more moves are undone than were made');
		if (checkpoint && checkpoint.length !== givens.length) {
			return fail('the checkpoint is not the size of the grid');
		}
		const marks = [...blank];
		const effects: Effect[] = [];
		const before = checkpoint?.map((mark, index) =>
			givens[index] === 'unknown' ? mark : 'unknown',
		);
		let trials: readonly Trial[] = before ? [{before, supposed: []}] : [];
		let present = {marks: blank, trials};
		for (const [index, move] of moves.entries()) {
			if (
				typeof move !== 'string' &&
				move.some(
					({square}) => !isInside(square, puzzle) || givens[indexOf(square, puzzle)] !== 'unknown',
				)
			) {
				return fail(`move ${index + 1} marks a square that is given or off the grid`);
			}
			const effect = effectOf(move, puzzle, marks, trials);
			if (!effect) return fail(`move ${index + 1} cannot be made at that point`);
			effects.push(effect);
			({trials} = effect);
			for (const {square, state} of effect.changes) marks[indexOf(square, puzzle)] = state;
			if (effects.length === moves.length - undone) present = {marks: [...marks], trials};
		}
		return ok(new Attempt(puzzle, givens, present.marks, present.trials, effects, history));
	}

	/** Whether the square is a given. */
	isGiven(square: Square): boolean {
		return this.givens[indexOf(square, this.puzzle)] !== 'unknown';
	}

	/** The state of a square, given or marked, without its shape. Outside the grid is water. */
	stateAt(square: Square): MarkState {
		if (!isInside(square, this.puzzle)) return 'water';
		const index = indexOf(square, this.puzzle);
		const given = this.givens[index];
		if (given === 'unknown') return this.marks[index];
		return given === 'water' ? given : 'ship';
	}

	/** Applies these marks as one move, skipping given squares. Clears the redo history. */
	mark(markings: readonly Marking[]): Attempt {
		const bySquare = new Map(markings.map(each => [indexOf(each.square, this.puzzle), each]));
		const move = [...bySquare.values()]
			.filter(({square, state}) => !this.isGiven(square) && this.stateAt(square) !== state)
			.map(({square, state}) => ({square, state}));
		return move.length === 0 ? this : this.play(move);
	}

	/** Undoes the last move. */
	undo(): Attempt {
		if (this.undone === this.moves.length) return this;
		const {changes, trialsBefore} = this.effects[this.moves.length - this.undone - 1];
		const markings = changes.map(({square, before}) => ({square, state: before}));
		return this.#after(markings, trialsBefore, this.undone + 1);
	}

	/** Redoes the move that was last undone. */
	redo(): Attempt {
		if (this.undone === 0) return this;
		const {changes, trials} = this.effects[this.moves.length - this.undone];
		return this.#after(changes, trials, this.undone - 1);
	}

	/** Makes a move in place of those that were undone. Marks go through `mark`, which checks them. */
	play(move: Move): Attempt {
		const effect = effectOf(move, this.puzzle, this.marks, this.trials);
		if (!effect) return this;
		const made = this.moves.length - this.undone;
		const moves = [...this.moves.slice(0, made), move];
		const effects = [...this.effects.slice(0, made), effect];
		return this.#after(effect.changes, effect.trials, 0, moves, effects);
	}

	/** A copy with these squares changed, and with these trials and this history. */
	#after(
		markings: readonly Marking[],
		trials: readonly Trial[],
		undone: number,
		moves = this.moves,
		effects = this.effects,
	): Attempt {
		const {puzzle, givens, checkpoint} = this;
		const marks = [...this.marks];
		for (const {square, state} of markings) marks[indexOf(square, puzzle)] = state;
		return new Attempt(puzzle, givens, marks, trials, effects, {moves, undone, checkpoint});
	}
}
