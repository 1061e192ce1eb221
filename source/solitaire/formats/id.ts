// The short ID that encodes a whole puzzle. docs/formats.md defines its bits, which never change.
import {
	alphabet,
	BitReader,
	digitBits,
	fromDigits,
	plainBits,
	riceBits,
	toDigits,
	typedDigits,
} from '../../common/bits.js';
import {fail, type Result} from '../../common/result.js';
import {indexOf, squareAt} from '../../common/square.js';
import {classicFleet, mostShips, Puzzle, shipsOfLength, type Count, type Given} from '../puzzle.js';

const prefix = 'p1';
const checkLength = 3;
/** The largest prime that fits the check digits, so every wrong or swapped character shows. */
const checkModulus = 32_749;
const longestId = 8000;
const kinds = ['water', 'single', 'middle', 'top', 'bottom', 'left', 'right', 'ship'] as const;

/** How many low bits of each number are written plainly. The rest of it is written in unary. */
const lowBits = {side: 4, longest: 2, ships: 0, count: 1, givens: 2, gap: 4} as const;
const kindBits = 3;

/** The characters that end an ID with this body. */
function checkDigits(body: string): string {
	let sum = 1;
	for (const digit of body) sum = (sum * 37 + alphabet.indexOf(digit)) % checkModulus;
	return toDigits(plainBits(sum, checkLength * digitBits));
}

/** One bit for the classic fleet; any other is its longest ship, and how many of each length. */
function fleetBits(fleet: readonly number[]): string {
	if (fleet.join() === classicFleet.join()) return '0';
	let bits = `1${riceBits(fleet[0], lowBits.longest)}`;
	for (let length = fleet[0]; length > 0; length--) {
		bits += riceBits(shipsOfLength(fleet, length), lowBits.ships);
	}
	return bits;
}

/** The opposite of `fleetBits`. */
function readFleet(reader: BitReader): readonly number[] {
	if (reader.plain(1) === 0) return classicFleet;
	const fleet: number[] = [];
	for (let length = reader.rice(lowBits.longest); length > 0; length--) {
		const ships = Math.min(reader.rice(lowBits.ships), mostShips + 1);
		fleet.push(...Array.from({length: ships}, () => length));
	}
	return fleet;
}

/** Encodes the givens in reading order without repeats, each by its distance from the one before. */
function givenBits(puzzle: Puzzle): string {
	const codes = puzzle.givens.map(
		({square, kind}) => (indexOf(square, puzzle) << kindBits) + kinds.indexOf(kind),
	);
	const sorted = [...new Set(codes)].sort((one, other) => one - other);
	let bits = riceBits(sorted.length, lowBits.givens);
	let previous = 0;
	for (const code of sorted) {
		bits += riceBits((code >> kindBits) - previous, lowBits.gap) + plainBits(code, kindBits);
		previous = code >> kindBits;
	}
	return bits;
}

/** Decodes a puzzle from its bits. */
function readPuzzle(reader: BitReader): Result<Puzzle, string> {
	const size = {rows: reader.rice(lowBits.side), columns: reader.rice(lowBits.side)};
	const fleet = readFleet(reader);
	const shift = reader.plain(1);
	const [rowCounts, columnCounts] = [size.rows, size.columns].map(length =>
		Array.from({length}, (): Count => {
			const count = reader.rice(lowBits.count) - shift;
			return count < 0 ? undefined : count;
		}),
	);
	let index = 0;
	const givens = Array.from({length: reader.rice(lowBits.givens)}, (): Given => {
		index += reader.rice(lowBits.gap);
		return {square: squareAt(index, size), kind: kinds[reader.plain(kindBits)]};
	});
	return Puzzle.create({rowCounts, columnCounts, fleet, givens});
}

/** The ID of a puzzle. The order of its givens makes no difference. */
export function puzzleId(puzzle: Puzzle): string {
	const counts = [...puzzle.rowCounts, ...puzzle.columnCounts];
	const shift = counts.includes(undefined) ? 1 : 0;
	const body = toDigits(
		[
			riceBits(puzzle.rows, lowBits.side),
			riceBits(puzzle.columns, lowBits.side),
			fleetBits(puzzle.fleet),
			plainBits(shift, 1),
			...counts.map(count => riceBits((count ?? -1) + shift, lowBits.count)),
			givenBits(puzzle),
		].join(''),
	);
	return `${prefix}${body}${checkDigits(body)}`;
}

/** Whether the text is meant as an ID, of any version, even if it is mistyped. */
export function looksLikePuzzleId(text: string): boolean {
	const id = text.trim();
	// With `i` or `l` typed for its 1, only its other digits tell an ID from a word.
	return /^p[\dil][\da-z]{8,}$/i.test(id) && /^p\d|\d\D*\d\D*\d/i.test(id);
}

/** The puzzle in an ID, or a clause that says why not. Case is free, `o` is 0, and `i` and `l` are 1. */
export function parsePuzzleId(text: string): Result<Puzzle, string> {
	if (text.length > longestId) return fail(`an ID has at most ${longestId} characters`);
	if (!looksLikePuzzleId(text)) return fail(`an ID is "${prefix}" and then letters and digits`);
	const id = typedDigits(text.trim());
	if (!id.startsWith(prefix)) return fail('the ID is mistyped, or from a newer release');
	const body = id.slice(prefix.length, -checkLength);
	const mistyped = fail('the ID is mistyped or cut short');
	if (body.includes('u') || !id.endsWith(checkDigits(body))) return mistyped;
	const puzzle = readPuzzle(new BitReader(fromDigits(body)));
	return puzzle.ok && puzzleId(puzzle.value) === id ? puzzle : mistyped;
}
