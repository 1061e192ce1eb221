// A fleet that a setter has drawn: whether it keeps the rules, and the puzzle that it is the answer to.
import {fail, type Result} from '../../common/result.js';
import {around, indexOf, squareAt, type Size, type Square} from '../../common/square.js';
import {cellName} from '../deductions/words.js';
import {cellOf} from '../grid.js';
import {countsOf, finishedLengths, shapesOf} from '../layout.js';
import {Puzzle, type Layout} from '../puzzle.js';

/** Its ships may still touch or bend. */
export type Drawing = {readonly size: Size; readonly layout: Layout};

/** `row 3, column 4` */
export function squareName({row, column}: Square): string {
	return cellName(cellOf(row, column));
}

/** Each two ship squares that meet at a corner, the upper one first. Touching and bent ships have some. */
export function cornerContacts({size, layout}: Drawing): [Square, Square][] {
	return layout.flatMap((isShip, index) => {
		const square = squareAt(index, size);
		return (isShip ? around(square, size) : [])
			.filter(({row, column}) => row > square.row && column !== square.column)
			.filter(next => layout[indexOf(next, size)])
			.map((next): [Square, Square] => [square, next]);
	});
}

/** What is wrong where two ship squares meet at a corner, as a clause. */
function contactFault({size, layout}: Drawing, [upper, lower]: [Square, Square]): string {
	const between = [
		{row: upper.row, column: lower.column},
		{row: lower.row, column: upper.column},
	].filter(square => layout[indexOf(square, size)]);
	if (between.length === 1) return `a ship bends, or touches another, at ${squareName(between[0])}`;
	return `ships touch at ${squareName(upper)} and ${squareName(lower)}`;
}

/** The puzzle with the drawing's counts and fleet, and these squares given. The fault is a clause. */
export function puzzleOfDrawing(
	drawing: Drawing,
	given: readonly Square[],
): Result<Puzzle, string> {
	const {size, layout} = drawing;
	const contact = cornerContacts(drawing).at(0);
	if (contact) return fail(contactFault(drawing, contact));
	if (!layout.includes(true)) return fail('no ship is drawn');
	const shapes = shapesOf(layout, size);
	const indexes = given.map(square => indexOf(square, size)).sort((one, other) => one - other);
	return Puzzle.create({
		...countsOf(layout, size),
		fleet: finishedLengths(shapes, size.columns),
		givens: indexes.map(index => ({square: squareAt(index, size), kind: shapes[index]})),
	});
}
