// A player's marks on a puzzle, with every move that can be undone or redone, and a checkpoint.
import {fail, ok, type Result} from '../../common/result.js';
import {indexOf, isInside, squareAt, type Square} from '../../common/square.js';
import type {Puzzle, SquareState} from '../puzzle.js';

export const markStates = ['unknown', 'water', 'ship'] as const;
export type MarkState = (typeof markStates)[number];

/** What the player has put in each square, in reading order. A mark on a given square is ignored. */
export type Marks = readonly MarkState[];

/** A square, and what the player puts in it. */
export type Marking = {readonly square: Square; readonly state: MarkState};

/** The squares that one key or one drag changed, each with its previous state. */
type Move = readonly (Marking & {readonly before: MarkState})[];

/** The part of an attempt that is saved. The last `undone` moves can be redone. */
export type History = {
	readonly moves: readonly (readonly Marking[])[];
	readonly undone: number;
	readonly checkpoint?: Marks | undefined;
};

/** Immutable: each move returns a new attempt, or the same one if nothing would change. */
export class Attempt implements History {
	private constructor(
		readonly puzzle: Puzzle,
		readonly givens: readonly SquareState[],
		readonly marks: Marks,
		readonly moves: readonly Move[],
		readonly undone: number,
		readonly checkpoint: Marks | undefined,
	) {}

	/** The puzzle with no mark on it. */
	static start(puzzle: Puzzle): Attempt {
		const givens = puzzle.givenStates();
		const marks = givens.map((): MarkState => 'unknown');
		return new Attempt(puzzle, givens, marks, [], 0, undefined);
	}

	/** Replays a saved history. The fault is a clause on the first invalid part of it. */
	static restore(puzzle: Puzzle, {moves, undone, checkpoint}: History): Result<Attempt, string> {
		const {givens, marks: blank} = Attempt.start(puzzle);
		if (undone > moves.length) return fail('more moves are undone than were made');
		if (checkpoint && checkpoint.length !== givens.length) {
			return fail('the checkpoint is not the size of the grid');
		}
		const marks = [...blank];
		const played: Move[] = [];
		let present = blank;
		for (const move of moves) {
			if (
				move.some(
					({square}) => !isInside(square, puzzle) || givens[indexOf(square, puzzle)] !== 'unknown',
				)
			) {
				return fail(`move ${played.length + 1} marks a square that is given or off the grid`);
			}
			played.push(
				move.map(marking => ({...marking, before: marks[indexOf(marking.square, puzzle)]})),
			);
			for (const {square, state} of move) marks[indexOf(square, puzzle)] = state;
			if (played.length === moves.length - undone) present = [...marks];
		}
		return ok(new Attempt(puzzle, givens, present, played, undone, checkpoint));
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
			.map(({square, state}) => ({square, state, before: this.stateAt(square)}));
		if (move.length === 0) return this;
		return this.#after(move, [...this.moves.slice(0, this.moves.length - this.undone), move], 0);
	}

	/** Undoes the last move. */
	undo(): Attempt {
		if (this.undone === this.moves.length) return this;
		const move = this.moves[this.moves.length - this.undone - 1];
		const markings = move.map(({square, before}) => ({square, state: before}));
		return this.#after(markings, this.moves, this.undone + 1);
	}

	/** Redoes the move that was last undone. */
	redo(): Attempt {
		if (this.undone === 0) return this;
		return this.#after(this.moves[this.moves.length - this.undone], this.moves, this.undone - 1);
	}

	/** Clears every mark, as a move that can be undone. */
	restart(): Attempt {
		return this.#moveTo(this.marks.map(() => 'unknown'));
	}

	/** Stores the current marks as the checkpoint. */
	setCheckpoint(): Attempt {
		return new Attempt(this.puzzle, this.givens, this.marks, this.moves, this.undone, this.marks);
	}

	/** Restores the marks of the checkpoint, as a move that can be undone. */
	backToCheckpoint(): Attempt {
		return this.checkpoint ? this.#moveTo(this.checkpoint) : this;
	}

	/** Changes the grid to these marks, in one move. */
	#moveTo(marks: Marks): Attempt {
		return this.mark(marks.map((state, index) => ({square: squareAt(index, this.puzzle), state})));
	}

	/** A copy with these squares changed, and with this history. */
	#after(markings: readonly Marking[], moves: readonly Move[], undone: number): Attempt {
		const marks = [...this.marks];
		for (const {square, state} of markings) marks[indexOf(square, this.puzzle)] = state;
		return new Attempt(this.puzzle, this.givens, marks, moves, undone, this.checkpoint);
	}
}
