// Names what is wrong with a puzzle that has no solution, as simply as it can be said.
import {isInside, type Square} from '../../common/square.js';
import {plural} from '../../common/text.js';
import {shipsOfLength, type Count, type Given, type Puzzle} from '../puzzle.js';
import {countBits} from './bits.js';
import {markHint} from './givens.js';
import {Narrower, type DeadEnd} from './narrow.js';
import {SolverState, noCount} from './solver-state.js';

const hintNames = {
	water: 'water',
	ship: 'ship part',
	single: 'submarine',
	middle: 'middle part',
	top: 'top end',
	bottom: 'bottom end',
	left: 'left end',
	right: 'right end',
} as const satisfies Record<Given['kind'], string>;

/** Two hints that are further apart than this cannot clash by themselves. */
const reach = 3;

/** A square as people number it. */
function nameSquare({row, column}: Square): string {
	return `row ${row + 1}, column ${column + 1}`;
}

/** A hint and its place, without an article. */
function nameHint({kind, square}: Given): string {
	return `${hintNames[kind]} at ${nameSquare(square)}`;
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

/** The ways to read a hint, each as hints that leave no direction open. */
function readingsOf(hint: Given): Given[][] {
	if (hint.kind !== 'middle') return [[hint]];
	const {row, column} = hint.square;
	return [0, 1].map(down =>
		[-1, 0, 1].map(step => ({
			square: {row: row + step * down, column: column + step * (1 - down)},
			kind: 'ship',
		})),
	);
}

/** Whether the grid has room for both hints, whatever the counts and the fleet. */
function canCoexist(chart: SolverState, one: Given, other: Given): boolean {
	const blank = chart.state.slice();
	const pairs = readingsOf(one).flatMap(first =>
		readingsOf(other).map(second => [...first, ...second]),
	);
	return pairs.some(hints => {
		if (!hints.every(({square}) => isInside(square, chart.puzzle))) return false;
		for (const hint of hints) markHint(chart, hint);
		const isSound = !chart.isBroken;
		chart.restore(blank);
		return isSound;
	});
}

/** A hint that runs off the grid, or two that contradict each other. */
function hintConflict(puzzle: Puzzle): string | undefined {
	const chart = new SolverState(puzzle);
	const hints = [...new Map(puzzle.givens.map(hint => [nameHint(hint), hint])).values()];
	const stray = hints.find(hint => !canCoexist(chart, hint, hint));
	if (stray) return `The ${nameHint(stray)} belongs to a ship that would run off the grid.`;
	for (const [index, hint] of hints.entries()) {
		const {row, column} = hint.square;
		const rival = hints
			.slice(0, index)
			.filter(
				({square}) =>
					Math.max(Math.abs(square.row - row), Math.abs(square.column - column)) <= reach,
			)
			.find(earlier => !canCoexist(chart, earlier, hint));
		if (rival) return `The ${nameHint(rival)} clashes with the ${nameHint(hint)}.`;
	}
	return undefined;
}

/** A line whose count the chart contradicts. `culprit` is what the chart was drawn from. */
function lineConflict(chart: SolverState, culprit: string): string | undefined {
	for (const [line, count] of chart.counts.entries()) {
		if (count === noCount) continue;
		const name = `${chart.isRow(line) ? 'Row' : 'Column'} ${chart.offsetOf(line) + 1}`;
		const [ship, open] = [countBits(chart.ship[line]), countBits(chart.open[line])];
		if (ship > count) {
			return `${name} has a count of ${count}, but gets ${plural(ship, 'ship square')} from ${culprit}.`;
		}
		if (open < count) {
			return `${name} cannot be filled: it needs ${plural(count, 'ship square')}, and has room for ${open} given ${culprit}.`;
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

/** The sentence for what stopped the narrowing of a chart. */
function describe(deadEnd: DeadEnd, chart: SolverState): string | undefined {
	switch (deadEnd.cause) {
		case 'line':
			return lineConflict(chart, 'the other clues');
		case 'ships': {
			const length = chart.lengths[deadEnd.kind];
			const ships = shipsOfLength(chart.puzzle.fleet, length);
			const subject = ships === 1 ? 'the ship' : `${ships} ships`;
			return `The counts and the hints leave no place for ${subject} of length ${length}.`;
		}
		case 'square':
			return `The square at ${nameSquare(deadEnd.square)} must be ship, but no ship that is left can cover it.`;
	}
}

/** The simplest true sentence on a puzzle that is known to have no solution. */
export function nameConflict(puzzle: Puzzle): string {
	const chart = new SolverState(puzzle);
	const plain =
		lineConflict(chart, 'the size of the grid') ?? totalsConflict(puzzle) ?? hintConflict(puzzle);
	if (plain !== undefined) return plain;
	for (const hint of puzzle.givens) markHint(chart, hint);
	const direct = lineConflict(chart, 'the hints') ?? lengthConflict(puzzle);
	if (direct !== undefined) return direct;
	const deadEnd = new Narrower(chart).narrow();
	return (
		(deadEnd && describe(deadEnd, chart)) ?? 'No layout of the fleet fits the counts and the hints.'
	);
}
