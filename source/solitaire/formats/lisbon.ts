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
	type ReaderOutput,
} from './entry.js';
import {cellsOf, groupsOf, spaced} from './lines.js';
import {looksLikeData, titleIn, unusedAbove} from './notes.js';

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

/** Whether the line is meant as a HINT line, even a faulty one. */
function isGiven(line: Located): boolean {
	return /^hint(:? -?\d|$|( \S{1,2}){2,3}$)|^\w+ \d+ \d+ [a-z]$/i.test(spaced(line));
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

/** Reads one puzzle. Only notes may stand between its lines. */
function readPuzzle(lines: readonly Located[], title: string | undefined): NamedPuzzle {
	const rowCounts = readCounts(lines, 'ROW');
	const columnCounts = readCounts(lines, 'COLUMN');
	const givens = lines.filter(isGiven).map(readGiven);
	const stated = lines.find(isNumber);
	const extra = lines
		.slice(2)
		.find(line => line !== stated && !isGiven(line) && (isNumber(line) || looksLikeData(line)));
	if (extra) throw new ReadError(extra, `expected a HINT line but found ${quote(spaced(extra))}`);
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
export function* readLisbon(lines: readonly Located[]): ReaderOutput {
	const puzzles = groupsOf(
		lines,
		(line, index) => isCounts(line) && (index === 0 || !isCounts(lines[index - 1])),
	);
	let above = lines.slice(0, lines.indexOf(puzzles[0][0]));
	for (const puzzle of puzzles) {
		const stated = puzzle.find(isNumber);
		const end =
			1 + puzzle.findLastIndex(line => line === stated || isGiven(line) || isCounts(line));
		yield* unusedAbove(above);
		yield tryRead(() => readPuzzle(puzzle.slice(0, end), titleIn(above)));
		above = puzzle.slice(end);
	}
	yield* above;
}
