// Reads the JSON that `generate --json` prints: an object on each line, or as one reformatted document.
import * as v from 'valibot';
import {check} from '../../common/schema.js';
import {parseJson, printable, quote} from '../../common/text.js';
import {shapes} from '../puzzle.js';
import {
	createPuzzle,
	ReadError,
	type Located,
	tryRead,
	type NamedPuzzle,
	type PuzzleEntry,
} from './entry.js';

const index = v.pipe(v.number(), v.integer());
const counts = v.array(v.nullable(v.number()));
const name = v.optional(v.pipe(v.string(), v.transform(printable)));
const puzzleSchema = v.looseObject({
	id: name,
	title: name,
	rows: counts,
	cols: counts,
	fleet: v.array(v.number()),
	hints: v.array(v.strictTuple([index, index, v.picklist(['water', 'ship', ...shapes])])),
});

/** Fields that describe a puzzle, and cannot change it. */
const descriptiveFields = ['grade', 'rating', 'url', 'number', 'note', 'comment'];

/** Reads the puzzle in a JSON value. An unknown field is a fault. */
function readJsonValue(value: unknown, line: Located): NamedPuzzle {
	const checked = check(puzzleSchema, value);
	if (!checked.ok) throw new ReadError(line, checked.fault);
	const {id, title, rows, cols, fleet, hints, ...others} = checked.value;
	const unknown = Object.keys(others).find(field => !descriptiveFields.includes(field));
	if (unknown !== undefined)
		throw new ReadError(line, `${quote(unknown)} is not a field of a puzzle`);
	const parts = {
		rowCounts: rows.map(count => count ?? undefined),
		columnCounts: cols.map(count => count ?? undefined),
		fleet,
		givens: hints.map(([row, column, kind]) => ({square: {row, column}, kind})),
	};
	return {id, ...(title !== undefined && {title}), puzzle: createPuzzle(parts, line)};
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

/** Reads a text that is one JSON document: a puzzle, or a list of them. Faults are reported where it starts. */
export function readJsonDocument(text: string, start: Located): PuzzleEntry[] | undefined {
	const value = parseJson(text);
	if (value === undefined) return undefined;
	return [value].flat().map(item => tryRead(() => readJsonValue(item, start)));
}
