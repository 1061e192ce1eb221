// Reads the Lisbon course's format: ROW, COLUMN, the number of hints, and HINT lines.
import {plural, quote} from '../../common/text.js';
import {classicFleet, type Given} from '../puzzle.js';
import {
	createPuzzle,
	tryRead,
	ReadError,
	readCount,
	readLetterGiven,
	type Located,
	type NamedPuzzle,
	type PuzzleEntry,
} from './entry.js';
import {cellsOf, groupsOf, spaced, titleIn} from './lines.js';

const side = 10;

/** Which line of counts this is, if it is one. */
function keywordOf(line: Located): string | undefined {
	return /^(row|column)s?:?(?: \S{1,3}){3}/i.exec(spaced(line))?.[1].toUpperCase();
}

/** Whether the line is counts after a keyword, even a misspelt one. */
function isCounts(line: Located): boolean {
	return keywordOf(line) === undefined
		? /^\S+(?: \d\d?){9}/.test(spaced(line))
		: /(?: \d+){3}/.test(spaced(line));
}

/** Whether there is a line of counts with its keyword. */
export function isLisbon(lines: readonly Located[]): boolean {
	return lines.some(line => keywordOf(line) !== undefined && isCounts(line));
}

/** The counts of the ROW line or of the COLUMN line. */
function readCounts(lines: readonly Located[], keyword: string): number[] {
	const line = lines.find(candidate => keywordOf(candidate) === keyword);
	if (!line) throw new ReadError(lines[0], `the puzzle that starts here has no ${keyword} line`);
	const counts = cellsOf(line).slice(1).map(readCount);
	if (counts.length === side) return counts;
	throw new ReadError(line, `${keyword} has ${plural(counts.length, 'count')}, and needs ${side}`);
}

/** One HINT line. */
function readGiven(line: Located): Given {
	const cells = cellsOf(line);
	const [keyword, row, column, letter] = cells;
	if (cells.length !== 4 || keyword.text.toUpperCase() !== 'HINT') {
		throw new ReadError(line, `expected "HINT row column letter" but found ${quote(spaced(line))}`);
	}
	return readLetterGiven({letter, row, column}, {rows: side, columns: side}, 0);
}

/** One puzzle, with whatever follows it before the next. */
function readPuzzle(lines: readonly Located[], title: string | undefined): NamedPuzzle {
	const rowCounts = readCounts(lines, 'ROW');
	const columnCounts = readCounts(lines, 'COLUMN');
	const givens = lines
		.filter(line => /^hint( \d|$)|^\w+ \d+ \d+ [a-z]$/i.test(spaced(line)))
		.map(readGiven);
	const stated = lines.find(line => /^\d+$/.test(spaced(line)));
	if (!stated && givens.length === 0) {
		throw new ReadError(
			lines[lines.length - 1],
			'the number of hints is missing; write 0 for none',
		);
	}
	if (stated && Number(spaced(stated)) !== givens.length) {
		throw new ReadError(
			stated,
			`the number of hints is given as ${quote(spaced(stated))}, but the puzzle has ${plural(givens.length, 'HINT line')}`,
		);
	}
	return {
		title,
		puzzle: createPuzzle({rowCounts, columnCounts, fleet: classicFleet, givens}, lines[0]),
	};
}

/** Every puzzle in the lines. Each starts at the first of its two lines of counts. */
export function* readLisbon(lines: readonly Located[]): Generator<PuzzleEntry> {
	const puzzles = groupsOf(
		lines,
		(line, index) => isCounts(line) && (index === 0 || !isCounts(lines[index - 1])),
	);
	let above = lines.slice(0, lines.indexOf(puzzles[0][0]));
	for (const puzzle of puzzles) {
		const title = titleIn(above);
		yield tryRead(() => readPuzzle(puzzle, title));
		above = puzzle.slice(2).filter(line => !/^(hint |\d+$)/i.test(spaced(line)));
	}
}
