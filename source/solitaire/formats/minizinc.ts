// Reads MiniZinc data files for CSPLib's model.
import {listWords, plural, quote} from '../../common/text.js';
import {inRows} from '../layout.js';
import type {Puzzle, SquareState} from '../puzzle.js';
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
} from './entry.js';
import {groupsOf} from './lines.js';
import {titleIn, unusedAbove} from './notes.js';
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

	/** `statements` has the tokens from each name up to the next. `start` is the first of them all. */
	constructor(
		private readonly statements: ReadonlyMap<string, readonly Token[]>,
		readonly start: Token,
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
function readItems(cursor: Cursor): Token[] {
	const lists: Token[][] = [];
	do lists.push(cursor.list(() => cursor.next()));
	while (cursor.accept('++'));
	return lists.flat();
}

/** Reads the list called `name`, which must be as long as the number called `lengthName` says, if given. */
function readList(data: Assignments, name: string, lengthName: string): Located[] {
	const items = data.read(name, readItems);
	if (!data.has(lengthName)) return items;
	const word = data.read(lengthName, cursor => cursor.next());
	const length = readNumber(word, lengthName, 1);
	if (length === items.length) return items;
	throw new ReadError(
		items.at(0) ?? word,
		`${name} has ${plural(items.length, 'number')}, but ${lengthName} is ${length}`,
	);
}

/** Reads an index set of `array2d`: the model's own set, or 1 up to the side, by number or by name. */
function readIndexSet(cursor: Cursor, setName: string, sideName: string, side: number): void {
	if (!cursor.accept(setName)) {
		cursor.expect('1', '..');
		if (!cursor.accept(sideName)) cursor.expect(String(side));
	}
	cursor.expect(',');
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
		readIndexSet(cursor, 'rows', 'height', rows);
		readIndexSet(cursor, 'cols', 'width', columns);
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

/** Groups statements into puzzles, by name. A name that comes a second time starts the next puzzle. */
function groupStatements(statements: readonly Token[][]): Map<string, Token[]>[] {
	const puzzles: Map<string, Token[]>[] = [];
	for (const statement of statements) {
		const name = statement[0].text.toLowerCase();
		if (puzzles.at(-1)?.has(name) ?? true) puzzles.push(new Map());
		puzzles[puzzles.length - 1].set(name, statement);
	}
	return puzzles;
}

/** Reads every puzzle in the text. */
export function* readMinizinc(text: string): ReaderOutput {
	const tokens = tokensOf(text);
	const statements = groupsOf(
		tokens,
		(token, index) => /^\p{L}/u.test(token.text) && tokens.at(index + 1)?.text === '=',
	);
	let above = tokenLines(
		tokens.slice(0, statements.length > 0 ? tokens.indexOf(statements[0][0]) : undefined),
		text,
	);
	for (const puzzle of groupStatements(statements)) {
		const firstTokens = Array.from(puzzle.values(), ([name]) => name);
		const data = new Assignments(puzzle, firstTokens[0]);
		yield* unusedAbove(above);
		yield tryRead(() => {
			const unknown = firstTokens.find(name => !names.includes(name.text.toLowerCase()));
			if (!unknown) return {title: titleIn(above), puzzle: readPuzzle(data)};
			throw new ReadError(unknown, `${quote(unknown.text)} is none of ${listWords(names, 'and')}`);
		});
		above = tokenLines(
			data.unused.sort((one, other) => one.offset - other.offset),
			text,
		);
	}
	yield* above;
}
