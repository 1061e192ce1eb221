// Reads MiniZinc data files for CSPLib's model.
import {plural} from '../../common/text.js';
import {inRows} from '../layout.js';
import type {SquareState} from '../puzzle.js';
import {
	createPuzzle,
	tryRead,
	ReadError,
	readCount,
	readFleetByLength,
	readGridGivens,
	readNumber,
	checkWidth,
	type Located,
	type NamedPuzzle,
	type PuzzleEntry,
} from './entry.js';
import {groupsOf} from './lines.js';
import {Cursor, tokensOf, withoutComments} from './tokens.js';

const symbols = {
	0: 'unknown',
	1: 'water',
	2: 'single',
	3: 'left',
	4: 'right',
	5: 'top',
	6: 'bottom',
	7: 'middle',
} as const satisfies Record<string, SquareState>;

/** The tokens of each `name = value`, by name. */
type Assignments = ReadonlyMap<string, readonly Located[]>;

/** Whether the text assigns to one of the model's own names. */
export function isMinizinc(text: string): boolean {
	return /\b(rowsum|colsum|maxship)\s*=/i.test(withoutComments(text));
}

/** A cursor at the value of a name that must be there. */
function valueOf(data: Assignments, name: string, start: Located): Cursor {
	const tokens = data.get(name);
	if (!tokens) throw new ReadError(start, `the puzzle that starts here has no "${name}"`);
	const cursor = new Cursor(tokens);
	cursor.expect(name, '=');
	return cursor;
}

/** The list called `name`, which must be as long as the number called `lengthName` says, if given. */
function readList(data: Assignments, name: string, lengthName: string, start: Located): Located[] {
	const cursor = valueOf(data, name, start);
	const items = cursor.list(() => cursor.next());
	if (!data.has(lengthName)) return items;
	const word = valueOf(data, lengthName, start).next();
	const length = readNumber(word, lengthName, 1);
	if (length === items.length) return items;
	throw new ReadError(
		items.at(0) ?? word,
		`${name} has ${plural(items.length, 'number')}, but ${lengthName} is ${length}`,
	);
}

/** The rows of the hint matrix, written between bars or as `array2d(…, […])`. */
function readMatrix(tokens: readonly Located[], rows: number, columns: number): Located[][] {
	const open = tokens.findIndex(({text}) => text === '[');
	const close = tokens.findIndex(({text}) => text === ']');
	if (open < 0 || close < open)
		throw new ReadError(tokens[0], 'hint must be a matrix between "[|" and "|]"');
	const inside = tokens.slice(open + 1, close).filter(({text}) => text !== ',');
	const barred = groupsOf(inside, ({text}) => text === '|')
		.map(row => row.slice(1))
		.filter(row => row.length > 0);
	for (const row of barred) checkWidth(row[0], row.length, columns);
	const squares = inside.filter(({text}) => text !== '|');
	if (squares.length === rows * columns) return inRows(squares, {rows, columns});
	throw new ReadError(
		tokens[0],
		`hint has ${plural(squares.length, 'square')}, but the grid is ${rows} x ${columns}`,
	);
}

/** One puzzle. `start` is its first token. */
function readData(data: Assignments, start: Located): NamedPuzzle {
	const rowCounts = readList(data, 'rowsum', 'height', start).map(readCount);
	const columnCounts = readList(data, 'colsum', 'width', start).map(readCount);
	const fleet = readFleetByLength(readList(data, 'ship', 'maxship', start));
	const matrix = data.get('hint');
	if (!matrix) throw new ReadError(start, 'the puzzle that starts here has no "hint"');
	const givens = readGridGivens(readMatrix(matrix, rowCounts.length, columnCounts.length), symbols);
	return {puzzle: createPuzzle({rowCounts, columnCounts, fleet, givens}, start)};
}

/** Every puzzle in the text. A name that comes a second time starts the next one. */
export function* readMinizinc(text: string): Generator<PuzzleEntry> {
	const tokens = tokensOf(text);
	const assignments = groupsOf(
		tokens,
		(token, index) => /^\w/.test(token.text) && tokens.at(index + 1)?.text === '=',
	);
	for (let first = 0; first < assignments.length;) {
		const data = new Map<string, readonly Located[]>();
		const start = assignments[first][0];
		for (; first < assignments.length; first++) {
			const name = assignments[first][0].text.toLowerCase();
			if (data.has(name)) break;
			data.set(name, assignments[first]);
		}
		yield tryRead(() => readData(data, start));
	}
}
