// Reads the files that puzz.link saves (pzprv3), which hold the solver's marks as well as the puzzle.
import {ok} from '../../../common/result.js';
import type {Size} from '../../../common/square.js';
import {plural, quote} from '../../../common/text.js';
import {mostShips, type Count} from '../../puzzle.js';
import type {Mark} from '../../step.js';
import {
	checkWidth,
	createPuzzle,
	ReadError,
	readCount,
	readGridGivens,
	readNumber,
	tryRead,
	type Located,
	type NamedPuzzle,
	type ReaderItem,
	type ReaderOutput,
} from '../entry.js';
import {cellsOf, groupsOf, spaced} from '../lines.js';
import {titleIn} from '../notes.js';
import {checkKind, readFleet, readGivens, type Entry} from './parts.js';

/** The first line of a file, and the first part of a "Duplicate the board" address. */
export const fileHeader = /^pzprv3(\.\d+)?$/i;

const markSymbols = {'#': 'ship', '+': 'water', '.': 'unknown'} as const;

/** Takes so many lines off the front of `rest`. `what` names them in the fault. */
function take(rest: Located[], count: number, what: string, header: Located): Located[] {
	if (rest.length >= count) return rest.splice(0, count);
	throw new ReadError(rest.at(-1) ?? header, `the saved board ends before ${what}`);
}

/** Reads a count. A `c` in front only says that the solver has ticked it off. */
function readTickedCount(cell: Located): Count {
	const text = cell.text.replace(/^c/, '');
	return /^[-.]?$/.test(text) ? undefined : readCount({...cell, text});
}

/** Reads a square, as the value that it has in an address. */
function readSquare(cell: Located): Entry {
	if (cell.text === '.') return undefined;
	if (cell.text === '-') return '.';
	if (/^\d+$/.test(cell.text)) return Number(cell.text);
	throw new ReadError(cell, `${quote(cell.text)} is not a square; use . - or 0 to 6`);
}

/** Reads the rows of marks. */
function readMarks(rows: readonly Located[], size: Size, where: Located): Mark[] {
	if (rows.length < size.rows) {
		throw new ReadError(rows.at(-1) ?? where, `they have ${plural(rows.length, 'row')}`);
	}
	const grid = rows.map(cellsOf);
	for (const [index, row] of rows.entries()) checkWidth(row, grid[index].length, size.columns);
	return readGridGivens(grid, markSymbols).map(({square, kind}) => ({
		square,
		state: kind === 'water' ? kind : 'ship',
	}));
}

/**
 * Reads one board, and gives the lines that follow it. Faulty marks do not change the puzzle, so they
 * are only a warning.
 */
export function readSavedBoard([header, ...lines]: readonly Located[]): {
	board: NamedPuzzle;
	after: Located[];
} {
	const rest = lines.map(line => ({...line, text: spaced(line).toLowerCase()}));
	const [kind, height, width, pieces] = take(rest, 4, 'its fleet', header);
	checkKind(kind, 'saved board');
	const size = {
		rows: readNumber(height, 'the height', 1),
		columns: readNumber(width, 'the width', 1),
	};
	const fleetParts = /^\d/.test(pieces.text)
		? [
				pieces,
				...take(rest, readNumber(pieces, 'the number of pieces', 1, mostShips), 'its grid', header),
			]
		: [{...pieces, text: ''}, pieces];
	const fleet = readFleet(fleetParts, pieces);
	const gridLines = take(rest, size.rows + 1, 'its last row', header);
	const grid = gridLines.map(cellsOf);
	for (const [index, row] of gridLines.entries()) {
		checkWidth(row, grid[index].length - 1, size.columns);
	}
	const [top, ...rows] = grid;
	const parts = {
		columnCounts: top.slice(1).map(readTickedCount),
		rowCounts: rows.map(([count]) => readTickedCount(count)),
		fleet,
		givens: rows.flatMap(([count, ...squares], row) =>
			readGivens(squares.map(readSquare), size, count, row * size.columns),
		),
	};
	const puzzle = createPuzzle(parts, header);
	const marked = tryRead(() => ({
		puzzle,
		marks: readMarks(rest.splice(0, size.rows), size, header),
	}));
	// A line of ticked pieces follows, and then perhaps the site's own history of the moves.
	if (/^[01 ]+$/.test(rest.at(0)?.text ?? '')) rest.shift();
	while (/^(history|info):/.test(rest.at(0)?.text ?? '')) {
		const [{indent}] = rest;
		const last = rest.findIndex(line => line.indent === indent && line.text.endsWith('}'));
		rest.splice(0, last < 0 ? rest.length : last + 1);
	}
	const after = lines.slice(lines.length - rest.length);
	if (marked.ok) return {board: marked.value, after};
	const {line, cause} = marked.fault;
	return {board: {puzzle, warnings: [{line, cause: `the marks were skipped: ${cause}`}]}, after};
}

/** Whether a board starts at this line: the header, the kind of puzzle, and a number. */
function startsBoard(lines: readonly Located[], index: number): boolean {
	if (!fileHeader.test(spaced(lines[index]))) return false;
	const [kind = '', height = ''] = lines.slice(index + 1, index + 3).map(spaced);
	return /^\D/.test(kind) && /^\d+$/.test(height);
}

/** Whether the lines hold a saved board. */
export function isPuzzLinkFile(lines: readonly Located[]): boolean {
	return lines.some((_, index) => startsBoard(lines, index));
}

/** Reads every saved board in the lines, and has `readOthers` read the lines between them. */
export function* readPuzzLinkFile(
	lines: readonly Located[],
	readOthers: (lines: readonly Located[], holdsBoard?: true) => ReaderItem[],
): ReaderOutput {
	const groups = groupsOf(lines, (_, index) => startsBoard(lines, index));
	let above = readOthers(lines.slice(0, lines.indexOf(groups[0][0])));
	for (const group of groups) {
		yield* above;
		const notes = above.slice(above.findLastIndex(item => 'ok' in item) + 1);
		const title = titleIn(notes.filter(item => 'text' in item));
		const read = tryRead(() => readSavedBoard(group));
		yield read.ok ? ok({title, ...read.value.board}) : read;
		// A faulty board has no known end.
		above =
			read.ok && !read.value.board.warnings
				? readOthers(read.value.after)
				: readOthers(group, true);
	}
	yield* above;
}
