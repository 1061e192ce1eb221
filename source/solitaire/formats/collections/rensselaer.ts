// Reads the format of Rensselaer's CSCI-1200: board, rows, cols, a ship on each line, and constraints.
import type {Size} from '../../../common/square.js';
import {listWords, plural, quote} from '../../../common/text.js';
import {type Count, type Given} from '../../puzzle.js';
import {
	createPuzzle,
	readCount,
	ReadError,
	readNumber,
	tryRead,
	type Located,
	type NamedPuzzle,
	type ReaderOutput,
} from '../entry.js';
import {cellsOf, groupsOf, spaced} from '../lines.js';
import {isComment, nearMissWarnings, titleIn} from '../notes.js';

/** By length, from 1. */
const shipNames = ['submarine', 'destroyer', 'cruiser', 'battleship', 'carrier', 'cargo', 'tanker'];
const marks = new Map<string, Given['kind']>([
	['o', 'single'],
	['x', 'middle'],
	['^', 'top'],
	['v', 'bottom'],
	['<', 'left'],
	['>', 'right'],
]);

type LineKind = 'board' | 'rows' | 'cols' | 'constraint' | 'ships';

/** Which of the format's lines this is, if any. */
function kindOf(line: Located): LineKind | undefined {
	const words = spaced(line).toLowerCase().split(' ');
	if (words.every(word => shipNames.includes(word) || word === 'unknown')) return 'ships';
	const keyword = (['board', 'rows', 'cols', 'constraint'] as const).find(
		each => each === words[0],
	);
	// "Board 2", "Board 4 x 4" and "Rows 1 and 2 are hard" are titles and notes.
	const values = words.slice(1).join(' ');
	const hasValues = (
		keyword === 'board' ? /^\d+ \d+(?! |\d)/ : /^(-?\d+|\?)( \S{1,2}| \d{3,})*$/
	).test(values);
	return hasValues ? keyword : undefined;
}

/** Whether the line is meant as a constraint, even a misspelt one. */
function isConstraint(line: Located): boolean {
	return /^constraint.{0,4}\d(?!\S* \p{L}{3})|^\p{L}{6,} \d+ \d+ \S$/iu.test(spaced(line));
}

/** Whether there are lines of counts, with a kind of line that Lisbon's format lacks. */
export function isRensselaer(lines: readonly Located[]): boolean {
	const kinds = new Set(lines.map(kindOf));
	if (kinds.has('board')) return kinds.has('rows') || kinds.has('cols');
	return kinds.has('rows') && kinds.has('cols') && kinds.has('ships');
}

/** The one line of this kind in a puzzle. */
function onlyLine(lines: readonly Located[], kind: LineKind): Located {
	const found = lines.filter(line => kindOf(line) === kind);
	if (found.length === 1) return found[0];
	if (found.length > 1) throw new ReadError(found[1], `the puzzle already has a "${kind}" line`);
	throw new ReadError(lines[0], `the puzzle that starts here has no "${kind}" line`);
}

/** Reads the `board` line. */
function readSize(line: Located): Size {
	const [rows, columns] = cellsOf(line)
		.slice(1)
		.map(word => readNumber(word, 'a side', 1));
	return {rows, columns};
}

/** Reads the `rows` or the `cols` line. */
function readCounts(line: Located, expected: number): Count[] {
	const [keyword, ...words] = cellsOf(line);
	const counts = words.map(word => (word.text === '?' ? undefined : readCount(word)));
	if (counts.length === expected) return counts;
	throw new ReadError(
		line,
		`${keyword.text} has ${plural(counts.length, 'count')}, and needs ${expected}`,
	);
}

/** The length of the ship that a word names. */
function readShip(word: Located): number {
	const name = word.text.toLowerCase();
	if (shipNames.includes(name)) return shipNames.indexOf(name) + 1;
	throw new ReadError(
		word,
		name === 'unknown'
			? 'a ship called "unknown" may have any length, and only ships of known length can be read'
			: `${quote(word.text)} is not a ship or a constraint; the ships are ${listWords(shipNames, 'and')}`,
	);
}

