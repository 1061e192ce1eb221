// Reads and writes the JSON that `generate --json` prints: an object on each line, or as one reformatted document.
import * as v from 'valibot';
import {check} from '../../common/schema.js';
import {parseJson, printable, splitLines} from '../../common/text.js';
import {shapes, type Puzzle} from '../puzzle.js';
import {
	createPuzzle,
	ReadError,
	type Located,
	tryRead,
	type NamedPuzzle,
	type ReaderOutput,
} from './entry.js';
import {puzzleId} from './id.js';
import {nearMissWarnings, titleIn} from './notes.js';
import {puzzLinkUrl} from './puzz-link/address.js';

const index = v.pipe(v.number(), v.integer());
const counts = v.array(v.nullable(v.number()));
const name = v.fallback(v.optional(v.pipe(v.string(), v.transform(printable))), undefined);
const puzzleSchema = v.looseObject({
	id: name,
	title: name,
	rows: counts,
	cols: counts,
	fleet: v.array(v.number()),
	hints: v.array(v.strictTuple([index, index, v.picklist(['water', 'ship', ...shapes])])),
});

/** A puzzle's fields, with `more` after its ID. Its givens are under `hints`, which is a released name. */
export function puzzleToJson(puzzle: Puzzle, more: object = {}): object {
	return {
		id: puzzleId(puzzle),
		...more,
		url: puzzLinkUrl(puzzle),
		rows: puzzle.rowCounts,
		cols: puzzle.columnCounts,
		fleet: puzzle.fleet,
		hints: puzzle.givens.map(({square, kind}) => [square.row, square.column, kind]),
	};
}

/** Reads the puzzle in a JSON value. Unknown fields are skipped. */
function readJsonValue(value: unknown, line: Located): NamedPuzzle {
	const checked = check(puzzleSchema, value);
	if (!checked.ok) throw new ReadError(line, checked.fault);
	const {id, title, rows, cols, fleet, hints, ...others} = checked.value;
	const warnings = Object.keys(others).flatMap(text =>
		nearMissWarnings({text, line: line.line}, ['title', 'rows', 'cols', 'fleet', 'hints']),
	);
	const parts = {
		rowCounts: rows.map(count => count ?? undefined),
		columnCounts: cols.map(count => count ?? undefined),
		fleet,
		givens: hints.map(([row, column, kind]) => ({square: {row, column}, kind})),
	};
	return {
		id,
		...(title !== undefined && {title}),
		...(warnings.length > 0 && {warnings}),
		puzzle: createPuzzle(parts, line),
	};
}

/** Reads the puzzle in a line of JSON. */
export function readJsonLine(line: Located): NamedPuzzle {
	const value = parseJson(line.text);
	if (value === undefined) throw new ReadError(line, 'the line is not one whole JSON object');
	return readJsonValue(value, line);
}

/** Whether the text starts as JSON does, and has a puzzle's field. */
export function isJson(text: string): boolean {
	return /^\s*(\[\s*)?\{/.test(text) && text.includes('"cols"');
}

/**
 * Reads a JSON document that is a puzzle or a list of them, if the text has one. Faults are reported
 * where it starts. An object on one line is left to the reader of lists.
 */
export function readJsonDocument(
	text: string,
	lines: readonly Located[],
): ReaderOutput | undefined {
	const first = lines.findIndex(line => /^(\[\s*)?\{\s*("|$)|^\[$/.test(line.text));
	const last = lines.findLastIndex(line => /^[}\]]+$|["\d\]}]\s*\}\s*\]?$/.test(line.text));
	if (first < 0 || last < first || !text.includes('"cols"')) return undefined;
	const value = parseJson(
		splitLines(text)
			.slice(lines[first].line - 1, lines[last].line)
			.join('\n'),
	);
	if (value === undefined || (first === last && !Array.isArray(value))) return undefined;
	const above = lines.slice(0, first);
	const title = titleIn(above);
	const entries = [value]
		.flat()
		.map(item => tryRead(() => ({title, ...readJsonValue(item, lines[first])})));
	return [...above, ...entries, ...lines.slice(last + 1)];
}
