// Reads puzz.link addresses. An address is only parsed, and never fetched.
import {squareAt, type Size} from '../../common/square.js';
import {plural, quote} from '../../common/text.js';
import {mostShips, type Count, type Given, type Puzzle} from '../puzzle.js';
import {createPuzzle, ReadError, readNumber, type Located} from './entry.js';
import {pieceDigits, presetFleets, skipLetters, squareCodes} from './puzz-link.js';

/** Finds an address in a line, on any host and for any kind of puzzle. */
export const puzzLinkPattern =
	/(?<![\w.:/-])[\w.:/-]*(?:\bp(?:\.html)?\?(?:[^\s/?]*&)?[^\s/?&=]+|\?battleship\w*)\/[^\s"',;|<>()[\]]*/i;

const otherFleets = new Map([
	['t', 'tetrominoes'],
	['p', 'pentominoes'],
]);
const lastCornerCode = 10;
const straightOnly = 'and only puzzles with straight ships can be read';

/** A number, `.`, or nothing for an entry that is skipped. */
type Entry = number | '.' | undefined;

/** Decodes the run-length coded counts and squares. `counts` is how many counts come first. */
function readEntries(data: Located, counts: number, squares: number): Entry[] {
	const entries: Entry[] = [];
	for (const [code] of data.text.matchAll(/-[\da-f]{2}|./gu)) {
		const before = entries.length;
		if (code === '.') entries.push(code);
		else if (/^-?[\da-f]+$/.test(code)) entries.push(Number.parseInt(code.replace('-', ''), 16));
		else if (skipLetters.includes(code)) entries.length += skipLetters.indexOf(code) + 1;
		else throw new ReadError(data, `${quote(code)} is not a count or a square of puzz.link`);
		if (before < counts && entries.length > counts) {
			throw new ReadError(data, `the skip ${quote(code)} runs past the last count`);
		}
		if (entries.length > counts + squares) {
			throw new ReadError(
				data,
				`the address has more than the grid's ${plural(squares, 'square')}`,
			);
		}
	}
	if (entries.length >= counts) return Array.from(entries);
	throw new ReadError(
		data,
		`the address has ${plural(entries.length, 'count')}, and needs ${counts}`,
	);
}

/** The givens among the squares' entries. */
function readGivens(entries: readonly Entry[], size: Size, where: Located): Given[] {
	return entries.flatMap((entry, index) => {
		if (entry === undefined) return [];
		const square = squareAt(index, size);
		const kind = entry === '.' ? 'ship' : squareCodes.at(entry);
		if (kind !== undefined) return [{square, kind}];
		const what =
			Number(entry) <= lastCornerCode
				? `is the corner of a bent ship, ${straightOnly}`
				: `has the unknown value ${entry}`;
		throw new ReadError(where, `row ${square.row + 1}, column ${square.column + 1} ${what}`);
	});
}

/** The length of a piece, which must be a straight ship. */
function readPiece(piece: Located): number {
	if (!/^[1-9a-z]{2}[\da-v]+$/.test(piece.text)) {
		throw new ReadError(piece, `${quote(piece.text)} is not a piece of a puzz.link fleet`);
	}
	const [width, height] = [0, 1].map(index => Number.parseInt(piece.text[index], 36));
	const length = Math.max(width, height);
	if (Math.min(width, height) === 1 && piece.text.slice(2) === pieceDigits(length)) return length;
	throw new ReadError(piece, `the piece ${quote(piece.text)} is bent or has gaps, ${straightOnly}`);
}

/** Reads the parts after the data: nothing and a preset's letter, or a number and that many pieces. */
function readFleet(parts: readonly Located[], address: Located): readonly number[] {
	if (parts.length === 0) throw new ReadError(address, 'the address ends before its fleet');
	const [first, ...pieces] = parts;
	if (first.text === '') {
		const name = pieces.map(({text}) => text).join('/');
		const preset = presetFleets.get(name);
		if (preset) return preset;
		const other = otherFleets.get(name);
		const what =
			other === undefined ? 'is none of /c, /d and /e' : `is the ${other}, ${straightOnly}`;
		throw new ReadError(address, `the fleet ${quote(`/${name}`)} ${what}`);
	}
	const count = readNumber(first, 'the number of pieces', 1, mostShips);
	if (pieces.length === count) return pieces.map(readPiece);
	throw new ReadError(
		address,
		`the fleet should have ${plural(count, 'piece')}, but has ${pieces.length}`,
	);
}

/** The parts of an address that follow the name of the puzzle. A final slash or full stop is not one. */
function puzzleParts(address: Located): Located[] {
	const query = address.text.toLowerCase().split(/[?&]/).slice(1);
	// The other fields, such as `type=editor` or a tracker, all have a value.
	const puzzle = query.find(field => !field.includes('=')) ?? query[0];
	const [kind, ...parts] = puzzle.replace(/\/?\.?$/, '').split('/');
	if (kind === 'pzprv3')
		throw new ReadError(
			address,
			'the address is of a game in progress (pzprv3); use that of the puzzle',
		);
	if (!/^battleship(_edit|_play)?$/.test(kind)) {
		throw new ReadError(address, `the address is of a ${quote(kind)} puzzle, not of Battleship`);
	}
	if (parts.at(0)?.startsWith('v:')) {
		throw new ReadError(
			address,
			'the address has variant rules ("v:"), and only the usual rules can be read',
		);
	}
	return parts.map(text => ({text, line: address.line}));
}

/** Reads one address. */
export function readPuzzLink(address: Located): Puzzle {
	const parts = puzzleParts(address);
	if (parts.length < 3) throw new ReadError(address, 'the address ends before its counts');
	const [width, height, data, ...fleetParts] = parts;
	const size = {
		columns: readNumber(width, 'the width', 1),
		rows: readNumber(height, 'the height', 1),
	};
	const fleet = readFleet(fleetParts, address);
	const lines = size.columns + size.rows;
	const entries = readEntries(data, lines, size.rows * size.columns);
	const counts = entries.slice(0, lines).map((entry): Count => (entry === '.' ? undefined : entry));
	const [columnCounts, rowCounts] = [counts.slice(0, size.columns), counts.slice(size.columns)];
	const givens = readGivens(entries.slice(lines), size, address);
	return createPuzzle({rowCounts, columnCounts, fleet, givens}, address);
}
