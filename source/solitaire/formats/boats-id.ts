// Reads the game IDs of Lennard Sprong's Boats: WIDTHxHEIGHTfN,n1,...,nN:COUNTS,GRID.
import {squareAt, type Size} from '../../common/square.js';
import {plural, quote} from '../../common/text.js';
import {standardFleet} from '../fleet-for.js';
import type {Given, Puzzle} from '../puzzle.js';
import {
	createPuzzle,
	readCount,
	ReadError,
	readFleetByLength,
	readNumber,
	type Located,
} from './entry.js';

/** Finds a game ID in a line. With `#` for its `:` it is a random seed, which is refused by name. */
export const boatsIdPattern = /\b\d{1,9}x\d{1,9}f\d[\w,]{0,200}[:#][^\s"';|]*/;

const givenLetters = new Map<string, Given['kind']>([
	['W', 'water'],
	['S', 'single'],
	['C', 'middle'],
	['V', 'ship'],
	['T', 'top'],
	['B', 'bottom'],
	['L', 'left'],
	['R', 'right'],
]);
const skipLetters = 'abcdefghijklmnopqrstuvwxyz';

/** Reads the size and the fleet. The difficulty and `S` only say how the puzzle was generated. */
function readParameters({text, line}: Located): {size: Size; fleet: number[]} {
	const match = /^(\d+)x(\d+)f(\d+)(?:d[enth])?S?((?:,\d+)*)$/.exec(text);
	if (!match) {
		throw new ReadError({text, line}, `a Boats ID starts like "6x6f3,3,2,1", not ${quote(text)}`);
	}
	const [columns, rows, longest] = ['the width', 'the height', 'the longest ship'].map(
		(what, index) => readNumber({text: match[index + 1], line}, what, 1),
	);
	const numbers = match[4].split(',').slice(1);
	if (numbers.length === 0) return {size: {rows, columns}, fleet: standardFleet(longest)};
	if (numbers.length !== longest) {
		throw new ReadError(
			{text, line},
			`the longest ship is ${longest}, but the fleet is given for ${plural(numbers.length, 'length')}`,
		);
	}
	return {size: {rows, columns}, fleet: readFleetByLength(numbers.map(text => ({text, line})))};
}

/** Reads the grid, in which a capital is a given and a small letter skips squares. */
function readGrid(grid: Located, size: Size): Given[] {
	const givens: Given[] = [];
	let index = 0;
	for (const letter of grid.text) {
		const kind = givenLetters.get(letter);
		if (kind !== undefined) {
			givens.push({square: squareAt(index++, size), kind});
		} else if (skipLetters.includes(letter)) {
			index += skipLetters.indexOf(letter) + 1;
		} else {
			const known = [...givenLetters.keys()].join(' ');
			throw new ReadError(grid, `${quote(letter)} is not a square; use a to z, or one of ${known}`);
		}
	}
	if (index <= size.rows * size.columns) return givens;
	throw new ReadError(
		grid,
		`the ID has ${index} squares, but the grid has ${size.rows * size.columns}`,
	);
}

/** Reads one game ID. */
export function readBoatsId(id: Located): Puzzle {
	const {text, line} = id;
	const colon = text.indexOf(':');
	if (colon < 0) {
		throw new ReadError(id, 'this is a random seed of Boats; copy its game ID, which has a ":"');
	}
	const {size, fleet} = readParameters({text: text.slice(0, colon), line});
	const words = text.slice(colon + 1).split(',');
	while (words.at(-1) === '') words.pop();
	const grid = /^[\d-]*$/.test(words.at(-1) ?? '') ? '' : (words.pop() ?? '');
	const counts = words.map(word => (word === '-' ? undefined : readCount({text: word, line})));
	if (counts.length !== size.columns + size.rows) {
		throw new ReadError(
			id,
			`the ID has ${plural(counts.length, 'count')}, but the grid has ${plural(size.columns, 'column')} and ${plural(size.rows, 'row')}`,
		);
	}
	const [columnCounts, rowCounts] = [counts.slice(0, size.columns), counts.slice(size.columns)];
	return createPuzzle(
		{rowCounts, columnCounts, fleet, givens: readGrid({text: grid, line}, size)},
		id,
	);
}
