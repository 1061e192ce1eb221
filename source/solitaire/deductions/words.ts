// The names of squares, lines and ships in a sentence. People count from 1.
import type {Square} from '../../common/square.js';
import {listWords, plural} from '../../common/text.js';
import {cellOf, columnOf, rowOf, type Cell, type Grid, type Line} from '../grid.js';
import {shipsOfLength, type SquareState} from '../puzzle.js';
import type {Mark} from '../step.js';
import {changedCell, newState, type Change} from './change.js';
import type {RemainingShips} from './ships/remaining-ships.js';
import type {Segment} from './segment.js';

const classicNames = ['submarine', 'destroyer', 'cruiser', 'battleship'];

/** The limit on a step's text, and on a conflict. */
const mostWords = 60;

export const stateNames: Readonly<Record<SquareState, string>> = {
	unknown: 'unknown',
	water: 'water',
	ship: 'a ship part',
	single: 'a submarine',
	middle: 'a middle',
	top: 'a top end',
	bottom: 'a bottom end',
	left: 'a left end',
	right: 'a right end',
};

/** The clause with a capital and a full stop. */
export function sentence(clause: string): string {
	return `${clause[0].toUpperCase()}${clause.slice(1)}.`;
}

/** Whether a text is short enough to read at once. */
export function isShort(text: string): boolean {
	return text.split(' ').length <= mostWords;
}

/** The first of these texts that is short, or else the last. */
export function firstShort(texts: readonly string[]): string {
	return texts.find(isShort) ?? texts[texts.length - 1];
}

/** `row 3, column 4` */
export function cellName(cell: Cell): string {
	return `row ${rowOf(cell) + 1}, column ${columnOf(cell) + 1}`;
}

/** `row` or `column` */
export function lineNoun(grid: Grid, line: Line): string {
	return grid.isRow(line) ? 'row' : 'column';
}

/** `row 3` */
export function lineName(grid: Grid, line: Line): string {
	return `${lineNoun(grid, line)} ${grid.numberOf(line) + 1}`;
}

/** `columns 1, 2 and 5 to 8`, from numbers that count from 0. */
export function numbered(noun: string, numbers: readonly number[]): string {
	const sorted = numbers.toSorted((one, other) => one - other);
	const words: string[] = [];
	for (let index = 0; index < sorted.length; index++) {
		let last = index;
		while (sorted[last + 1] === sorted[last] + 1) last++;
		const isRange = last - index >= 2;
		words.push(`${sorted[index] + 1}${isRange ? ` to ${sorted[last] + 1}` : ''}`);
		if (isRange) index = last;
	}
	return `${noun}${numbers.length === 1 ? '' : 's'} ${listWords(words, 'and')}`;
}

/** `rows 6 and 9 and column 4` */
export function linesName(grid: Grid, lines: readonly Line[]): string {
	return ['row', 'column']
		.flatMap(noun => {
			const numbers = lines
				.filter(line => lineNoun(grid, line) === noun)
				.map(line => grid.numberOf(line));
			return numbers.length === 0 ? [] : numbered(noun, numbers);
		})
		.join(' and ');
}

/** Squares, grouped by row or by column, whichever is shorter: `row 3, columns 4 and 5`. */
export function cellsName(cells: readonly Cell[]): string {
	const rows = [...new Set(cells.map(rowOf))];
	const columns = [...new Set(cells.map(columnOf))];
	const isByRow = rows.length <= columns.length;
	const [noun, crossNoun] = isByRow ? ['row', 'column'] : ['column', 'row'];
	const [along, across] = isByRow ? [rowOf, columnOf] : [columnOf, rowOf];
	const linesByOffsets = new Map<string, number[]>();
	for (const line of (isByRow ? rows : columns).sort((one, other) => one - other)) {
		const offsets = numbered(crossNoun, cells.filter(cell => along(cell) === line).map(across));
		linesByOffsets.set(offsets, [...(linesByOffsets.get(offsets) ?? []), line]);
	}
	const isOneLine = rows.length === 1 || columns.length === 1;
	const groups = [...linesByOffsets].map(([offsets, lines]) =>
		isOneLine ? `${numbered(noun, lines)}, ${offsets}` : `${numbered(noun, lines)} (${offsets})`,
	);
	return listWords(groups, 'and');
}

