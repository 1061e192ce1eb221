// The lines outside a puzzle: finds the title, and distinguishes notes from puzzle data that was not read.
import {printable} from '../../common/text.js';
import type {Located} from './entry.js';
import {spaced} from './lines.js';

const longestTitle = 200;

/** Whether the line starts with `#`, `%` or `//`, which marks it as a comment in every format. */
export function isComment({text}: Located): boolean {
	return /^(#|%|\/\/)/.test(text);
}

/** Whether the line is small numbers with hardly any words, or a keyword and its values. */
function looksLikeNumbers(text: string): boolean {
	if (/^\d\d? \d\d?($| (?!\d{4}))|( \d\d?){6}/.test(text)) return true;
	if (/^(fleet|ships)\b[ :=[(]*\d/i.test(text)) return true;
	if (/^(hint|constraint|board|rows?|col(umn)?s?):?( \S{1,2}){2,}$/i.test(text)) return true;
	const cells = text.replace(/\d\d? ?[x\u00D7] ?\d\d?/gi, '').match(/[^ [\]()]+/g) ?? [];
	const numbers = cells.filter(cell => /^\d\d?$/.test(cell));
	return (
		numbers.length >= 3 &&
		(cells.filter(cell => cell.length > 2).length <= 1 || 2 * numbers.length > cells.length)
	);
}

/** Whether the line starts like a row of our format, whatever follows. */
export function startsLikeRow(line: Located): boolean {
	const [, signs, digit] = /^[\d? ]*([-.~#+^<>@ov ]*)(\d?)/.exec(spaced(line)) ?? [];
	const squares = signs.replaceAll(' ', '');
	return squares.includes('.') && squares.length >= (digit === '' ? 4 : 3);
}

/** Whether the line is a row of a grid in some format. */
function looksLikeRow(line: Located): boolean {
	const text = spaced(line);
	if (/^(\D)( ?\1)*$/.test(text)) return false;
	const isSigns = /^\S( \S){3,}$/.test(text) && /[-.0].*[-.0]/.test(text);
	return isSigns || /^(?=.*000)[0.WSM^TvB<L>R]+$/i.test(text) || startsLikeRow(line);
}

/** Whether the line is a piece of Prolog, MiniZinc or JSON. */
function looksLikeCode({text}: Located): boolean {
	return /^\w+\(.*\)\s*\.$|^\w+\s*=\s*(\[|\d+\s*;)|^(\+\+|:-\s|\{\s*")|\w@\[|\[\s*\d+\s*[,:]\s*\d/.test(
		text,
	);
}

/** Whether a line that no reader used looks like part of a puzzle, and so must not pass as a note. */
export function looksLikeData(line: Located): boolean {
	if (isComment(line)) return false;
	const text = spaced(line);
	return (
		/^\d{5,}$/.test(text) || looksLikeNumbers(text) || looksLikeRow(line) || looksLikeCode(line)
	);
}

/** The nearest line of words above a puzzle. A single number may be a title too. */
function titleLine(above: readonly Located[]): Located | undefined {
	return above.findLast(line => {
		if (!/[\p{L}\d]/u.test(line.text) || line.text.startsWith('```')) return false;
		return /^\d+$/.test(spaced(line)) || !looksLikeData(line);
	});
}

/** The title in the lines above a puzzle, without the signs of a comment or a spreadsheet. */
export function titleIn(above: readonly Located[]): string | undefined {
	const words = titleLine(above)
		?.text.slice(0, longestTitle)
		.replace(/^[#%/]+\s|^[\s,;"]+|[\s,;"]+$/g, '');
	return words === undefined ? undefined : printable(words.trim());
}

/** The lines above a puzzle that `readPuzzles` must check: all but a title that is only a number. */
export function unusedAbove(above: readonly Located[]): Located[] {
	const title = titleLine(above);
	return above.filter(line => line !== title || !/^\d+$/.test(spaced(line)));
}
