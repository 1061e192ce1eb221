// Makes a random legal layout of a fleet, as the solution of a new puzzle.
import type {Random} from '../../common/random.js';
import type {Effort} from '../deductions/effort.js';
import {offsetsOf, type Mask} from '../grid.js';
import type {Given, Layout, Puzzle} from '../puzzle.js';
import {span, widen} from '../solver/bits.js';
import {solve} from '../solver/solve.js';

/** Random tries before the fleet counts as crowded, and the exact solver packs it. */
const mostRandomTries = 50;
const packingEffort = 20_000_000;

/** A place for a ship, as the rows that it lies in and its squares in each. */
type Placement = {readonly top: number; readonly height: number; readonly squares: Mask};

/** Every place for a ship among the free squares of the rows. */
function placementsIn(free: readonly Mask[], length: number): Placement[] {
	return free.flatMap((row, top) => {
		let across = row;
		let down = length > 1 ? row : 0;
		for (let step = 1; step < length; step++) {
			across &= row >> step;
			down &= free.at(top + step) ?? 0;
		}
		return [
			...offsetsOf(across).map(left => ({top, height: 1, squares: span(left, length)})),
			...offsetsOf(down).map(left => ({top, height: length, squares: span(left, 1)})),
		];
	});
}

/** Places each ship in turn at random, and fails if one has no room. */
function placeAtRandom({rows, columns, fleet}: Puzzle, random: Random): Layout | undefined {
	const ships = new Array<Mask>(rows).fill(0);
	const free = new Array<Mask>(rows).fill(span(0, columns));
	for (const length of fleet) {
		const placements = placementsIn(free, length);
		if (placements.length === 0) return undefined;
		const {top, height, squares} = random.pick(placements);
		for (let row = Math.max(0, top - 1); row <= Math.min(rows - 1, top + height); row++) {
			free[row] &= ~widen(squares);
			if (row >= top && row < top + height) ships[row] |= squares;
		}
	}
	return ships.flatMap(row =>
		Array.from({length: columns}, (_, column) => ((row >> column) & 1) === 1),
	);
}

/** A layout that the exact solver finds with these squares given. */
function pack(blank: Puzzle, givens: readonly Given[], effort: Effort): Layout | undefined {
	const result = solve(blank.withGivens(givens), packingEffort);
	effort.spend(packingEffort / 4);
	return 'solution' in result ? result.solution : undefined;
}

/** A random layout for a puzzle that has no counts and no givens, if one is found. */
export function randomLayout(blank: Puzzle, effort: Effort, random: Random): Layout | undefined {
	const {rows, columns, fleet} = blank;
	for (let tries = 0; tries < mostRandomTries; tries++) {
		effort.spend(fleet.length * rows * columns);
		const layout = placeAtRandom(blank, random);
		if (layout) return layout;
	}
	const square = {row: random.below(rows), column: random.below(columns)};
	return pack(blank, [{square, kind: 'ship'}], effort) ?? pack(blank, [], effort);
}
