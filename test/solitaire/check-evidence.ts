// Checks that the ways and the cases of a step are true, complete, and enough for its conclusion.
import {expect} from 'vitest';
import type {Case, Mark, Step} from '../../source/solitaire/step.js';
import type {PlainGrid} from './arrangements.js';

const classicNames = ['submarine', 'destroyer', 'cruiser', 'battleship'];

function keyOf(indexes: readonly number[]) {
	return indexes.toSorted((one, other) => one - other).join();
}

function squaresMarked(grid: PlainGrid, marks: readonly Mark[], state: Mark['state']) {
	return grid.indexes(marks.filter(mark => mark.state === state).map(({square}) => square));
}

function reversed({square, state}: Mark): Mark {
	return {square, state: state === 'ship' ? 'water' : 'ship'};
}

/** The lines that a step tells its reader to look at. */
function linesNamed({look}: Step) {
	const [, noun, ...numbers] = /(row|column)s? (\d+)(?: and (\d+))?/.exec(look) ?? [];
	return numbers.filter(Boolean).map(number => `${noun} ${number}`);
}

/** The length of the ships that a step tells its reader to look at, or 0. */
function lengthNamed({look}: Step) {
	const long = /(\d+)-square ship/.exec(look);
	return long ? Number(long[1]) : classicNames.findIndex(name => look.includes(name)) + 1;
}

/** Every legal arrangement of what the step is about. */
function arrangementsFor(grid: PlainGrid, step: Step) {
	if (step.rule === 'part-places') return grid.placesOver(grid.indexes(step.basis)[0]);
	if (step.rule === 'ship-places' || step.rule === 'try-places') {
		return grid.arrangements(lengthNamed(step));
	}
	return grid.fillings(linesNamed(step));
}

function checkWays(grid: PlainGrid, step: Step) {
	const listed = step.ways.map(({ships}) => keyOf(grid.indexes(ships)));
	expect(new Set(listed).size).toBe(listed.length);
	expect(listed.length).toBeLessThanOrEqual(6);
	const refuted = step.cases.filter(({conflict}) => conflict !== undefined);
	const unrefuted = arrangementsFor(grid, step).filter(
		ships =>
			!refuted.some(({marks}) =>
				marks.every(
					({square, state}) => ships.includes(grid.indexes([square])[0]) === (state === 'ship'),
				),
			),
	);
	expect(listed).toEqual(expect.arrayContaining(unrefuted.map(keyOf)));
	const isOfLines = !step.rule.endsWith('-places');
	const lines = grid.lines().filter(({name}) => isOfLines && linesNamed(step).includes(name));
	for (const way of step.ways) {
		const ships = grid.indexes(way.ships);
		const filled = grid.withMarks(way.marks);
		expect(grid.only(ships, 'water')).toEqual([]);
		expect(keyOf(squaresMarked(grid, way.marks, 'ship'))).toBe(keyOf(grid.only(ships, 'unknown')));
		expect(filled.isPossible()).toBe(true);
		for (const {squares, count} of lines) expect(filled.only(squares, 'ship').length).toBe(count);
		const forced = isOfLines
			? [
					...lines.flatMap(({squares}) => squares),
					...grid.border(ships).filter(index => filled.touchesAtCorner(index)),
				]
			: grid.border(ships);
		expect(forced).toEqual(expect.arrayContaining(squaresMarked(grid, way.marks, 'water')));
		expect(way.marks).toEqual(expect.arrayContaining([...step.marks]));
	}
}

