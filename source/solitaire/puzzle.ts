// A Battleship Solitaire puzzle as it is printed: counts, a fleet and a few given squares.
import {fail, ok, unwrap, type Result} from '../common/result.js';
import {indexOf, isInside, isSameSquare, type Size, type Square} from '../common/square.js';

/** The shaped ship parts. A `top` end continues downward, and a `left` end to the right. */
export const shapes = ['single', 'middle', 'top', 'bottom', 'left', 'right'] as const;
export type Shape = (typeof shapes)[number];

/** `ship` is a part whose shape is not known. */
export const squareStates = ['unknown', 'water', 'ship', ...shapes] as const;
export type SquareState = (typeof squareStates)[number];

/** A given square. */
export type Given = {readonly square: Square; readonly kind: Exclude<SquareState, 'unknown'>};

/** The ship squares of a line, or `undefined` where the puzzle does not say. */
export type Count = number | undefined;

/** A whole answer: for each square in reading order, whether a ship covers it. */
export type Layout = readonly boolean[];

export type PuzzleParts = {
	readonly rowCounts: readonly Count[];
	readonly columnCounts: readonly Count[];
	/** The length of each ship. */
	readonly fleet: readonly number[];
	readonly givens: readonly Given[];
};

export const largestSide = 30;
/** As many submarines as the largest grid has room for. */
export const mostShips = 225;
export const classicSide = 10;
export const classicFleet: readonly number[] = [4, 3, 3, 2, 2, 2, 1, 1, 1, 1];

/** How many of a fleet's ships have this length. */
export function shipsOfLength(fleet: readonly number[], length: number): number {
	return fleet.filter(each => each === length).length;
}

/** How many squares a fleet covers. */
export function fleetSquares(fleet: readonly number[]): number {
	return fleet.reduce((sum, length) => sum + length, 0);
}

/** Whether the number is whole and within bounds. */
function isBetween(value: number, least: number, most: number): boolean {
	return Number.isInteger(value) && value >= least && value <= most;
}

/** A well-formed puzzle. It may still have no solution, or several. */
export class Puzzle implements PuzzleParts, Size {
	readonly rows: number;
	readonly columns: number;

	private constructor(
		readonly rowCounts: readonly Count[],
		readonly columnCounts: readonly Count[],
		/** Longest first. */
		readonly fleet: readonly number[],
		/** In the order given. Two may name one square. */
		readonly givens: readonly Given[],
	) {
		this.rows = rowCounts.length;
		this.columns = columnCounts.length;
	}

	/** The puzzle, or a clause that says which limit it breaks. */
	static create({rowCounts, columnCounts, fleet, givens}: PuzzleParts): Result<Puzzle, string> {
		const size = {rows: rowCounts.length, columns: columnCounts.length};
		if (![size.rows, size.columns].every(side => isBetween(side, 1, largestSide))) {
			return fail(`the grid is ${size.rows} x ${size.columns}, and a side is 1 to ${largestSide}`);
		}
		if (![...rowCounts, ...columnCounts].every(count => isBetween(count ?? 0, 0, largestSide))) {
			return fail(`a count must be a whole number from 0 to ${largestSide}`);
		}
		if (!isBetween(fleet.length, 1, mostShips)) {
			return fail(`the fleet has ${fleet.length} ships, and a fleet has 1 to ${mostShips}`);
		}
		if (!fleet.every(length => isBetween(length, 1, largestSide))) {
			return fail(`a ship's length must be a whole number from 1 to ${largestSide}`);
		}
		if (!givens.every(({square}) => isInside(square, size))) {
			return fail(`a given lies outside the ${size.rows} x ${size.columns} grid`);
		}
		const longestFirst = fleet.toSorted((one, other) => other - one);
		return ok(new Puzzle(rowCounts, columnCounts, longestFirst, givens));
	}

	/** The puzzle with more squares of its grid given. */
	withGivens(more: readonly Given[]): Puzzle {
		return this.withOnlyGivens([...this.givens, ...more]);
	}

	/** The puzzle with nothing given on this square. */
	without(square: Square): Puzzle {
		return this.withOnlyGivens(this.givens.filter(given => !isSameSquare(given.square, square)));
	}

	/** The puzzle with these givens in place of its own. */
	withOnlyGivens(givens: readonly Given[]): Puzzle {
		const {rowCounts, columnCounts, fleet} = this;
		return unwrap(Puzzle.create({rowCounts, columnCounts, fleet, givens}));
	}

	/** What is given for each square, in reading order. A shape outranks a shapeless part. */
	givenStates(): SquareState[] {
		const states = Array.from({length: this.rows * this.columns}, (): SquareState => 'unknown');
		for (const {square, kind} of this.givens) {
			const index = indexOf(square, this);
			if (states[index] === 'unknown' || states[index] === 'ship') states[index] = kind;
		}
		return states;
	}
}
