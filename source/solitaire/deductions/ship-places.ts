// Deductions from the places that a ship has left.
import type {Cell, Grid} from '../grid.js';
import {agreement} from './agreement.js';
import type {Analysis} from './analysis.js';
import {nothing, type Deduction} from './deduction.js';
import {extensionsOf, runThrough, type Segment} from './segment.js';
import {shipsLeftName, segmentName, unfinishedName} from './words.js';

/** Places, beyond one for each ship, past which the ways of fitting them are not compared. */
const mostSparePlaces = 20;
/** Places that a sentence lists one by one. */
const mostNamed = 4;

/** Every square of the places. */
export function cellsOfPlaces(grid: Grid, places: readonly Segment[]): Cell[] {
	return [...new Set(places.flatMap(({line, mask}) => grid.cellsOf(line, mask)))];
}

/** `only at row 1, columns 2 to 4`, `in only 2 places (...; or ...)` or `in only 9 places` */
function whereItFits(grid: Grid, places: readonly Segment[]): string {
	const names = places.map(place => segmentName(grid, place));
	if (names.length === 1) return `only at ${names[0]}`;
	return `in only ${names.length} places${names.length > mostNamed ? '' : ` (${names.join('; ')})`}`;
}

/** Whether the square is part of a ship that may still grow. */
export function isOpenPart({position}: Analysis, cell: Cell): boolean {
	return position.isShip(cell) && extensionsOf(position, runThrough(position, cell)).length > 0;
}

/** The ships of one length: squares that every way of fitting them covers, or borders. */
export const shipPlaces: Deduction = {
	rule: 'ship-places',
	level: 4,
	weight: 5,
	alternatives: ({places}, length) => places.countOf(length),
	spots: ({remaining}) => remaining.lengths,
	infer(analysis, length) {
		const ships = analysis.remaining.left[length];
		if (ships <= 0 || analysis.places.countOf(length) > ships + mostSparePlaces) return nothing;
		return agreement(analysis, analysis.places.ofLength(length), ships);
	},
	describe({position: {grid, puzzle}, remaining, places}, length, inference) {
		const ships = remaining.left[length];
		const all = places.ofLength(length);
		const name = unfinishedName(puzzle.fleet, remaining, length);
		const about = {subject: `where ${name} can go`, basis: cellsOfPlaces(grid, all)};
		if (all.length === 0) {
			return {...about, because: `the squares and the counts leave no room for ${name}`};
		}
		const fits = `${name} ${ships === 1 ? 'fits' : 'fit'} ${whereItFits(grid, all)}`;
		if (inference === 'impossible') {
			const fault = 'and cannot all be there without touching or breaking a count';
			return {...about, because: `${fits}, ${all.length < ships ? 'which is too few' : fault}`};
		}
		if (all.length === ships) {
			const so = ships === 1 ? 'it lies there' : 'they lie there';
			return {...about, because: fits, so: `${so}, with water all round`};
		}
		const lead = ships === 1 ? 'Wherever it lies' : 'In every arrangement that keeps the counts';
		return {...about, because: fits, lead};
	},
};

/** The ship that a known part belongs to: squares that each of its places covers, or borders. */
export const partPlaces: Deduction = {
	rule: 'part-places',
	level: 4,
	alternatives: ({places}, cell) => places.through(cell).length,
	spots: ({remaining}) => remaining.openRuns,
	infer: (analysis, cell) =>
		isOpenPart(analysis, cell) ? agreement(analysis, analysis.places.through(cell), 1) : nothing,
	describe({position, remaining, places}, cell, inference) {
		const {grid} = position;
		const run = runThrough(position, cell);
		const all = places.through(cell);
		const subject = `the ship through ${segmentName(grid, run)}`;
		const basis = cellsOfPlaces(grid, [run, ...all]);
		if (inference === 'impossible') {
			const because = `what is left of the fleet (${shipsLeftName(remaining)}) cannot cover ${segmentName(grid, run)}`;
			return {subject, because, basis};
		}
		const fits = `given the counts and the ships left, ${subject} fits ${whereItFits(grid, all)}`;
		return all.length === 1
			? {subject, because: fits, so: 'it lies there, with water all round', basis}
			: {subject, because: fits, lead: 'Wherever it lies', basis};
	},
};
