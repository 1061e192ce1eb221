// Reads CSPLib's Prolog facts: problem(Id, Fleet, RowCounts, ColumnCounts, Hints).
import {printable} from '../../common/text.js';
import {mostShips} from '../puzzle.js';
import {
	createPuzzle,
	tryRead,
	ReadError,
	readCount,
	readLetterGiven,
	readNumber,
	readShips,
	type Located,
	type NamedPuzzle,
	type PuzzleEntry,
} from './entry.js';
import {groupsOf} from './lines.js';
import {Cursor, tokensOf, withoutComments} from './tokens.js';

/** Whether the text has the start of such a fact. */
export function isCsplib(text: string): boolean {
	return /\bproblem\s*\([^()[]{0,200}\[/i.test(withoutComments(text));
}

/** One fact, from its first word on. */
function readProblem(tokens: readonly Located[]): NamedPuzzle {
	const cursor = new Cursor(tokens);
	cursor.expect('problem', '(');
	const id = printable(cursor.next().text.replaceAll("'", ''));
	cursor.expect(',');
	const fleet: number[] = [];
	cursor.list(() => {
		const length = readNumber(cursor.next(), "a ship's length", 1);
		cursor.expect(':');
		fleet.push(...readShips(cursor.next(), length));
		if (fleet.length > mostShips)
			throw new ReadError(tokens[0], `a fleet has at most ${mostShips} ships`);
	});
	cursor.expect(',');
	const rowCounts = cursor.list(() => readCount(cursor.next()));
	cursor.expect(',');
	const columnCounts = cursor.list(() => readCount(cursor.next()));
	cursor.expect(',');
	const givens = cursor.list(() => {
		const letter = cursor.next();
		cursor.expect('@', '[');
		const row = cursor.next();
		cursor.expect(',');
		const column = cursor.next();
		cursor.expect(']');
		return readLetterGiven(
			{letter, row, column},
			{rows: rowCounts.length, columns: columnCounts.length},
			1,
		);
	});
	cursor.expect(')');
	return {id, puzzle: createPuzzle({rowCounts, columnCounts, fleet, givens}, tokens[0])};
}

/** Whether a fact starts at this token, even one with a slip in its opening. */
function startsFact(tokens: readonly Located[], index: number): boolean {
	const {text, line} = tokens[index];
	if (!/^[a-z]/i.test(text)) return false;
	const next = tokens.slice(index + 1, index + 5).map(token => token.text);
	if (!/^problem/i.test(text)) return next[0] === '(' && next[3] === '[';
	const opensLine = index === 0 || tokens[index - 1].line < line;
	return next.includes('[') || (text === 'problem' && opensLine && next[0] === '(');
}

/** Every fact in the text. */
export function* readCsplib(text: string): Generator<PuzzleEntry> {
	const tokens = tokensOf(text);
	for (const fact of groupsOf(tokens, (_, index) => startsFact(tokens, index))) {
		yield tryRead(() => readProblem(fact));
	}
}