/** The same for squares as the rest of the program has them. */
export function squaresName(squares: readonly Square[]): string {
	return cellsName(squares.map(({row, column}) => cellOf(row, column)));
}

/** `row 3, columns 4 to 6` */
export function segmentName(grid: Grid, {line, mask}: Segment): string {
	return cellsName(grid.cellsOf(line, mask));
}

/** The squares of some segments, line by line: `row 3, columns 1 to 6; column 2, rows 5 and 6` */
export function segmentsName(grid: Grid, segments: readonly Segment[]): string {
	const masks = new Map<Line, number>();
	for (const {line, mask} of segments) masks.set(line, mask | (masks.get(line) ?? 0));
	return [...masks].map(([line, mask]) => cellsName(grid.cellsOf(line, mask))).join('; ');
}

/** `cruiser`, or `5-square ship` beyond the classic fleet. */
export function shipName(length: number): string {
	return classicNames.at(length - 1) ?? `${length}-square ship`;
}

/** `a cruiser`, `an 8-square ship` or `2 cruisers` */
export function shipsName(count: number, length: number): string {
	if (count !== 1) return plural(count, shipName(length));
	return `${[8, 11, 18].includes(length) ? 'an' : 'a'} ${shipName(length)}`;
}

/** `a cruiser and 2 destroyers` */
export function shipsLeftName({lengths, left}: RemainingShips): string {
	if (lengths.length === 0) return 'nothing';
	return listWords(
		lengths.map(length => shipsName(left[length], length)),
		'and',
	);
}

/** `the battleship`, `the last cruiser` or `the 2 remaining destroyers` */
export function unfinishedName(
	fleet: readonly number[],
	{left}: RemainingShips,
	length: number,
): string {
	const isAll = shipsOfLength(fleet, length) === left[length];
	if (left[length] === 1) return `the ${isAll ? '' : 'last '}${shipName(length)}`;
	return `the ${left[length]} ${isAll ? '' : 'remaining '}${shipName(length)}s`;
}

/** `2 more ship squares`, or `2 ship squares` while none is found. */
export function needName(hidden: number, found: number): string {
	return plural(hidden, found === 0 ? 'ship square' : 'more ship square');
}

/** `only one way` or `only 3 ways` */
export function waysName(count: number): string {
	return count === 1 ? 'only one way' : `only ${count} ways`;
}

/** Opens the sentence on what two or more ways agree on. */
export function everyWay(count: number): string {
	return count === 2 ? 'Either way' : 'In every one';
}

/** The conclusion about squares that were just named. */
export function squaresThere(squares: number, state: Mark['state']): string {
	return `${squares === 1 ? 'that square' : 'those squares'} ${beState(squares, state)}`;
}

/** `is a ship part` or `are water` */
function beState(squares: number, state: Mark['state']): string {
	if (squares === 1) return `is ${stateNames[state]}`;
	return state === 'ship' ? 'are ship parts' : 'are water';
}

/** `row 3, column 4 is a ship part, and row 2, columns 3 to 5 are water`. `parts` replaces the first half. */
export function changesClause(changes: readonly Change[], parts?: string): string {
	const clauses = (['ship', 'water'] as const).flatMap(state => {
		if (state === 'ship' && parts !== undefined) return parts;
		const cells = changes.filter(change => newState(change) === state).map(changedCell);
		return cells.length === 0 ? [] : `${cellsName(cells)} ${beState(cells.length, state)}`;
	});
	return clauses.join(', and ');
}
