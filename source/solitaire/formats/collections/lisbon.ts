// Reads the Lisbon course's format: ROW, COLUMN, the number of givens, and HINT lines.
import {plural, quote} from '../../../common/text.js';
import {classicFleet, type Given, type Puzzle} from '../../puzzle.js';
import {
	createPuzzle,
	tryRead,
	ReadError,
	readCount,
	readLetterGiven,
	type Located,
	type ReaderOutput,
} from '../entry.js';
import {cellsOf, groupsOf, spaced} from '../lines.js';
import {titleIn} from '../notes.js';

const side = 10;

/** Which line of counts this is, if it is one. "Rows 1, 2, 3 are easy" is a note. */
function keywordOf(line: Located): string | undefined {
	return /^(row|column)s?:?(?=.*(?: \d+){3})(?: \S{1,3}){6}/i.exec(spaced(line))?.[1].toUpperCase();
}

/** Whether the line is counts after their keyword. */
function isCounts(line: Located): boolean {
	return keywordOf(line) !== undefined;
}

/** Whether there is a line of counts with its keyword. */
export function isLisbon(lines: readonly Located[]): boolean {
	return lines.some(isCounts);
}

/** The counts of the ROW line or of the COLUMN line. */
function readCounts(lines: readonly Located[], keyword: string): number[] {
	const line = lines.find(candidate => keywordOf(candidate) === keyword);
	if (!line) throw new ReadError(lines[0], `the puzzle that starts here has no ${keyword} line`);
	const counts = cellsOf(line).slice(1).map(readCount);
	if (counts.length === side) return counts;
	throw new ReadError(line, `${keyword} has ${plural(counts.length, 'count')}, and needs ${side}`);
}

/** The HINT lines. Faulty ones are among them, unless the others are as many as the puzzle states. */
function givenLines(lines: readonly Located[], stated: Located | undefined): Located[] {
	const whole = lines.filter(line => /^hint \d+ \d+ \S$/i.test(spaced(line)));
	if (stated && Number(spaced(stated)) === whole.length) return whole;
	return lines.filter(line =>
		/^hint(?=.*\d):?( \S{1,2}){2,}$|^hint \d+ \d|^\w+ \d+ \d+ [a-z]$/i.test(spaced(line)),
	);
}

/** Whether the line is one number. */
function isNumber(line: Located): boolean {
	return /^\d+$/.test(spaced(line));
}

/** Reads one HINT line. */
function readGiven(line: Located): Given {
	const cells = cellsOf(line);
	const [keyword, row, column, letter] = cells;
	if (cells.length !== 4 || keyword.text.toUpperCase() !== 'HINT') {
		throw new ReadError(line, `expected "HINT row column letter" but found ${quote(spaced(line))}`);
	}
	return readLetterGiven({letter, row, column}, {rows: side, columns: side}, 0);
}

/** Reads one puzzle. `stated` is the line with the number of givens. */
function readPuzzle(lines: readonly Located[], stated: Located | undefined): Puzzle {
	const rowCounts = readCounts(lines, 'ROW');
	const columnCounts = readCounts(lines, 'COLUMN');
	const givens = givenLines(lines, stated).map(readGiven);
	if (!stated && givens.length === 0) {
		throw new ReadError(
			lines[lines.length - 1],
			'the number of givens is missing; write 0 for none',
		);
	}
	if (stated && Number(spaced(stated)) !== givens.length) {
		throw new ReadError(
			stated,
			`the number of givens is stated as ${quote(spaced(stated))}, but the puzzle has ${plural(givens.length, 'HINT line')}`,
		);
	}
	return createPuzzle({rowCounts, columnCounts, fleet: classicFleet, givens}, lines[0]);
}

/** Every puzzle in the lines. Each starts at the first of its two lines of counts. */
export function* readLisbon(lines: readonly Located[]): ReaderOutput {
	const puzzles = groupsOf(
		lines,
		(line, index) => isCounts(line) && (index === 0 || !isCounts(lines[index - 1])),
	);
	let above = lines.slice(0, lines.indexOf(puzzles[0][0]));
	for (const puzzle of puzzles) {
		const stated = puzzle.find(isNumber);
		const counts = ['ROW', 'COLUMN'].map(keyword =>
			puzzle.find(line => keywordOf(line) === keyword),
		);
		const used = new Set([...counts, stated, ...givenLines(puzzle, stated)]);
		const end = 1 + puzzle.findLastIndex(line => used.has(line));
		yield* above;
		yield* puzzle.slice(0, end).filter(line => !used.has(line));
		yield tryRead(() => ({title: titleIn(above), puzzle: readPuzzle(puzzle, stated)}));
		above = puzzle.slice(end);
	}
	yield* above;
}