/** Reads a `constraint` line. */
function readGiven(line: Located, size: Size): Given {
	const cells = cellsOf(line);
	if (cells.length !== 4 || kindOf(line) !== 'constraint') {
		throw new ReadError(
			line,
			`expected "constraint ROW COLUMN MARK" but found ${quote(spaced(line))}`,
		);
	}
	const row = readNumber(cells[1], "a constraint's row", 0, size.rows - 1);
	const column = readNumber(cells[2], "a constraint's column", 0, size.columns - 1);
	const kind = marks.get(cells[3].text.toLowerCase());
	if (kind !== undefined) return {square: {row, column}, kind};
	throw new ReadError(line, `${quote(cells[3].text)} is not a mark; use o X ^ v < >`);
}

/** Reads one puzzle. */
function readPuzzle(lines: readonly Located[]): NamedPuzzle {
	const size = readSize(onlyLine(lines, 'board'));
	const rowCounts = readCounts(onlyLine(lines, 'rows'), size.rows);
	const columnCounts = readCounts(onlyLine(lines, 'cols'), size.columns);
	const givens = lines.filter(isConstraint).map(line => readGiven(line, size));
	const fleet = lines
		.filter(line => (kindOf(line) ?? 'ships') === 'ships' && !isConstraint(line))
		.flatMap(line => cellsOf(line).map(readShip));
	return {puzzle: createPuzzle({rowCounts, columnCounts, fleet, givens}, lines[0])};
}

/** Whether a puzzle starts here: at `board`, or at a `rows` line that has lost its `board`. */
function startsPuzzle(lines: readonly Located[], index: number): boolean {
	const kind = kindOf(lines[index]);
	if (kind !== 'rows') return kind === 'board';
	return !lines.slice(Math.max(0, index - 2), index).some(line => kindOf(line) === 'board');
}

/** A puzzle's lines without the last, if that stands nearer to the next puzzle and so is its title. */
function withoutNextTitle(
	lines: readonly Located[],
	nextPuzzle: Located | undefined,
): readonly Located[] {
	if (!nextPuzzle || lines.length < 2) return lines;
	const [before, last] = lines.slice(-2);
	// A title may be a ship's name, such as "Battleship".
	const isWords = (kindOf(last) ?? 'ships') === 'ships' && !isConstraint(last);
	const [gapAbove, gapBelow] = [last.line - before.line, nextPuzzle.line - last.line];
	const isTitle = gapBelow < gapAbove || (gapBelow === gapAbove && isConstraint(before));
	return isWords && isTitle ? lines.slice(0, -1) : lines;
}

/** Reads every puzzle in the lines. */
export function* readRensselaer(lines: readonly Located[]): ReaderOutput {
	const content = lines.filter(line => !isComment(line));
	const starts = new Set(content.filter((_, index) => startsPuzzle(content, index)));
	const groups = groupsOf(lines, line => starts.has(line));
	let above = lines.slice(0, lines.length - groups.flat().length);
	for (const [index, group] of groups.entries()) {
		const own = withoutNextTitle(group, groups.at(index + 1)?.[0]).filter(line => !isComment(line));
		const end = 1 + own.findLastIndex(line => kindOf(line) !== undefined || isConstraint(line));
		yield* above;
		yield tryRead(() => ({title: titleIn(above), ...readPuzzle(own.slice(0, end))}));
		// A word or two right below the puzzle may be its last ship, misspelt.
		const words = own.slice(end, end + 1).flatMap(cellsOf);
		if (words.length <= 2) yield* words.flatMap(word => nearMissWarnings(word, shipNames));
		above = group.slice(group.indexOf(own[end - 1]) + 1);
	}
	yield* above;
}
