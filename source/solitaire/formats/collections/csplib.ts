// Reads CSPLib's Prolog facts: problem(Id, Fleet, RowCounts, ColumnCounts, Givens).
import {printable} from '../../../common/text.js';
import {mostShips} from '../../puzzle.js';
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
	type ReaderOutput,
} from '../entry.js';
import {groupsOf} from '../lines.js';
import {titleIn} from '../notes.js';
import {bareCode, Cursor, tokenLines, tokensOf, unquoted, type Token} from './tokens.js';

const longestName = 200;

/** Whether the text has the start of such a fact. */
export function isCsplib(text: string): boolean {
	return /\bproblem\s*\([^()[]{0,200}\[/i.test(bareCode(text));
}

/** Reads one fact, up to its closing bracket. `start` is its first token. */
function readProblem(cursor: Cursor, start: Token): NamedPuzzle {
	cursor.expect('problem', '(');
	const id = printable(unquoted(cursor.next()).slice(0, longestName));
	cursor.expect(',');
	const fleet: number[] = [];
	cursor.list(() => {
		const length = readNumber(cursor.next(), "a ship's length", 1);
		cursor.expect(':');
		fleet.push(...readShips(cursor.next(), length));
		if (fleet.length > mostShips)
			throw new ReadError(start, `a fleet has at most ${mostShips} ships`);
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
	return {id, puzzle: createPuzzle({rowCounts, columnCounts, fleet, givens}, start)};
}

/** Whether a fact starts at this token, even one with a typing error in its opening. */
function startsFact(tokens: readonly Token[], index: number): boolean {
	const {text, line} = tokens[index];
	if (!/^problem/i.test(text)) return false;
	const next = tokens.slice(index + 1, index + 7).map(token => token.text);
	if (/\[\d+:/.test(next.join(''))) return true;
	const opensLine = index === 0 || tokens[index - 1].line < line;
	return (
		next[0] === '(' && next[2] === ',' && (next[3] === '[' || (opensLine && text === 'problem'))
	);
}

/** The title in the lines above a fact. A directive, such as `:- module(...).`, is not one. */
function titleAbove(above: readonly Located[]): string | undefined {
	const directive = above.findLastIndex(({text}) => /^[:?]-\s*[a-z]/i.test(text));
	if (directive < 0) return titleIn(above);
	const end = above.findIndex(({text}, index) => index >= directive && text.endsWith('.'));
	return titleIn(above.slice(Math.max(directive, end) + 1));
}

/** Reads every fact in the text. */
export function* readCsplib(text: string): ReaderOutput {
	const tokens = tokensOf(text);
	const facts = groupsOf(tokens, (_, index) => startsFact(tokens, index));
	let above = tokenLines(tokens.slice(0, tokens.length - facts.flat().length), text);
	for (const fact of facts) {
		yield* above;
		let after: Token[] = [];
		yield tryRead(() => {
			const cursor = new Cursor(fact);
			const problem = readProblem(cursor, fact[0]);
			after = cursor.finish('.');
			return {title: titleAbove(above), ...problem};
		});
		above = tokenLines(after, text);
	}
	yield* above;
}
