// Writes our own format: the puzzle as a newspaper prints it.
import {printable} from '../../../common/text.js';
import {inRows} from '../../layout.js';
import {squareStates, type Count, type Puzzle, type SquareState} from '../../puzzle.js';

/** The character for each state of a square. */
export const ownSymbols = {
	unknown: '.',
	water: '~',
	ship: '#',
	single: 'o',
	middle: '+',
	top: '^',
	bottom: 'v',
	left: '<',
	right: '>',
} as const satisfies Record<SquareState, string>;

/** The state for each character. */
export const ownStates = Object.fromEntries(squareStates.map(state => [ownSymbols[state], state]));

/** A count as it is printed. */
export function countText(count: Count): string {
	return String(count ?? '?');
}

/** The puzzle as text, with no final line end. Of two givens on one square, only one is written. */
export function writePuzzle(puzzle: Puzzle, title = ''): string {
	const columnCounts = puzzle.columnCounts.map(countText);
	const rowCounts = puzzle.rowCounts.map(countText);
	const [squareWidth, countWidth] = [columnCounts, rowCounts].map(counts =>
		Math.max(...counts.map(count => count.length)),
	);
	const grid = inRows(puzzle.givenStates(), puzzle).map((states, row) => {
		const squares = states.map(state => ownSymbols[state].padStart(squareWidth));
		return `${squares.join(' ')}  ${rowCounts[row].padStart(countWidth)}`;
	});
	return [
		...(title.trim() === '' ? [] : [printable(title).trim()]),
		`fleet ${puzzle.fleet.join(' ')}`,
		...grid,
		columnCounts.map(count => count.padStart(squareWidth)).join(' '),
	].join('\n');
}
