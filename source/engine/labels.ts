// How the screens name rows, columns and squares. Line mode and JSON always use numbers.
import type {Square} from '../common/square.js';

/** `letters` is rows A, B, ... and columns from 1, as on the box. `numbers` is both from 0. */
export const labelStyles = ['letters', 'numbers'] as const;
export type Labels = (typeof labelStyles)[number];

const alphabet = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';

/** A row's letters: A to Z, then AA, AB and so on. */
function rowLetters(row: number): string {
	const before = row < alphabet.length ? '' : rowLetters(Math.floor(row / alphabet.length) - 1);
	return before + alphabet[row % alphabet.length];
}

/** The row, from 0, that these letters label. They may be in either case. */
export function rowOfLetters(letters: string): number {
	let number = 0;
	for (const letter of letters.toUpperCase()) {
		number = number * alphabet.length + alphabet.indexOf(letter) + 1;
	}
	return number - 1;
}

/** The label at the side of a row. */
export function rowLabel(row: number, labels: Labels): string {
	return labels === 'letters' ? rowLetters(row) : String(row);
}

/** The label above a column. */
export function columnLabel(column: number, labels: Labels): string {
	return String(labels === 'letters' ? column + 1 : column);
}

/** A square's name: `B7`, or `1 6`. A square before the first row or column has only numbers. */
export function squareName({row, column}: Square, labels: Labels): string {
	return labels === 'letters' && row >= 0 && column >= -1
		? rowLabel(row, labels) + columnLabel(column, labels)
		: `${row} ${column}`;
}
