// The lines and cells of the formats that are written a line at a time.
import {splitLines} from '../../common/text.js';
import type {Located} from './entry.js';

/** What may stand between cells: blanks, a table's bars, and what a spreadsheet adds. */
const separators = /[\s,;|"']+/g;

/** Undoes what editors insert: invisible marks, full-width digits, and an ellipsis for three dots. */
export function normalize(text: string): string {
	return text
		.replace(/[\u200B-\u200D\u2060\uFEFF]/g, '')
		.replace(/[\u2026\uFF01-\uFF5E]/g, sign => sign.normalize('NFKC'));
}

/** The lines that have anything but separators. */
export function linesOf(text: string): Located[] {
	const lines: Located[] = [];
	for (const [index, line] of splitLines(text).entries()) {
		if (!/[^\s,;|"']/.test(line)) continue;
		lines.push({text: line.trim(), line: index + 1, indent: line.search(/\S/)});
	}
	return lines;
}

/** The words of a line. */
export function cellsOf({text, line}: Located): Located[] {
	return text
		.split(separators)
		.filter(cell => cell !== '')
		.map(cell => ({text: cell, line}));
}

/** The line with one space between its words, and nothing round them. */
export function spaced({text}: Located): string {
	return text.replace(separators, ' ').trim();
}

/** Each character of a line that is no separator. */
export function charactersOf(where: Located): Located[] {
	return Array.from(spaced(where).replaceAll(' ', ''), text => ({text, line: where.line}));
}

/** The numbers of a line. Written with nothing between them, each is a single digit. */
export function numbersOf(line: Located): Located[] {
	const cells = cellsOf(line);
	return cells.length === 1 ? charactersOf(line) : cells;
}

/** The items, cut before each one that starts a group. What precedes the first start is left out. */
export function groupsOf<Item>(
	items: readonly Item[],
	isStart: (item: Item, index: number) => boolean,
): Item[][] {
	const groups: Item[][] = [];
	for (const [index, item] of items.entries()) {
		if (isStart(item, index)) groups.push([]);
		groups.at(-1)?.push(item);
	}
	return groups;
}
