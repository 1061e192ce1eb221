// A fleet that a setter has drawn: whether it keeps the rules, and the puzzle that it is the answer to.
import {fail, type Result} from '../../common/result.js';
import {around, indexOf, squareAt, type Size, type Square} from '../../common/square.js';
import {squaresName} from '../deductions/words.js';
import {countsOf, finishedLengths, shapesOf} from '../layout.js';
import {Puzzle, type Layout} from '../puzzle.js';

/** Its ships may still touch or bend. */
export type Drawing = {readonly size: Size; readonly layout: Layout};

/** A drawing with its givens, of which the pinned ones stay when givens are chosen for a grade. */
export type DrawingWithGivens = Drawing & Readonly<Record<'given' | 'pinned', readonly Square[]>>;

/** Each two ship squares that meet at a corner, and then any beside both. Touching and bent ships have some. */
export function cornerContacts({size, layout}: Drawing): Square[][] {
	return layout.flatMap((isShip, index) => {
		const upper = squareAt(index, size);
		return (isShip ? around(upper, size) : [])
			.filter(({row, column}) => row > upper.row && column !== upper.column)
			.filter(lower => layout[indexOf(lower, size)])
			.map(lower =>
				[upper, lower, {...upper, column: lower.column}, {...upper, row: lower.row}].filter(
					square => layout[indexOf(square, size)],
				),
			);
	});
}

/** What is wrong at one of those contacts, as a clause. */
function contactFault(contact: readonly Square[]): string {
	const [upper, lower, between] = contact.map(square => squaresName([square]));
	return contact.length === 3
		? `a ship bends, or touches another, at ${between}`
		: `ships touch at ${upper} and ${lower}`;
}

/** The puzzle with the drawing's counts and fleet, and these squares given. The fault is a clause. */
export function puzzleOfDrawing(
	drawing: Drawing,
	given: readonly Square[],
): Result<Puzzle, string> {
	const {size, layout} = drawing;
	const contact = cornerContacts(drawing).at(0);
	if (contact) return fail(contactFault(contact));
	if (!layout.includes(true)) return fail('no ship is drawn');
	const shapes = shapesOf(layout, size);
	const indexes = given.map(square => indexOf(square, size)).sort((one, other) => one - other);
	return Puzzle.create({
		...countsOf(layout, size),
		fleet: finishedLengths(shapes, size.columns),
		givens: indexes.map(index => ({square: squareAt(index, size), kind: shapes[index]})),
	});
}
