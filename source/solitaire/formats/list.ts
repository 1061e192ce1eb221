// Reads the files that list a puzzle on each line: IDs, and the JSON that `generate` prints.
import * as v from 'valibot';
import {check} from '../../common/schema.js';
import {printable, parseJson} from '../../common/text.js';
import {shapes} from '../puzzle.js';
import {
	createPuzzle,
	tryRead,
	ReadError,
	type Located,
	type NamedPuzzle,
	type PuzzleEntry,
} from './entry.js';
import {looksLikePuzzleId, parsePuzzleId, puzzleId} from './id.js';
import {cellsOf} from './lines.js';

const index = v.pipe(v.number(), v.integer());
const counts = v.array(v.nullable(v.number()));
const puzzleSchema = v.object({
	id: v.optional(v.string()),
	rows: counts,
	cols: counts,
	fleet: v.array(v.number()),
	hints: v.array(v.strictTuple([index, index, v.picklist(['water', 'ship', ...shapes])])),
});

/** Whether the line is one of `generate --json`, or starts with an ID. */
export function isListItem(line: Located): boolean {
	if (line.text.startsWith('{')) return line.text.includes('"cols"');
	return looksLikePuzzleId(cellsOf(line)[0].text);
}

/** The puzzle in a line of JSON. */
function readJson(line: Located): NamedPuzzle {
	const value = parseJson(line.text);
	if (value === undefined) throw new ReadError(line, 'the line is not one whole JSON object');
	const checked = check(puzzleSchema, value);
	if (!checked.ok) throw new ReadError(line, checked.fault);
	const {id, rows, cols, fleet, hints} = checked.value;
	const parts = {
		rowCounts: rows.map(count => count ?? undefined),
		columnCounts: cols.map(count => count ?? undefined),
		fleet,
		givens: hints.map(([row, column, kind]) => ({square: {row, column}, kind})),
	};
	return {id: id === undefined ? id : printable(id), puzzle: createPuzzle(parts, line)};
}

/** The puzzle whose ID starts the line. */
function readId(line: Located): NamedPuzzle {
	const puzzle = parsePuzzleId(cellsOf(line)[0].text);
	if (!puzzle.ok) throw new ReadError(line, puzzle.fault);
	return {id: puzzleId(puzzle.value), puzzle: puzzle.value};
}

/** Every puzzle in the lines. A line of words is a note, but one long word is a damaged ID. */
export function* readList(lines: readonly Located[]): Generator<PuzzleEntry> {
	for (const line of lines) {
		if (line.text.startsWith('{')) yield tryRead(() => readJson(line));
		else if (isListItem(line) || /^(?=.*\d)\w{15,}$/.test(line.text))
			yield tryRead(() => readId(line));
	}
}
