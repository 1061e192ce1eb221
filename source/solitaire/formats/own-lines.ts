// Classifies the lines of our own format: the fleet, rows of the grid, column counts and words.
import type {Located} from './entry.js';
import {numbersOf, spaced} from './lines.js';
import {startsLikeRow} from './notes.js';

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

/** Classifies a line without looking at its neighbours. */
function classify(line: Located): OwnLine {
	const text = spaced(line).slice(0, longestRow);
	// Any word with many numbers after it is meant as the fleet, however it is spelt.
	if (/^fleet\b[ :=]*(-?\d|$)|^\p{L}{2,}:?( \d\d?){4,}$/iu.test(text))
		return {kind: 'fleet', ...line};
	// A spreadsheet's row whose squares were all left empty.
	if (/^[,;]{3,}\d+$/.test(line.text))
		return {kind: 'row', left: '', squares: '', right: text, ...line};
	if (/^[\d? ]+$/.test(text)) return {kind: 'counts', ...line};
	const left = /^[\d?]*/.exec(text)?.[0] ?? '';
	const right = /(?<![\d?])[\d?]*$/.exec(text)?.[0] ?? '';
	const squares = text.slice(left.length, text.length - right.length).replaceAll(' ', '');
	if (looksLikeSquares(squares, left + right !== '') || isBoatsRow(text) || startsLikeRow(line))
		return {kind: 'row', left, squares, right, ...line};
	// Counts with a typing error among them are still counts, so that the error is named.
	const cells = text.split(' ');
	const numbers = cells.filter(cell => /^\d\d?$/.test(cell)).length;
	const isCounts = numbers > 2 && numbers >= cells.length - 1 && !/\p{L}{2}/u.test(text);
	return {kind: isCounts ? 'counts' : 'words', ...line};
}

/** The number of columns that the line implies. */
function widthOf(line: OwnLine | undefined): number {
	if (line?.kind === 'counts') return numbersOf(line).length;
	return line?.kind === 'row' ? line.squares.length : 0;
}

/** Whether the line is a heading or a rule, such as `## 2` or `~~~~`, that only looks like a row. */
function isDecoration(lines: readonly OwnLine[], index: number): boolean {
	const line = lines[index];
	if (line.kind !== 'row' || !/^(#+ ?[\d #]*|~+|\.{3}|[ov]\d*|\d+\.)$/i.test(line.text))
		return false;
	return ![lines[index - 1], lines[index + 1]].map(widthOf).includes(line.squares.length);
}

/** Whether the line is a border or a rule, such as `+---+`. */
function isRule(line: Located): boolean {
	return /^[+:]?[-=_\u2500-\u257F][-=_+: \u2500-\u257F]*$/.test(spaced(line));
}

/** Classifies every line. Borders and rules are left out, but among Boats' rows `- - -` is water. */
export function classifyLines(lines: readonly Located[]): OwnLine[] {
	const all = lines.map(classify);
	const boatsWidths = new Set(
		all
			.filter(line => line.kind === 'row' && !isRule(line) && /[-@OV]/.test(line.squares))
			.map(widthOf),
	);
	const classified = all.filter(
		line => !isRule(line) || (isBoatsRow(line.text) && boatsWidths.has(widthOf(line))),
	);
	return classified.map((line, index) =>
		isDecoration(classified, index) ? {text: line.text, line: line.line, kind: 'words'} : line,
	);
}
