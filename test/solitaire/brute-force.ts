// The rules of the puzzle, written as plainly as can be, to check the optimised code against.
import fc from 'fast-check';
import {Random} from '../../source/common/random.js';
import {unwrap} from '../../source/common/result.js';
import {around, indexOf, squareAt, type Size, type Square} from '../../source/common/square.js';
import {inRows, shapesOf} from '../../source/solitaire/layout.js';
import {Puzzle, squareStates, type Given, type Layout} from '../../source/solitaire/puzzle.js';

/** The squares of every place where a ship of this length lies inside the grid. */
export function placesOf(length: number, size: Size) {
	const places: number[][] = [];
	for (let index = 0; index < size.rows * size.columns; index++) {
		const {row, column} = squareAt(index, size);
		const steps = Array.from({length}, (_, step) => step);
		if (column + length <= size.columns) places.push(steps.map(step => index + step));
		if (length > 1 && row + length <= size.rows) {
			places.push(steps.map(step => index + step * size.columns));
		}
	}
	return places;
}

function isClear(layout: Layout, place: number[], size: Size) {
	return place.every(
		index =>
			!layout[index] &&
			around(squareAt(index, size), size).every(next => !layout[indexOf(next, size)]),
	);
}

/** Whether a ship of the layout lies on exactly these squares. */
export function hasShipAt(size: Size, layout: Layout, squares: readonly Square[]) {
	const place = squares.map(square => indexOf(square, size));
	const near = squares.flatMap(square => around(square, size)).map(each => indexOf(each, size));
	return [...place, ...near].every(index => layout[index] === place.includes(index));
}

function countsOf(layout: Layout, size: Size) {
	const rows = inRows(layout, size);
	return {
		rowCounts: rows.map(row => row.filter(Boolean).length),
		columnCounts: rows[0].map((_, column) => rows.filter(row => row[column]).length),
	};
}

function fitsClues(layout: Layout, puzzle: Puzzle) {
	const {rowCounts, columnCounts} = countsOf(layout, puzzle);
	const given = [...puzzle.rowCounts, ...puzzle.columnCounts];
	if ([...rowCounts, ...columnCounts].some((count, line) => count !== (given[line] ?? count))) {
		return false;
	}
	const shapes = shapesOf(layout, puzzle);
	return puzzle.givens.every(({square, kind}) => {
		const index = indexOf(square, puzzle);
		return kind === 'ship' ? layout[index] : shapes[index] === kind;
	});
}

/** Whether the layout obeys every rule. It suits a grid of any size. */
export function isSolution(layout: Layout, puzzle: Puzzle) {
	const lengths: number[] = [];
	for (const [index, shape] of shapesOf(layout, puzzle).entries()) {
		if (shape === 'water') continue;
		const square = squareAt(index, puzzle);
		const corners = around(square, puzzle).filter(
			({row, column}) => row !== square.row && column !== square.column,
		);
		if (corners.some(corner => layout[indexOf(corner, puzzle)])) return false;
		if (shape === 'single') lengths.push(1);
		if (shape !== 'left' && shape !== 'top') continue;
		const [step, room] =
			shape === 'left'
				? [1, puzzle.columns - square.column]
				: [puzzle.columns, puzzle.rows - square.row];
		let length = 1;
		while (length < room && layout[index + length * step]) length++;
		lengths.push(length);
	}
	const fleet = lengths.sort((one, other) => other - one);
	return fleet.join() === puzzle.fleet.join() && fitsClues(layout, puzzle);
}

