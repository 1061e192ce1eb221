// The readers' result types, and the checks that they share.
import {fail, ok, type Result} from '../../common/result.js';
import type {Size} from '../../common/square.js';
import {plural, quote} from '../../common/text.js';
import {
	largestSide,
	mostShips,
	Puzzle,
	type Given,
	type PuzzleParts,
	type SquareState,
} from '../puzzle.js';
import type {Mark} from '../step.js';

export type NamedPuzzle = {
	readonly puzzle: Puzzle;
	/** The name that the format itself gives to the puzzle. */
	readonly id?: string;
	/** The words above it. */
	readonly title?: string;
	/** What its solver has marked so far, which is no part of the puzzle. */
	readonly marks?: readonly Mark[];
	/** Whether it was a grid in our own signs, which Boats' copied text may be mistaken for. */
	readonly isOwnGrid?: boolean;
	/** What was skipped near the puzzle, and may have been meant as part of it. */
	readonly warnings?: readonly ReadFault[];
};

/** `line` counts from 1; a fault of the whole text has none. `cause` is a clause. */
export type ReadFault = {readonly line?: number; readonly cause: string};

export type PuzzleEntry = Result<NamedPuzzle, ReadFault>;

/** A piece of a file, and the line on which it stands. A whole line has the `indent` that was trimmed off. */
export type Located = {readonly text: string; readonly line: number; readonly indent?: number};

/** A puzzle, a line that a reader did not use, or a warning. */
export type ReaderItem = PuzzleEntry | Located | ReadFault;

/** What a reader yields, in the order of the lines. */
export type ReaderOutput = Iterable<ReaderItem>;

/** Thrown to abandon the puzzle that is being read. `tryRead` turns it into a fault. */
export class ReadError extends Error {
	readonly line: number;

	constructor(where: Located, cause: string) {
		super(cause);
		this.line = where.line;
	}
}

/** Reads one puzzle, so that its fault hides no other puzzle. */
export function tryRead<Value = NamedPuzzle>(read: () => Value): Result<Value, ReadFault> {
	try {
		return ok(read());
	} catch (error) {
		if (error instanceof ReadError) return fail({line: error.line, cause: error.message});
		throw error;
	}
}

/** Creates the puzzle. A broken limit is reported at the line of `where`. */
export function createPuzzle(parts: PuzzleParts, where: Located): Puzzle {
	const puzzle = Puzzle.create(parts);
	if (!puzzle.ok) throw new ReadError(where, puzzle.fault);
	return puzzle.value;
}

/** A whole number within bounds. `what` names it in the fault. */
export function readNumber(word: Located, what: string, least = 0, most = largestSide): number {
	const value = /^\d+$/.test(word.text) ? Number(word.text) : -1;
	if (value >= least && value <= most) return value;
	throw new ReadError(
		word,
		`${what} must be a whole number from ${least} to ${most}, not ${quote(word.text)}`,
	);
}

/** Reads the count of a row or column. */
export function readCount(word: Located): number {
	return readNumber(word, 'a count');
}

/** As many ships of this length as the word says. */
export function readShips(word: Located, length: number): number[] {
	return Array.from({length: readNumber(word, 'a number of ships', 0, mostShips)}, () => length);
}

/** The fleet from how many ships there are of length 1, 2, and so on. */
export function readFleetByLength(words: readonly Located[]): number[] {
	if (words.length > largestSide) {
		throw new ReadError(words[largestSide], `no ship may be longer than ${largestSide}`);
	}
	return words.flatMap((word, index) => readShips(word, index + 1));
}

const givenLetters = new Map<string, Given['kind']>([
	['w', 'water'],
	['c', 'single'],
	['m', 'middle'],
	['t', 'top'],
	['b', 'bottom'],
	['l', 'left'],
	['r', 'right'],
]);

/** Reads a given as CSPLib and Lisbon write it. `origin` is the number of the first row and column. */
export function readLetterGiven(
	words: Readonly<Record<'letter' | 'row' | 'column', Located>>,
	size: Size,
	origin: 0 | 1,
): Given {
	const kind = givenLetters.get(words.letter.text.toLowerCase());
	if (kind === undefined) {
		const letters = [...givenLetters.keys()].join(' ');
		throw new ReadError(words.letter, `${quote(words.letter.text)} is not a given; use ${letters}`);
	}
	const row = readNumber(words.row, "a given's row", origin, size.rows - 1 + origin);
	const column = readNumber(words.column, "a given's column", origin, size.columns - 1 + origin);
	return {square: {row: row - origin, column: column - origin}, kind};
}

/** Reads the givens in a grid. A square that is not in `symbols` is a fault. */
export function readGridGivens(
	grid: readonly (readonly Located[])[],
	symbols: Readonly<Record<string, SquareState>>,
): Given[] {
	const states = new Map(
		Object.entries(symbols).map(([text, state]) => [text.toLowerCase(), state]),
	);
	return grid.flatMap((squares, row) =>
		squares.flatMap((word, column) => {
			const kind = states.get(word.text.toLowerCase());
			if (kind === undefined) {
				const known = Object.keys(symbols).join(' ');
				throw new ReadError(word, `${quote(word.text)} is not a square; use one of ${known}`);
			}
			return kind === 'unknown' ? [] : [{square: {row, column}, kind}];
		}),
	);
}

/** Refuses a grid with too many rows, before any work is spent on them. */
export function checkHeight(rows: readonly Located[]): void {
	if (rows.length <= largestSide) return;
	throw new ReadError(rows[largestSide], `a grid has at most ${largestSide} rows`);
}

/** Refuses a row that is not as wide as the grid. */
export function checkWidth(row: Located, squares: number, columns: number): void {
	if (squares === columns) return;
	throw new ReadError(
		row,
		`the row has ${plural(squares, 'square')}, but the grid has ${plural(columns, 'column')}`,
	);
}
