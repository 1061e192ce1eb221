// Names what is wrong with a puzzle that has no solution, as simply as it can be said.
import {isInside, type Square} from '../../common/square.js';
import {plural} from '../../common/text.js';
import {shipsOfLength, type Count, type Given, type Puzzle} from '../puzzle.js';
import {countBits} from './bits.js';
import {markGiven} from './givens.js';
import {Propagator, type DeadEnd} from './propagate.js';
import {SolverState, noCount} from './solver-state.js';

const givenNames = {
	water: 'water',
	ship: 'ship part',
	single: 'submarine',
	middle: 'middle part',
	top: 'top end',
	bottom: 'bottom end',
	left: 'left end',
	right: 'right end',
} as const satisfies Record<Given['kind'], string>;

/** Two givens that are further apart than this cannot clash by themselves. */
const reach = 3;

/** A square as people number it. */
function nameSquare({row, column}: Square): string {
	return `row ${row + 1}, column ${column + 1}`;
}

/** A given and its place, without an article. */
function nameGiven({kind, square}: Given): string {
	return `${givenNames[kind]} at ${nameSquare(square)}`;
}

/** The sum of the counts that are given. */
function sum(counts: readonly Count[]): number {
	return counts.reduce<number>((total, count) => total + (count ?? 0), 0);
}

/** A sentence on counts that do not add up to the fleet, if they do not. */
export function totalsConflict({rowCounts, columnCounts, fleet}: Puzzle): string | undefined {
	const sides = [
		{name: 'row', counts: rowCounts, room: columnCounts.length},
		{name: 'column', counts: columnCounts, room: rowCounts.length},
	];
	const squares = sum(fleet);
	const fleetClause = `the fleet has ${plural(squares, 'ship square')}`;
	if (![...rowCounts, ...columnCounts].includes(undefined)) {
		const [rows, columns] = [sum(rowCounts), sum(columnCounts)];
		if (rows !== columns) {
			return `The row counts add up to ${rows}, but the column counts to ${columns}; ${fleetClause}.`;
		}
		if (rows !== squares)
			return `The rows and the columns each add up to ${rows}, but ${fleetClause}.`;
	}
	for (const {name, counts, room} of sides) {
		const missing = counts.filter(count => count === undefined).length;
		const most = sum(counts) + missing * room;
		if (sum(counts) > squares)
			return `The ${name} counts add up to ${sum(counts)}, but ${fleetClause}.`;
		if (most < squares) return `The ${name} counts can add up to only ${most}, but ${fleetClause}.`;
	}
	return undefined;
}

/** The ways to read a given, each as givens that leave no direction open. */
function readingsOf(given: Given): Given[][] {
	if (given.kind !== 'middle') return [[given]];
	const {row, column} = given.square;
	return [0, 1].map(down =>
		[-1, 0, 1].map(step => ({
			square: {row: row + step * down, column: column + step * (1 - down)},
			kind: 'ship',
		})),
	);
}

/** Whether the grid has room for both givens, whatever the counts and the fleet. */
function canCoexist(state: SolverState, one: Given, other: Given): boolean {
	const blank = state.snapshot();
	const pairs = readingsOf(one).flatMap(first =>
		readingsOf(other).map(second => [...first, ...second]),
	);
	return pairs.some(givens => {
		if (!givens.every(({square}) => isInside(square, state.puzzle))) return false;
		for (const given of givens) markGiven(state, given);
		const isConsistent = !state.isContradictory;
		state.restore(blank);
		return isConsistent;
	});
}

/** A given that runs off the grid, or two that contradict each other. */
function givenConflict(puzzle: Puzzle): string | undefined {
	const state = new SolverState(puzzle);
	const givens = [...new Map(puzzle.givens.map(given => [nameGiven(given), given])).values()];
	const offGrid = givens.find(given => !canCoexist(state, given, given));
	if (offGrid) return `The ${nameGiven(offGrid)} belongs to a ship that would run off the grid.`;
	for (const [index, given] of givens.entries()) {
		const {row, column} = given.square;
		const clashing = givens
			.slice(0, index)
			.filter(
				({square}) =>
					Math.max(Math.abs(square.row - row), Math.abs(square.column - column)) <= reach,
			)
			.find(earlier => !canCoexist(state, earlier, given));
		if (clashing) return `The ${nameGiven(clashing)} clashes with the ${nameGiven(given)}.`;
	}
	return undefined;
}

/** A sentence on a line whose count the state contradicts. `source` names what was applied to it. */
function lineConflict(state: SolverState, source: string): string | undefined {
	for (const [line, count] of state.counts.entries()) {
		if (count === noCount) continue;
		const name = `${state.isRow(line) ? 'Row' : 'Column'} ${state.numberOf(line) + 1}`;
		const [ship, open] = [countBits(state.ship[line]), countBits(state.open[line])];
		if (ship > count) {
			return `${name} has a count of ${count}, but gets ${plural(ship, 'ship square')} from ${source}.`;
		}
		if (open < count) {
			return `${name} cannot be filled: it needs ${plural(count, 'ship square')}, and has room for ${open} because of ${source}.`;
		}
	}
	return undefined;
}

/** A ship that is longer than any line can hold. */
function lengthConflict({
	rows,
	columns,
	rowCounts,
	columnCounts,
	fleet,
}: Puzzle): string | undefined {
	const opening = `The ship of length ${fleet[0]} has no place`;
	if (fleet[0] > Math.max(rows, columns))
		return `${opening}: the grid is only ${rows} x ${columns}.`;
	const room = Math.max(
		...rowCounts.map(count => count ?? columns),
		...columnCounts.map(count => count ?? rows),
	);
	return fleet[0] > room ? `${opening}: no line has room for more than ${room}.` : undefined;
}

/** The sentence for a contradiction that propagation met. */
function describe(deadEnd: DeadEnd, state: SolverState): string | undefined {
	switch (deadEnd.cause) {
		case 'line':
			return lineConflict(state, 'the other clues');
		case 'ships': {
			const length = state.lengths[deadEnd.type];
			const ships = shipsOfLength(state.puzzle.fleet, length);
			const subject = ships === 1 ? 'the ship' : `${ships} ships`;
			return `The counts and the givens leave no place for ${subject} of length ${length}.`;
		}
		case 'square':
			return `The square at ${nameSquare(deadEnd.square)} must be ship, but no ship that is left can cover it.`;
	}
}

/** The simplest true sentence on a puzzle that is known to have no solution. */
export function nameConflict(puzzle: Puzzle): string {
	const state = new SolverState(puzzle);
	const plain =
		lineConflict(state, 'the size of the grid') ?? totalsConflict(puzzle) ?? givenConflict(puzzle);
	if (plain !== undefined) return plain;
	for (const given of puzzle.givens) markGiven(state, given);
	const direct = lineConflict(state, 'the givens') ?? lengthConflict(puzzle);
	if (direct !== undefined) return direct;
	const deadEnd = new Propagator(state).propagate();
	return (
		(deadEnd && describe(deadEnd, state)) ??
		'No layout of the fleet fits the counts and the givens.'
	);
}