/** Every solution, found by trying every place for every ship. For grids up to about 6 x 6. */
export function allLayouts(puzzle: Puzzle): Layout[] {
	const {fleet, rowCounts, columnCounts} = puzzle;
	const places = fleet.map(length => placesOf(length, puzzle));
	const layout = Array.from({length: puzzle.rows * puzzle.columns}, () => false);
	const rowRoom = rowCounts.map(count => count ?? Infinity);
	const columnRoom = columnCounts.map(count => count ?? Infinity);
	const layouts: Layout[] = [];

	function cover(place: number[], isShip: boolean) {
		for (const index of place) {
			const {row, column} = squareAt(index, puzzle);
			layout[index] = isShip;
			rowRoom[row] += isShip ? -1 : 1;
			columnRoom[column] += isShip ? -1 : 1;
		}
	}

	function placeFrom(ship: number, first: number) {
		if (Math.min(...rowRoom, ...columnRoom) < 0) return;
		if (ship === fleet.length) {
			if (fitsClues(layout, puzzle)) layouts.push([...layout]);
			return;
		}
		for (let choice = first; choice < places[ship].length; choice++) {
			if (!isClear(layout, places[ship][choice], puzzle)) continue;
			cover(places[ship][choice], true);
			placeFrom(ship + 1, fleet[ship + 1] === fleet[ship] ? choice + 1 : 0);
			cover(places[ship][choice], false);
		}
	}

	placeFrom(0, 0);
	return layouts;
}

export type Recipe = Size & {
	/** Ships that find no room are left out. */
	fleet: readonly number[];
	givens: number;
	/** The share of the counts that is left out. */
	missing: number;
};

/** A puzzle made from a random layout, so it has at least that solution. */
export function plantedPuzzle(recipe: Recipe, random: Random) {
	const layout = Array.from({length: recipe.rows * recipe.columns}, () => false);
	const fleet: number[] = [];
	for (const length of [...recipe.fleet.toSorted((one, other) => other - one), 1]) {
		if (length === 1 && fleet.length >= recipe.fleet.length) break;
		const place = random
			.shuffled(placesOf(length, recipe))
			.find(candidate => isClear(layout, candidate, recipe));
		for (const index of place ?? []) layout[index] = true;
		if (place) fleet.push(length);
	}
	const shapes = shapesOf(layout, recipe);
	const givens = random
		.shuffled([...layout.keys()])
		.slice(0, recipe.givens)
		.map((index): Given => {
			const kind = layout[index] && random.below(4) === 0 ? 'ship' : shapes[index];
			return {square: squareAt(index, recipe), kind};
		});
	const [rowCounts, columnCounts] = Object.values(countsOf(layout, recipe)).map(counts =>
		counts.map(count => (random.fraction() < recipe.missing ? undefined : count)),
	);
	return unwrap(Puzzle.create({rowCounts, columnCounts, fleet, givens}));
}

/** The puzzle with one clue changed, which mostly leaves it without a solution. */
export function spoiled(puzzle: Puzzle, random: Random) {
	const square = squareAt(random.below(puzzle.rows * puzzle.columns), puzzle);
	const kind = random.pick(squareStates.filter(state => state !== 'unknown'));
	return unwrap(
		Puzzle.create({
			...puzzle,
			...random.pick([
				{givens: [...puzzle.givens, {square, kind}]},
				{rowCounts: random.shuffled(puzzle.rowCounts)},
				{columnCounts: random.shuffled(puzzle.columnCounts)},
				{fleet: [...puzzle.fleet.slice(1), 1 + random.below(4)]},
			]),
		}),
	);
}

const seeds = fc.nat().map(seed => new Random(seed));

/** Puzzles up to 6 x 6 that have a solution, and often several. */
export const solvablePuzzles = seeds.map(random =>
	plantedPuzzle(
		{
			rows: random.pick([1, 2, 3, 4, 5, 5, 6, 6, 6]),
			columns: random.pick([1, 2, 3, 4, 5, 5, 6, 6, 6]),
			fleet: Array.from({length: 1 + random.below(6)}, () => random.pick([1, 1, 2, 2, 3, 4])),
			givens: random.pick([0, 0, 1, 2, 4]),
			missing: random.pick([0, 0, 0.2, 0.5]),
		},
		random,
	),
);

/** Puzzles up to 6 x 6 with no solution, one or several. */
export const smallPuzzles = fc.oneof(
	solvablePuzzles,
	fc.tuple(solvablePuzzles, seeds).map(([puzzle, random]) => spoiled(puzzle, random)),
);
