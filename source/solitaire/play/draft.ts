// A puzzle that is being typed in: its counts and fleet as text, and its given squares.
import {fail, ok, type Result} from '../../common/result.js';
import {isInside} from '../../common/square.js';
import {quote} from '../../common/text.js';
import {fleetFor, fleetForCounts} from '../fleet-for.js';
import {classicSide, largestSide, Puzzle, type Count, type Given} from '../puzzle.js';

/** The size follows from the number of counts. An empty fleet is one that matches the counts. */
export type Draft = {
	readonly rows: string;
	readonly columns: string;
	readonly fleet: string;
	readonly givens: readonly Given[];
};

export const blankDraft: Draft = {rows: '', columns: '', fleet: '', givens: []};

/** Parses numbers and `?`: one for each character, unless spaces or commas separate them. */
function readNumbers(text: string): Result<Count[], string> {
	const words = text.split(/[\s,]/.test(text) ? /[\s,]+/ : '').filter(word => word !== '');
	const bad = words.find(
		word => word !== '?' && !(/^\d+$/.test(word) && Number(word) <= largestSide),
	);
	if (bad === undefined) return ok(words.map(word => (word === '?' ? undefined : Number(word))));
	return fail(`${quote(bad)} is not a number from 0 to ${largestSide}`);
}

/** Parses a draft, or returns a clause on what is wrong. A side with no counts is as long as the other. */
export function puzzleOfDraft(draft: Draft): Result<Puzzle, string> {
	const [rows, columns, fleet] = [draft.rows, draft.columns, draft.fleet].map(readNumbers);
	if (!rows.ok) return fail(`in the row counts, ${rows.fault}`);
	if (!columns.ok) return fail(`in the column counts, ${columns.fault}`);
	if (!fleet.ok) return fail(`in the fleet, ${fleet.fault}`);
	const side = Math.max(rows.value.length, columns.value.length) || classicSide;
	const [rowCounts, columnCounts] = [rows.value, columns.value].map(counts =>
		counts.length > 0 ? counts : Array.from({length: side}, () => undefined),
	);
	const size = {rows: rowCounts.length, columns: columnCounts.length};
	const hasCounts = rows.value.length > 0 && columns.value.length > 0;
	const offered = hasCounts ? fleetForCounts({rowCounts, columnCounts}) : fleetFor(size);
	return Puzzle.create({
		rowCounts,
		columnCounts,
		fleet: fleet.value.length > 0 ? fleet.value.map(length => length ?? 0) : offered,
		givens: draft.givens.filter(({square}) => isInside(square, size)),
	});
}
