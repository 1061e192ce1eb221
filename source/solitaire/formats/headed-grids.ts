// Splits a file into puzzles that are three header lines and then a grid, as Toronto's and janko.at's are.
import {tryRead, type Located, type NamedPuzzle, type ReaderOutput} from './entry.js';
import {titleIn, unusedAbove} from './notes.js';

export const headerLength = 3;

export type HeadedFormat = {
	readonly startsHeader: (lines: readonly Located[], index: number) => boolean;
	/** Whether the line can be nothing but a row, even with no header above it. */
	readonly isCertainRow: (line: Located) => boolean;
	/** Whether the line continues a grid, perhaps with a typing error in it. */
	readonly isNearlyRow: (line: Located) => boolean;
	readonly readPuzzle: (lines: readonly Located[]) => NamedPuzzle;
};

/** Reads every puzzle in the lines. A grid under a damaged header is a fault, and so is not lost. */
export function* readHeadedGrids(lines: readonly Located[], format: HeadedFormat): ReaderOutput {
	let above: Located[] = [];
	for (let start = 0, end = 0; start < lines.length; start = end) {
		const hasHeader = format.startsHeader(lines, start);
		end += hasHeader ? headerLength : 1;
		if (!hasHeader && !format.isCertainRow(lines[start])) {
			above.push(lines[start]);
			continue;
		}
		while (end < lines.length && format.isNearlyRow(lines[end]) && !format.startsHeader(lines, end))
			end++;
		yield* unusedAbove(above);
		yield tryRead(() => ({title: titleIn(above), ...format.readPuzzle(lines.slice(start, end))}));
		above = [];
	}
	yield* above;
}
