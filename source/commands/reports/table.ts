// Writes tables, as aligned text or as CSV.
import {stringify} from 'csv-stringify/sync';
import {printable} from '../../common/text.js';
import {padEnd, padStart, widthOf} from '../../ui/terminal/width.js';

/** The rows as lines. The first column is aligned left, and the others right. */
export function alignColumns(rows: readonly (readonly string[])[]): string[] {
	const widths = rows[0].map((_, column) => Math.max(...rows.map(row => widthOf(row[column]))));
	return rows.map(row =>
		row.map((cell, column) => (column === 0 ? padEnd : padStart)(cell, widths[column])).join('  '),
	);
}

/** One row of CSV. No text in it is a formula to a spreadsheet, or a control code to a terminal. */
export function csvLine(cells: readonly (string | number)[]): string {
	const shown = cells.map(cell => (typeof cell === 'string' ? printable(cell) : cell));
	// Where the list separator is a semicolon, a spreadsheet would start a new cell at an unquoted one.
	return stringify([shown], {escape_formulas: true, quoted_match: ';', eof: false});
}
