// Reads MiniZinc data files for CSPLib's model.
import {plural, quote} from '../../../common/text.js';
import {inRows} from '../../layout.js';
import type {Puzzle, SquareState} from '../../puzzle.js';
import {
	checkWidth,
	createPuzzle,
	readCount,
	ReadError,
	readFleetByLength,
	readGridGivens,
	readNumber,
	tryRead,
	type Located,
	type ReaderOutput,
} from '../entry.js';
import {groupsOf} from '../lines.js';
import {nearMissWarnings, titleIn} from '../notes.js';
import {bareCode, Cursor, tokenLines, tokensOf, type Token} from './tokens.js';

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
const names = ['height', 'width', 'maxship', 'ship', 'hint', 'rowsum', 'colsum'];

/** The `name = value;` statements of one puzzle. */
class Assignments {
	/** The tokens that follow the statements that were read. */
	readonly unused: Token[] = [];

	/** `statements` has the tokens from each name up to the next. `start` is the first of them all. With `joinsLines`, a line that starts with `++` continues a list. */
	constructor(
		private readonly statements: ReadonlyMap<string, readonly Token[]>,
		readonly start: Token,
		readonly joinsLines: boolean,
	) {}

	/** Whether there is a statement for the name. */
	has(name: string): boolean {
		return this.statements.has(name);
	}

	/** Reads the value of a name that must be there, and refuses anything more in its statement. */
	read<Value>(name: string, readValue: (cursor: Cursor, where: Token) => Value): Value {
		const tokens = this.statements.get(name);
		if (!tokens) throw new ReadError(this.start, `the puzzle that starts here has no "${name}"`);
		const cursor = new Cursor(tokens);
		cursor.expect(name, '=');
		const value = readValue(cursor, tokens[0]);
		for (const token of cursor.finish(';')) this.unused.push(token);
		return value;
	}
}

/** Whether the text assigns to one of the model's own names. */
export function isMinizinc(text: string): boolean {
	return /\b(rowsum|colsum|maxship)\s*=/i.test(bareCode(text));
}

/** Reads a list, or several that are joined by `++`. */
function readItems(cursor: Cursor, joinsLines: boolean): Token[] {
	const lists: Token[][] = [];
	do lists.push(cursor.list(() => cursor.next()));
	while ((joinsLines || !cursor.isAtLineEnd) && cursor.accept('++'));
	return lists.flat();
}

/** Reads the list called `name`, which must be as long as the number called `lengthName` says, if given. */
function readList(data: Assignments, name: string, lengthName: string): Located[] {
	const items = data.read(name, cursor => readItems(cursor, data.joinsLines));
	if (!data.has(lengthName)) return items;
	const word = data.read(lengthName, cursor => cursor.next());
	const length = readNumber(word, lengthName, 1);
	if (length === items.length) return items;
	throw new ReadError(
		items.at(0) ?? word,
		`${name} has ${plural(items.length, 'number')}, but ${lengthName} is ${length}`,
	);
}

/** Reads an index set of `array2d`. One that is written in numbers must be as long as the side. */
function readIndexSet(cursor: Cursor, side: number): void {
	const first = cursor.next();
	let text = first.text;
	while (!cursor.accept(',')) text += cursor.next().text;
	const range = /^(\d+)\.\.(\d+)$/.exec(text);
	if (!range || Number(range[2]) - Number(range[1]) + 1 === side) return;
	throw new ReadError(first, `the range ${quote(text)} does not fit a side of ${side}`);
}

/** Reads the squares of a matrix between square brackets. Where bars divide it, they must end whole rows. */
function readSquares(cursor: Cursor, columns: number): Token[] {
	cursor.expect('[');
	const inside: Token[] = [];
	while (!cursor.accept(']')) if (!cursor.accept(',')) inside.push(cursor.next());
	for (const [, ...row] of groupsOf(inside, ({text}) => text === '|')) {
		if (row.length > 0) checkWidth(row[0], row.length, columns);
	}
	return inside.filter(({text}) => text !== '|');
}

