// The lesson: a small puzzle, and the stages in which it teaches the rules.
import {unwrap} from '../../../common/result.js';
import {squareAt, type Square} from '../../../common/square.js';
import {Puzzle, type Layout} from '../../../solitaire/puzzle.js';
import type {Mark} from '../../../solitaire/step.js';

export type LessonStage = {
	readonly heading: string;
	readonly text: string;
	/** The squares to look at. */
	readonly basis: readonly Square[];
	/** The marks that complete the stage. */
	readonly goal: readonly Mark[];
	/** Whether the player must find the goal's squares, which are otherwise highlighted. */
	readonly isUnaided?: boolean;
};

export const lessonPuzzle: Puzzle = unwrap(
	Puzzle.create({
		rowCounts: [3, 1, 0, 1, 2],
		columnCounts: [3, 1, 2, 0, 1],
		fleet: [3, 2, 1, 1],
		givens: [
			{square: {row: 0, column: 1}, kind: 'middle'},
			{square: {row: 3, column: 0}, kind: 'top'},
		],
	}),
);

/** The squares that have a symbol, in a picture of the grid whose rows are separated by spaces. */
function squaresWith(symbol: string, picture: string): Square[] {
	return picture
		.replaceAll(' ', '')
		.split('')
		.flatMap((each, index) => (each === symbol ? squareAt(index, lessonPuzzle) : []));
}

/** A stage's squares from a picture: `*` to look at, and `~` and `#` to be marked as water and ship. */
function drawn(picture: string): Pick<LessonStage, 'basis' | 'goal'> {
	return {
		basis: squaresWith('*', picture),
		goal: [
			...squaresWith('~', picture).map((square): Mark => ({square, state: 'water'})),
			...squaresWith('#', picture).map((square): Mark => ({square, state: 'ship'})),
		],
	};
}

export const lessonStages: readonly LessonStage[] = [
	{
		heading: 'The fleet',
		text: 'Four ships are hidden in this grid, each lying straight across or down. You can find them all without guessing. Press Enter.',
		...drawn('..... ..... ..... ..... .....'),
	},
	{
		heading: 'The counts',
		text: 'The numbers at the right and below count ship squares. Row 3 has 0, so it is all water. Move to each of its squares with the arrows, and press w.',
		...drawn('..... ..... ~~~~~ ..... .....'),
		basis: squaresWith('*', '..... ..... ***** ..... .....'),
	},
	{
		heading: 'Given squares',
		text: 'Two squares were given at the start. The rounded one in row 4 is the top end of a ship, so the ship goes on below it. Move there, and press s for ship.',
		...drawn('..... ..... ..... *.... #....'),
	},
	{
		heading: 'Ships never touch',
		text: 'That is the destroyer, 2 squares long. Ships never touch, not even at a corner, so water goes all round it. Mark the last two squares with w.',
		...drawn('..... ..... ..... *~... *~...'),
	},
	{
		heading: 'Finished lines',
		text: 'Row 4 has its 1 ship square and column 4 needs none, so their counts are met. The rest is water. Press a to fill all such water.',
		...drawn('...~. ...~. ...*. **~~~ ...~.'),
	},
	{
		heading: 'A given middle',
		text: 'The other given, in row 1, has no rounded end. It is a middle, so its ship goes on at two opposite sides. There is no room above it, so press s on its left and on its right.',
		...drawn('#*#.. ..... ..... ..... .....'),
	},
	{
		heading: 'Obvious water',
		text: 'That is the cruiser. Each ship that you find gives you more water: all round it, and in the lines that it finishes. Press a again.',
		...drawn('***.~ ~~~.. ..... ..... .....'),
	},
	{
		heading: 'Just enough room',
		text: 'Row 2 needs 1 ship square, and has only 1 square left. A ship of one square is a submarine. Mark it.',
		...drawn('..... ****# ..... ..... .....'),
	},
	{
		heading: 'Your turn',
		text: 'One submarine is left. Use the counts to find it.',
		...drawn('..... ..... ..... ..... ..#..'),
		isUnaided: true,
	},
];

export const lessonSolution: Layout = '###.. ....# ..... #.... #.#..'
	.replaceAll(' ', '')
	.split('')
	.map(symbol => symbol === '#');
