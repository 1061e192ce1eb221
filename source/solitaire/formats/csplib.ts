// Reads CSPLib's Prolog facts: problem(Id, Fleet, RowCounts, ColumnCounts, Hints).
import {fail, ok, type Result} from '../../common/result.js';
import {printable, quote} from '../../common/text.js';
import {mostShips} from '../puzzle.js';
import {
	createPuzzle,
	tryRead,
	ReadError,
	readCount,
	readLetterGiven,
	readNumber,
	readShips,
	type NamedPuzzle,
	type ReaderOutput,
	type ReadFault,
} from './entry.js';
import {groupsOf} from './lines.js';
import {titleIn, unusedAbove} from './notes.js';
import {bareCode, Cursor, tokenLines, tokensOf, unquoted, type Token} from './tokens.js';

const longestName = 200;

/** The directives that only declare or configure something, and so cannot add or change a puzzle. */
const declarations = [
	'discontiguous',
	'dynamic',
	'encoding',
	'ensure_loaded',
	'export',
	'initialization',
	'lib',
	'module',
	'multifile',
	'op',
	'set_prolog_flag',
	'style_check',
	'use_module',
];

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

/** Whether the token is the first on its line. */
function opensLine(tokens: readonly Token[], index: number): boolean {
	return index === 0 || tokens[index - 1].line < tokens[index].line;
}

/** Whether a fact starts at this token, even one with a typing error in its opening. */
function startsFact(tokens: readonly Token[], index: number): boolean {
	const {text} = tokens[index];
	if (!/^[a-z]/i.test(text)) return false;
	const next = tokens.slice(index + 1, index + 5).map(token => token.text);
	if (!/^problem/i.test(text)) return next[0] === '(' && next[3] === '[';
	return next.includes('[') || (text === 'problem' && opensLine(tokens, index) && next[0] === '(');
}

/** Whether a directive starts at this token. */
function startsDirective(tokens: readonly Token[], index: number): boolean {
	if (!/^[:?]-$/.test(tokens[index].text) || !/^[a-z[]/i.test(tokens.at(index + 1)?.text ?? ''))
		return false;
	return (
		index === 0 ||
		tokens[index - 1].text === '.' ||
		(opensLine(tokens, index) && tokens[index - 1].text !== ')')
	);
}

/** Cuts the tokens before each fact and directive. Within a directive, only a fact that opens a line counts. */
function clausesOf(tokens: readonly Token[]): Token[][] {
	let isInDirective = false;
	return groupsOf(tokens, ({text}, index) => {
		const isDirective = startsDirective(tokens, index);
		const mayBeFact = !isInDirective || (text === 'problem' && opensLine(tokens, index));
		const isFact = mayBeFact && startsFact(tokens, index);
		isInDirective = isDirective || (isInDirective && !isFact && text !== '.');
		return isDirective || isFact;
	});
}

/** Checks a directive, and returns the tokens after it. */
function readDirective(tokens: readonly Token[]): Result<Token[], ReadFault> {
	const [{line}] = tokens;
	const name = tokens.at(1)?.text ?? '';
	const end = tokens.findIndex(({text}) => text === '.');
	if (end < 0) return fail({line, cause: 'the directive has no "." at its end'});
	if (declarations.includes(name.toLowerCase())) return ok(tokens.slice(end + 1));
	return fail({
		line,
		cause: `the directive ${quote(name)} is not run; only facts and declarations are read`,
	});
}

/** Reads every fact in the text. */
export function* readCsplib(text: string): ReaderOutput {
	const tokens = tokensOf(text);
	const clauses = clausesOf(tokens);
	let above = tokenLines(tokens.slice(0, tokens.length - clauses.flat().length), text);
	for (const clause of clauses) {
		yield* unusedAbove(above);
		let after: Token[] = [];
		if (startsDirective(clause, 0)) {
			const directive = readDirective(clause);
			if (directive.ok) after = directive.value;
			else yield directive;
		} else {
			yield tryRead(() => {
				const cursor = new Cursor(clause);
				const problem = readProblem(cursor, clause[0]);
				after = cursor.finish('.');
				return {title: titleIn(above), ...problem};
			});
		}
		above = tokenLines(after, text);
	}
	yield* above;
}
