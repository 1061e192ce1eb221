// Reads one line of the JSON that `generate --json` prints.
import * as v from 'valibot';
import {check} from '../../common/schema.js';
import {parseJson, printable, quote} from '../../common/text.js';
import {shapes} from '../puzzle.js';
import {createPuzzle, ReadError, type Located, type NamedPuzzle} from './entry.js';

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

/** Reads the puzzle in a line of JSON. An unknown field is a fault. */
export function readJsonLine(line: Located): NamedPuzzle {
	const value = parseJson(line.text);
	if (value === undefined) throw new ReadError(line, 'the line is not one whole JSON object');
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
