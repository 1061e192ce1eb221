// Lines up a table of text.
import {padEnd, padStart, widthOf} from '../../ui/terminal/width.js';

/** The rows as lines. The first column is aligned left, and the others right. */
export function alignColumns(rows: readonly (readonly string[])[]): string[] {
	const widths = rows[0].map((_, column) => Math.max(...rows.map(row => widthOf(row[column]))));
	return rows.map(row =>
		row.map((cell, column) => (column === 0 ? padEnd : padStart)(cell, widths[column])).join('  '),
	);
}
