// The names of squares.
import fc from 'fast-check';
import {expect, test} from 'vitest';
import {labelStyles, rowLabel, squareName} from '../../source/engine/labels.js';
import {parseSquare, parseSquareName} from '../../source/engine/parse-input.js';
import {describeGameFault} from '../../source/engine/sentences.js';
import {rulesFor} from './samples.js';

test('rows run from A to Z, and then from AA', () => {
	const labels = [0, 25, 26, 27, 51, 52, 99].map(row => rowLabel(row, 'letters'));
	expect(labels).toEqual(['A', 'Z', 'AA', 'AB', 'AZ', 'BA', 'CV']);
});

test.each(['b7', 'B7', 'b 7', '7b', '7 B', ' b07 ', '1 6'])('%j is row 1, column 6', text => {
	expect(parseSquareName(text)).toEqual({ok: true, value: {row: 1, column: 6}});
});

test.each(['', 'b', '7', 'b7b', 'abc1', 'b-1', 'é1', '1 2 3'])('%j is no square', text => {
	expect(parseSquareName(text).ok).toBe(false);
});

test('line mode takes numbers only', () => {
	expect(parseSquare('b7').ok).toBe(false);
});

test("every square's name is read back as that square", () => {
	const place = fc.integer({min: 0, max: 99});
	fc.assert(
		fc.property(place, place, fc.constantFrom(...labelStyles), (row, column, labels) => {
			expect(parseSquareName(squareName({row, column}, labels)).value).toEqual({row, column});
		}),
	);
});

test('a square off the board is refused in the labels in use', () => {
	const fault = {kind: 'off-board', square: {row: 10, column: -1}} as const;
	expect(describeGameFault(fault, rulesFor(10, 12, [2]).config, 'letters')).toBe(
		'K0 is off the board: rows are A to J, columns 1 to 12.',
	);
});