/** Each square has a case for its other state, which forces what it says and leaves no arrangement. */
function checkDirectCases(grid: PlainGrid, step: Step) {
	expect(step.cases).toHaveLength(step.marks.length);
	expect(step.cases.length).toBeLessThanOrEqual(6);
	for (const guess of step.marks.map(reversed)) {
		const square = `row ${guess.square.row + 1}, column ${guess.square.column + 1} is`;
		const [{marks, steps, conflict, clash}] = step.cases.filter(({suppose}) =>
			suppose.includes(square),
		);
		expect(marks).toContainEqual(guess);
		expect([steps, conflict, clash.length > 0]).toEqual([[], expect.any(String), true]);
		const supposed = grid.withMarks([guess]);
		const after = grid.withMarks(marks);
		const linesThrough = (index: number) =>
			grid.lines().filter(({squares}) => squares.includes(index));
		for (const index of supposed.only(squaresMarked(grid, marks, 'ship'), 'unknown')) {
			const spare = linesThrough(index).map(
				({squares, count = 0}) => squares.length - supposed.only(squares, 'water').length - count,
			);
			expect(spare).toContain(0);
		}
		for (const index of supposed.only(squaresMarked(grid, marks, 'water'), 'unknown')) {
			const isMet = linesThrough(index).some(
				({squares, printed = Infinity}) => after.only(squares, 'ship').length >= printed,
			);
			expect(isMet || after.touchesAtCorner(index)).toBe(true);
		}
		const [index] = grid.indexes([guess.square]);
		const left =
			step.rule === 'ship-places'
				? grid
						.arrangements(lengthNamed(step))
						.filter(ships => !(guess.state === 'ship' ? grid.border(ships) : ships).includes(index))
				: arrangementsFor(supposed, step);
		expect(left).toEqual([]);
	}
}

/** Every legal place of what a trial of places is about, and how many ships lie in them. */
function placesFor(grid: PlainGrid, step: Step) {
	const length = lengthNamed(step);
	if (length > 0) return {places: grid.places(length), ships: grid.shipsLeft(length)};
	const [row, column] = [/rows? (\d+)/, /columns? (\d+)/].map(
		pattern => Number(pattern.exec(step.look)?.[1]) - 1,
	);
	return {places: grid.placesOver(grid.indexes([{row, column}])[0]), ships: 1};
}

/** The cases cover every possibility, and those that survive give the conclusion. */
function checkSupposedCases(grid: PlainGrid, step: Step) {
	const survivors = step.cases.filter(({conflict}) => conflict === undefined);
	for (const {clash} of survivors) expect(clash).toEqual([]);
	if (step.rule === 'suppose-square') {
		expect(step.cases.map(({marks}) => marks)).toEqual([step.marks.map(reversed)]);
		expect(survivors).toEqual([]);
		return;
	}
	if (step.rule === 'rule-out-place') {
		expect(step.cases.map(({marks}) => grid.withMarks(marks).states)).toEqual(
			step.ruledOut?.map(place => grid.withShip(grid.indexes(place)).states),
		);
		expect([survivors, step.marks]).toEqual([[], []]);
		return;
	}
	const {places, ships} = placesFor(grid, step);
	expect(step.cases.map(({marks}) => grid.withMarks(marks).states.join())).toEqual(
		expect.arrayContaining(places.map(place => grid.withShip(place).states.join())),
	);
	if (step.rule === 'try-covers') expect(survivors).toEqual([]);
	if (step.rule === 'try-covers' || step.ways.length > 0) return;
	const reached = ({marks, steps}: Case) => [...marks, ...steps.flatMap(each => each.marks)];
	const certain =
		survivors.length === ships ? [survivors.flatMap(reached)] : survivors.map(reached);
	expect(certain.length).toBeGreaterThan(0);
	for (const marks of certain) expect(marks).toEqual(expect.arrayContaining([...step.marks]));
}

/** Checks one step in the grid before it. The steps inside its cases are left to the caller. */
export function checkEvidence(grid: PlainGrid, step: Step) {
	if (['ship-places', 'part-places', 'line-ways', 'two-lines'].includes(step.rule)) {
		expect(step.ways.length > 0).toBe(step.cases.length === 0);
	}
	if (step.ways.length > 0) checkWays(grid, step);
	if (step.depth > 0) checkSupposedCases(grid, step);
	else if (step.cases.length > 0) checkDirectCases(grid, step);
}
