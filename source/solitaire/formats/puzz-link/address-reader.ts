// Reads puzz.link addresses. An address is only parsed, and never fetched.
import {plural, quote} from '../../../common/text.js';
import type {Count} from '../../puzzle.js';
import {createPuzzle, ReadError, readNumber, type Located, type NamedPuzzle} from '../entry.js';
import {fileHeader, readSavedBoard} from './file-reader.js';
import {checkKind, readFleet, readGivens, type Entry} from './parts.js';
import {skipLetters} from './address.js';

/** Finds an address in a line, on any host and for any kind of puzzle. */
export const puzzLinkPattern =
	/(?<![\w.:/-])[\w.:/-]*(?:\bp(?:\.html)?\?(?:[^\s/?]*&)?[^\s/?&=]+|\?battleship\w*)\/[^\s"',;|<>()[\]]*/i;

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

/** The parts of an address, from the name of the puzzle on. A final slash or full stop is not one. */
function puzzleParts({text, line}: Located): Located[] {
	const query = text.toLowerCase().split(/[?&]/).slice(1);
	// The other fields, such as `type=editor` or a tracker, all have a value.
	const puzzle = query.find(field => !field.includes('=')) ?? query[0];
	return puzzle
		.replace(/\/?\.?$/, '')
		.replace(/%([2-7][\da-f])/g, (_, hex: string) => String.fromCodePoint(Number.parseInt(hex, 16)))
		.split('/')
		.map(part => ({text: part, line}));
}

/** Reads one address. That of "Duplicate the board" has the lines of a saved file as its parts. */
export function readPuzzLink(address: Located): NamedPuzzle {
	const [kind, ...parts] = puzzleParts(address);
	if (fileHeader.test(kind.text)) {
		return readSavedBoard([kind, ...parts.filter(({text}) => text !== '')]).board;
	}
	checkKind(kind, 'address');
	if (parts.at(0)?.text.startsWith('v:')) {
		throw new ReadError(
			address,
			'the address has variant rules ("v:"), and only the usual rules can be read',
		);
	}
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
	return {puzzle: createPuzzle({rowCounts, columnCounts, fleet, givens}, address)};
}
