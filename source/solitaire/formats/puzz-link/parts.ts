// Reads what puzz.link's addresses and saved files share: the kind of puzzle, the squares and the fleet.
import {squareAt, type Size} from '../../../common/square.js';
import {plural, quote} from '../../../common/text.js';
import {mostShips, type Given} from '../../puzzle.js';
import {ReadError, readNumber, type Located} from '../entry.js';
import {pieceDigits, presetFleets, squareCodes} from './address.js';

const otherFleets = new Map([
	['t', 'tetrominoes'],
	['p', 'pentominoes'],
]);
const lastCornerCode = 10;
const straightOnly = 'and only puzzles with straight ships can be read';

/** A number, `.`, or nothing for an entry that is skipped. */
export type Entry = number | '.' | undefined;

/** Refuses another kind of puzzle. `source` is what names it. */
export function checkKind(kind: Located, source: 'address' | 'saved board'): void {
	if (/^battleship(_edit|_play)?$/.test(kind.text)) return;
	throw new ReadError(kind, `the ${source} is of a ${quote(kind.text)} puzzle, not of Battleship`);
}

/** The givens among the squares' entries. `first` is the first entry's place in reading order. */
export function readGivens(
	entries: readonly Entry[],
	size: Size,
	where: Located,
	first = 0,
): Given[] {
	return entries.flatMap((entry, index) => {
		if (entry === undefined) return [];
		const square = squareAt(first + index, size);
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
export function readFleet(parts: readonly Located[], address: Located): readonly number[] {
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
