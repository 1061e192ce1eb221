// Classifies the lines of our own format: the fleet, rows of the grid, column counts and words.
import type {Located} from '../entry.js';
import {cellsOf, groupsOf, spaced} from '../lines.js';

/** A row of the grid, with the numbers on either side of it. */
export type RowLine = Located & {
	readonly kind: 'row';
	readonly left: string;
	readonly squares: string;
	readonly right: string;
};

export type OwnLine = RowLine | (Located & {readonly kind: 'fleet' | 'counts' | 'words'});

/** No row is longer, however it is spaced. */
const longestRow = 1000;

/** Whether it is squares, or so nearly that taking it for a title would lose a row unnoticed. */
function looksLikeSquares(squares: string, hasCount: boolean): boolean {
	if (hasCount && /^[-_*x.~#+^<>@ov]{3,}$/i.test(squares)) return true;
	if (/^[.~#+^<>ov]+$|^(?=.*\.)[-.#^<>@ov]{3,}$/i.test(squares)) return true;
	if (/(?![ov]{3})\p{L}{3}/iu.test(squares) || /^[-+=_]+$/.test(squares)) return false;
	const marks = squares.replace(/[^.~#+^<>]/g, '').length;
	return marks >= 2 && marks * 2 > squares.length;
}

/** Whether the text is spaced squares in Boats' signs, as in a row whose count is missing. */
function isBoatsRow(text: string): boolean {
	return /^[-.#^<>@OV]( [-.#^<>@OV]){2,}$/.test(text);
}

/** The squares that stand before a count in the middle of a line, as in a row with words after it. */
function countedSquares(squares: string): string {
	return /^[-.~#+^<>@ov]+(?=[\d?])/i.exec(squares)?.[0] ?? '';
}

/** Classifies a line without looking at its neighbours. */
function classify(line: Located): OwnLine {
	const text = spaced(line).slice(0, longestRow);
	// "Fleet: 1 cruiser, 2 destroyers" is a note.
	if (/^fleet\b[ :=]*-?\d+(?!\d| \p{L}{3})/iu.test(text)) return {kind: 'fleet', ...line};
	// A spreadsheet's row whose squares were all left empty.
	if (/^[,;]{3,}\d+$/.test(line.text))
		return {kind: 'row', left: '', squares: '', right: text, ...line};
	if (/^[\d? ]+$/.test(text)) return {kind: 'counts', ...line};
	const left = /^[\d?]*/.exec(text)?.[0] ?? '';
	const right = /(?<![\d?])[\d?]*$/.exec(text)?.[0] ?? '';
	const squares = text.slice(left.length, text.length - right.length).replaceAll(' ', '');
	if (
		looksLikeSquares(squares, left + right !== '') ||
		isBoatsRow(text) ||
		/^(?=.*\.).{3}/.test(countedSquares(squares))
	)
		return {kind: 'row', left, squares, right, ...line};
	// Counts with a typing error among them are still counts, so that the error is named.
	const cells = text.split(' ');
	const numbers = cells.filter(cell => /^\d\d?$/.test(cell)).length;
	const isCounts = numbers > 2 && numbers >= cells.length - 1 && !/\p{L}{2}/u.test(text);
	return {kind: isCounts ? 'counts' : 'words', ...line};
}

/** Whether the row has a count, or at least a number, at either end. */
export function hasCount(row: RowLine): boolean {
	return row.left + row.right !== '';
}

/** The row of median width, so that a fault is reported at the row that differs. */
export function usualRow(rows: readonly RowLine[]): RowLine {
	return rows.toSorted((one, other) => one.squares.length - other.squares.length)[rows.length >> 1];
}

/** Whether the row has spaces between its squares. */
function isSpaced(row: RowLine): boolean {
	return /[-.~#+^<>@] [-.~#+^<>@ov]/i.test(spaced(row));
}

/**
 * Whether a line at the top or the bottom of a grid is one of its rows, even a faulty one. A heading,
 * a price or a rule may be made of the same signs, but differs from the `usual` row in its shape.
 */
function belongsToGrid(row: RowLine, usual: RowLine, isBoats: boolean): boolean {
	const {squares} = row;
	const width = usual.squares.length;
	if (squares === '') return true;
	if (hasCount(row) && squares.length === width)
		return !/\d.*\d|(?![ov]{3})\p{L}{3}/iu.test(squares);
	if (isSpaced(row) !== isSpaced(usual)) return false;
	if (countedSquares(squares).length === width) return true;
	if (hasCount(row)) return squares.length * 2 > width && !/\d/.test(squares);
	// Dashes are a rule, unless they are water in Boats' text.
	return (isBoats || !squares.includes('-')) && Math.abs(squares.length - width) <= 1;
}

/** Makes notes of the lines at both ends of a run of rows that do not belong to its grid. */
function trimGrid(run: readonly OwnLine[]): readonly OwnLine[] {
	const rows = run.filter(line => line.kind === 'row');
	if (rows.length < 2) return run;
	const usual = usualRow(rows.some(hasCount) ? rows.filter(hasCount) : rows);
	const isBoats = rows.some(
		row => /[-@OV]/.test(row.squares) && (hasCount(row) || /[^-.]|\.\./.test(row.squares)),
	);
	const belongs = rows.map(row => belongsToGrid(row, usual, isBoats));
	const [first, last] = [belongs.indexOf(true), belongs.lastIndexOf(true)];
	return rows.map((row, index) =>
		index >= first && index <= last ? row : {...row, kind: 'words'},
	);
}

/** Whether the line is a border or a rule, such as `+---+`. */
function isRule(line: Located): boolean {
	return /^[+:]?[-=_\u2500-\u257F][-=_+: \u2500-\u257F]*$/.test(spaced(line));
}

/** Classifies every line. Borders and rules are left out, but among Boats' rows `- - -` is water. */
export function classifyLines(lines: readonly Located[]): OwnLine[] {
	const all = lines.map(classify);
	const boatsWidths = new Set(
		all.flatMap(line =>
			line.kind === 'row' && !isRule(line) && /[-@OV]/.test(line.squares)
				? line.squares.length
				: [],
		),
	);
	const kept = all.filter(
		line => !isRule(line) || (isBoatsRow(line.text) && boatsWidths.has(cellsOf(line).length)),
	);
	return groupsOf(kept, ({kind}, index) => index === 0 || kind !== kept[index - 1].kind).flatMap(
		trimGrid,
	);
}
