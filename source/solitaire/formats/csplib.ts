// Reads CSPLib's Prolog facts: problem(Id, Fleet, RowCounts, ColumnCounts, Hints).
import {printable} from '../../engine/text.js';
import {mostShips} from '../puzzle.js';
import {
	assemble,
	attempt,
	Misread,
	readCount,
	readLetterHint,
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
			throw new Misread(tokens[0], `a fleet has at most ${mostShips} ships`);
	});
	cursor.expect(',');
	const rowCounts = cursor.list(() => readCount(cursor.next()));
	cursor.expect(',');
	const columnCounts = cursor.list(() => readCount(cursor.next()));
	cursor.expect(',');
	const hints = cursor.list(() => {
		const letter = cursor.next();
		cursor.expect('@', '[');
		const row = cursor.next();
		cursor.expect(',');
		const column = cursor.next();
		cursor.expect(']');
		return readLetterHint(
			{letter, row, column},
			{rows: rowCounts.length, columns: columnCounts.length},
			1,
		);
	});
	cursor.expect(')');
	return {id, puzzle: assemble({rowCounts, columnCounts, fleet, hints}, tokens[0])};
}

/** Every fact in the text. One with a misspelt name is a fault, and so is not lost. */
export function* readCsplib(text: string): Generator<PuzzleEntry> {
	const tokens = tokensOf(text);
	const facts = groupsOf(tokens, (token, index) => {
		if (tokens.at(index + 1)?.text !== '(') return false;
		return /^problem$/i.test(token.text) || tokens.at(index + 4)?.text === '[';
	});
	for (const fact of facts) yield attempt(() => readProblem(fact));
}
