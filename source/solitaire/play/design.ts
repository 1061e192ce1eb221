// A puzzle that is being designed: the ships that the setter has drawn, and the squares that are given.
import {unwrap} from '../../common/result.js';
import {
	isAmong,
	isInside,
	isSameSquare,
	squareAt,
	type Size,
	type Square,
} from '../../common/square.js';
import {fleetFor} from '../fleet-for.js';
import type {Drawing, DrawingWithGivens} from '../generator/drawing.js';
import {Puzzle, type Layout} from '../puzzle.js';
import type {SolveResult} from '../solver/solve.js';
import {Attempt} from './attempt.js';

/** A given is only a square, so that its kind follows when the ships change. */
export type Design = {
	/** The ships, as marks on a puzzle that has no counts. */
	readonly sketch: Attempt;
	readonly given: readonly Square[];
	/** The givens that stay when givens are chosen for a grade. */
	readonly pinned: readonly Square[];
};

/** The squares that a layout covers. */
function shipSquares({size, layout}: Drawing): Square[] {
	return layout.flatMap((isShip, index) => (isShip ? squareAt(index, size) : []));
}

/** An attempt of this size, with ship in those of the squares that it has. */
function sketchOf(size: Size, ships: readonly Square[]): Attempt {
	const [rowCounts, columnCounts] = [size.rows, size.columns].map(length =>
		Array.from({length}, () => undefined),
	);
	const blank = unwrap(Puzzle.create({rowCounts, columnCounts, fleet: fleetFor(size), givens: []}));
	return Attempt.start(blank).mark(
		ships.filter(square => isInside(square, size)).map(square => ({square, state: 'ship'})),
	);
}

/** The design of a drawing. An empty layout is a blank grid. */
export function designOf({given, pinned, ...drawing}: DrawingWithGivens): Design {
	return {sketch: sketchOf(drawing.size, shipSquares(drawing)), given, pinned};
}

/** The ships as plain data. */
export function drawingOf({sketch: {puzzle, marks}}: Pick<Design, 'sketch'>): Drawing {
	return {
		size: {rows: puzzle.rows, columns: puzzle.columns},
		layout: marks.map(mark => mark === 'ship'),
	};
}

/** The design on a grid of another size, without what lies outside it. */
export function resized(design: Design, size: Size): Design {
	const [given, pinned] = [design.given, design.pinned].map(squares =>
		squares.filter(square => isInside(square, size)),
	);
	return {sketch: sketchOf(size, shipSquares(drawingOf(design))), given, pinned};
}

/** The squares, with this one added or taken out. */
function having(squares: readonly Square[], square: Square, isIn: boolean): Square[] {
	return [...squares.filter(other => !isSameSquare(other, square)), ...(isIn ? [square] : [])];
}

/** Gives the square, or hides it and takes its pin away. */
export function toggleGiven({sketch, given, pinned}: Design, square: Square): Design {
	return {
		sketch,
		given: having(given, square, !isAmong(square, given)),
		pinned: having(pinned, square, false),
	};
}

/** Gives the square and pins it, or takes its pin away. */
export function togglePin({sketch, given, pinned}: Design, square: Square): Design {
	return {
		sketch,
		given: having(given, square, true),
		pinned: having(pinned, square, !isAmong(square, pinned)),
	};
}

/** The squares where a second solution differs from the drawing. Giving any one rules that solution out. */
export function differingSquares(drawing: Drawing, result: SolveResult | undefined): Square[] {
	if (result?.status !== 'multiple') return [];
	const [first, second] = [result.solution, result.another].map((other: Layout) =>
		shipSquares({
			...drawing,
			layout: other.map((isShip, index) => isShip !== drawing.layout[index]),
		}),
	);
	return first.length > 0 ? first : second;
}

/** The ships of the grid's usual fleet that are not among these lengths, longest first. */
export function missingShips(size: Size, drawn: readonly number[]): number[] {
	const spare = [...drawn];
	return fleetFor(size).filter(length => {
		const index = spare.indexOf(length);
		if (index >= 0) spare.splice(index, 1);
		return index < 0;
	});
}
