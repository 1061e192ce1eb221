// Finds the water that follows at once from a player's marks, whether or not those are right.
import {around, squareAt, type Square} from '../../common/square.js';
import type {Attempt} from './attempt.js';
import {lineStatus, shapeAt, squaresOfLine, type LineKind} from './progress.js';
import type {SquareState} from '../puzzle.js';

export type GridLine = readonly [kind: LineKind, index: number];

/** A step from one square to the next, in rows and columns. */
type Direction = readonly [rows: number, columns: number];

const up: Direction = [-1, 0];
const down: Direction = [1, 0];
const left: Direction = [0, -1];
const right: Direction = [0, 1];
const directions = [up, down, left, right];

/** The sides on which each shape has water. */
const closedSides: Partial<Record<SquareState, readonly Direction[]>> = {
	single: directions,
	top: [up, left, right],
	bottom: [down, left, right],
	left: [up, down, left],
	right: [up, down, right],
};

/** The square so many steps away. It may be outside the grid. */
function shifted({row, column}: Square, [rows, columns]: Direction, steps: number): Square {
	return {row: row + steps * rows, column: column + steps * columns};
}

/** Marks those of the squares that are blank as water, in one move. */
function withWater(attempt: Attempt, squares: readonly Square[]): Attempt {
	const blank = squares.filter(square => attempt.stateAt(square) === 'unknown');
	return attempt.mark(blank.map(square => ({square, state: 'water'})));
}

/** The squares of those lines that have all their ship squares. */
function squaresOfMetLines(attempt: Attempt, lines: readonly GridLine[]): Square[] {
	return lines
		.filter(([kind, index]) => lineStatus(attempt, kind, index) === 'met')
		.flatMap(([kind, index]) => squaresOfLine(attempt, kind, index));
}

/** Whether a part's ship cannot continue in a direction. */
function isClosed(attempt: Attempt, part: Square, direction: Direction): boolean {
	const shape = shapeAt(attempt, part);
	if (shape === 'middle') return attempt.stateAt(shifted(part, direction, -1)) === 'water';
	if (closedSides[shape]?.includes(direction)) return true;
	let length = 1;
	while (attempt.stateAt(shifted(part, direction, -length)) === 'ship') length++;
	return length === attempt.puzzle.fleet[0];
}

/** A part's corners, and the sides on which its ship cannot continue. */
function waterRound(attempt: Attempt, part: Square): Square[] {
	const corners = around(part, attempt.puzzle).filter(
		({row, column}) => row !== part.row && column !== part.column,
	);
	const sides = directions.filter(direction => isClosed(attempt, part, direction));
	return [...corners, ...sides.map(direction => shifted(part, direction, 1))];
}

/** Fills these lines with water where their counts are met, in one move. */
export function fillLines(attempt: Attempt, lines: readonly GridLine[]): Attempt {
	return withWater(attempt, squaresOfMetLines(attempt, lines));
}

/**
 * Fills all the obvious water, in one move: the rest of every line whose count is met, the corners
 * of every part, the closed sides of shaped parts, and the ends of a run as long as the longest ship.
 */
export function fillObviousWater(attempt: Attempt): Attempt {
	const {puzzle} = attempt;
	const squares = attempt.marks.map((_, index) => squareAt(index, puzzle));
	const parts = squares.filter(square => attempt.stateAt(square) === 'ship');
	const lines = (['row', 'column'] as const).flatMap(kind =>
		puzzle[`${kind}Counts`].map((_, index): GridLine => [kind, index]),
	);
	// New water can block a middle, which gives more water, so repeat until nothing changes.
	let filled = withWater(attempt, squaresOfMetLines(attempt, lines));
	for (let before: Attempt | undefined; before !== filled;) {
		before = filled;
		filled = withWater(
			filled,
			parts.flatMap(part => waterRound(filled, part)),
		);
	}
	return withWater(
		attempt,
		squares.filter(square => filled.stateAt(square) === 'water'),
	);
}