/** Reads the rows of the `hint` matrix, written between bars or as `array2d(ROWS, COLS, [...])`. */
function readMatrix(cursor: Cursor, where: Token, rows: number, columns: number): Token[][] {
	const isCall = cursor.accept('array2d');
	if (isCall) {
		cursor.expect('(');
		readIndexSet(cursor, rows);
		readIndexSet(cursor, columns);
	}
	const squares = readSquares(cursor, columns);
	if (isCall) cursor.expect(')');
	if (squares.length === rows * columns) return inRows(squares, {rows, columns});
	throw new ReadError(
		where,
		`hint has ${plural(squares.length, 'square')}, but the grid is ${rows} x ${columns}`,
	);
}

/** Reads one puzzle. */
function readPuzzle(data: Assignments): Puzzle {
	const rowCounts = readList(data, 'rowsum', 'height').map(readCount);
	const columnCounts = readList(data, 'colsum', 'width').map(readCount);
	const fleet = readFleetByLength(readList(data, 'ship', 'maxship'));
	const matrix = data.read('hint', (cursor, where) =>
		readMatrix(cursor, where, rowCounts.length, columnCounts.length),
	);
	return createPuzzle(
		{rowCounts, columnCounts, fleet, givens: readGridGivens(matrix, symbols)},
		data.start,
	);
}

/** Whether `name =` starts at this token. After `?` or `&` it is part of an address. */
function startsStatement(tokens: readonly Token[], index: number): boolean {
	const isInAddress =
		index > 0 &&
		/^[?&]$/.test(tokens[index - 1].text) &&
		tokens[index - 1].line === tokens[index].line;
	return /^\p{L}/u.test(tokens[index].text) && tokens.at(index + 1)?.text === '=' && !isInAddress;
}

/** The name that a statement assigns to. */
function nameOf([name]: readonly Token[]): string {
	return name.text.toLowerCase();
}

/** Whether a statement assigns to one of the model's names. */
function isKnown(statement: readonly Token[]): boolean {
	return names.includes(nameOf(statement));
}

/** Groups statements into puzzles. A known name that comes a second time starts the next puzzle. */
function groupStatements(statements: readonly Token[][]): Token[][][] {
	let seen = new Set(names);
	return groupsOf(statements, statement => {
		if (!isKnown(statement)) return false;
		const isRepeat = seen.has(nameOf(statement));
		if (isRepeat) seen = new Set();
		seen.add(nameOf(statement));
		return isRepeat;
	});
}

/** Reads every puzzle in the text. A statement with an unknown name is skipped. */
export function* readMinizinc(text: string): ReaderOutput {
	const tokens = tokensOf(text);
	const statements = groupsOf(tokens, (_, index) => startsStatement(tokens, index));
	const puzzles = groupStatements(statements);
	let above = tokenLines(tokens.slice(0, tokens.length - puzzles.flat(2).length), text);
	for (const statement of statements) {
		if (!isKnown(statement)) yield* nearMissWarnings(statement[0], names);
	}
	for (const puzzle of puzzles) {
		const known = new Map(puzzle.filter(isKnown).map(statement => [nameOf(statement), statement]));
		const title = titleIn(above.filter(line => !/=.*;$/.test(line.text)));
		// A line that starts with `++` is a note if the puzzle can be read only without it.
		const readings = [true, false].map(joinsLines => {
			const data = new Assignments(known, puzzle[0][0], joinsLines);
			return {data, entry: tryRead(() => ({title, puzzle: readPuzzle(data)}))};
		});
		const {data, entry} = readings.find(reading => reading.entry.ok) ?? readings[0];
		yield* above;
		yield entry;
		const unused = [...data.unused, ...puzzle.filter(statement => !isKnown(statement)).flat()];
		above = tokenLines(
			unused.sort((one, other) => one.offset - other.offset),
			text,
		);
	}
	yield* above;
}
