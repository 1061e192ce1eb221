// Checks an attempt against the rules, without solving: shapes, counts, fleet and completion.
import {around, indexOf, squareAt, type Square} from '../../common/square.js';
import type {Attempt} from './attempt.js';
import {finishedLengths, shapesOf} from '../layout.js';
import {shipsOfLength, type SquareState} from '../puzzle.js';

export type LineKind = 'row' | 'column';

/** A line is `broken` when it has too many ship squares, or too much water to reach its count. */
export type LineStatus = 'open' | 'met' | 'broken';

/** The ships of one length: how many the fleet has, and how many lie finished on the grid. */
export type ShipTally = {readonly length: number; readonly wanted: number; readonly found: number};

/** The squares of a row or a column. */
export function squaresOfLine({puzzle}: Attempt, kind: LineKind, index: number): Square[] {
	return kind === 'row'
		? puzzle.columnCounts.map((_, column) => ({row: index, column}))
		: puzzle.rowCounts.map((_, row) => ({row, column: index}));
}

/** Compares a line's marks with its count. A line that has no count is always open. */
export function lineStatus(attempt: Attempt, kind: LineKind, index: number): LineStatus {
	const count = attempt.puzzle[`${kind}Counts`][index];
	if (count === undefined) return 'open';
	const states = squaresOfLine(attempt, kind, index).map(square => attempt.stateAt(square));
	const ships = states.filter(state => state === 'ship').length;
	if (ships === count) return 'met';
	return ships > count || states.filter(state => state !== 'water').length < count
		? 'broken'
		: 'open';
}

/** A square's state with its shape, if that is given or follows from its neighbours. */
export function shapeAt(attempt: Attempt, square: Square): SquareState {
	const given = attempt.givens[indexOf(square, attempt.puzzle)];
	if (given !== 'unknown' && given !== 'ship') return given;
	const state = attempt.stateAt(square);
	if (state !== 'ship') return state;
	const {row, column} = square;
	const [up, down] = [row - 1, row + 1].map(each => attempt.stateAt({row: each, column}));
	const [left, right] = [column - 1, column + 1].map(each => attempt.stateAt({row, column: each}));
	if ((left === 'ship' && right === 'ship') || (up === 'ship' && down === 'ship')) return 'middle';
	if (right === 'ship' && left === 'water') return 'left';
	if (left === 'ship' && right === 'water') return 'right';
	if (down === 'ship' && up === 'water') return 'top';
	if (up === 'ship' && down === 'water') return 'bottom';
	return [up, down, left, right].every(side => side === 'water') ? 'single' : 'ship';
}

/** Whether a ship part meets another at a corner, as the parts of touching or bent ships do. */
export function isTouching(attempt: Attempt, square: Square): boolean {
	return (
		attempt.stateAt(square) === 'ship' &&
		around(square, attempt.puzzle).some(
			next =>
				next.row !== square.row &&
				next.column !== square.column &&
				attempt.stateAt(next) === 'ship',
		)
	);
}

/** The tally for each ship length that is in the fleet or on the grid, longest first. */
export function fleetTally(attempt: Attempt): ShipTally[] {
	const {puzzle} = attempt;
	const shapes = attempt.marks.map((_, index) => shapeAt(attempt, squareAt(index, puzzle)));
	const found = finishedLengths(shapes, puzzle.columns);
	return [...new Set([...puzzle.fleet, ...found])]
		.sort((one, other) => other - one)
		.map(length => ({
			length,
			wanted: shipsOfLength(puzzle.fleet, length),
			found: shipsOfLength(found, length),
		}));
}

/** The attempt with water in every blank square. */
export function withWaterInBlanks(attempt: Attempt): Attempt {
	return attempt.mark(
		attempt.marks.flatMap((mark, index) =>
			mark === 'unknown' ? {square: squareAt(index, attempt.puzzle), state: 'water'} : [],
		),
	);
}

/** Whether every line that has a count has exactly that many ship squares. */
export function meetsCounts(attempt: Attempt): boolean {
	return (['row', 'column'] as const).every(kind =>
		attempt.puzzle[`${kind}Counts`].every(
			(count, index) => count === undefined || lineStatus(attempt, kind, index) === 'met',
		),
	);
}

/** Whether the ship parts keep every rule. The water need not be marked. */
export function isSolved(attempt: Attempt): boolean {
	const {puzzle} = attempt;
	if (!meetsCounts(attempt)) return false;
	const squares = attempt.marks.map((_, index) => squareAt(index, puzzle));
	if (squares.some(square => isTouching(attempt, square))) return false;
	const shapes = shapesOf(
		squares.map(square => attempt.stateAt(square) === 'ship'),
		puzzle,
	);
	const keepsGivens = puzzle.givens.every(({square, kind}) => {
		const shape = shapes[indexOf(square, puzzle)];
		return kind === 'ship' ? shape !== 'water' : shape === kind;
	});
	const lengths = finishedLengths(shapes, puzzle.columns).sort((one, other) => other - one);
	return keepsGivens && lengths.join() === puzzle.fleet.join();
}
