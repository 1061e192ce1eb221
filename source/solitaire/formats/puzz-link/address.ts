// Writes puzz.link addresses, `HOST/p?battleship/WIDTH/HEIGHT/DATA/FLEET`, and declares their codes.
import {classicFleet, type Puzzle} from '../../puzzle.js';

/** The kind of given for each value of a square. `.` is a part of unknown shape. */
export const squareCodes = ['water', 'top', 'bottom', 'left', 'right', 'middle', 'single'] as const;

/** The fleets that have a letter of their own, longest ship first. */
export const presetFleets: ReadonlyMap<string, readonly number[]> = new Map([
	['c', [3, 2, 2, 1, 1, 1]],
	['d', classicFleet],
	['e', [5, 4, 4, 3, 3, 3, 2, 2, 2, 2, 1, 1, 1, 1, 1]],
]);

/** The letters that skip 1 to 20 entries. */
export const skipLetters = 'ghijklmnopqrstuvwxyz';

/** A value in hex. One of two digits follows a `-`. */
function writeValue(value: number): string {
	return `${value < 16 ? '' : '-'}${value.toString(16)}`;
}

/** The entries, with each run of missing ones written as skips. */
function writeEntries(entries: readonly (string | undefined)[]): string {
	return entries
		.map(entry => entry ?? ' ')
		.join('')
		.replace(/ {1,20}/g, run => skipLetters[run.length - 1]);
}

/** The squares of a straight piece: a bit for each, five to a base-32 digit, the first bit highest. */
export function pieceDigits(length: number): string {
	const groups = '1'.repeat(length).match(/.{1,5}/g) ?? [];
	return groups.map(bits => Number.parseInt(bits.padEnd(5, '0'), 2).toString(32)).join('');
}

/** A ship as a piece: its width and its height, a base-36 digit each, and then its squares. */
function writePiece(length: number): string {
	return `${length.toString(36)}1${pieceDigits(length)}`;
}

/** A preset's letter, or else the number of pieces and each piece. */
function writeFleet(fleet: readonly number[]): string {
	for (const [letter, preset] of presetFleets) {
		if (preset.join() === fleet.join()) return `/${letter}`;
	}
	return [fleet.length, ...fleet.toReversed().map(writePiece)].join('/');
}

/** The puzzle's address at puzz.link. Of two givens on one square, only one is written. */
export function puzzLinkUrl(puzzle: Puzzle): string {
	const counts = [...puzzle.columnCounts, ...puzzle.rowCounts].map(count =>
		count === undefined ? undefined : writeValue(count),
	);
	const squares = puzzle.givenStates().map(state => {
		if (state === 'unknown') return undefined;
		return state === 'ship' ? '.' : writeValue(squareCodes.indexOf(state));
	});
	const data = writeEntries(counts) + writeEntries(squares);
	return `https://puzz.link/p?battleship/${puzzle.columns}/${puzzle.rows}/${data}/${writeFleet(puzzle.fleet)}`;
}
