// Says exactly why no ship can cover a square, or why a ship has no place at all.
import {listWords, plural} from '../../common/text.js';
import {columnOf, offsetsOf, rowOf, type Cell, type Line} from '../grid.js';
import type {Position} from '../position.js';
import {countBits, span} from '../solver/bits.js';
import type {Analysis} from './analysis.js';
import {changedCell} from './change.js';
import {cellsOfSegments, runThrough, Segment} from './segment.js';
import {cellName, cellsName, lineName, segmentName} from './words.js';

/** Everything that is against a ship in this place, each to follow `would`. */
function obstaclesTo(position: Position, place: Segment): string[] {
	const {grid} = position;
	const {line, mask, start, length} = place;
	const added = mask & position.unknown(line);
	const crossed = offsetsOf(added).map(offset => grid.crossing(line)[offset]);
	const overfilled = [
		...(countBits(added) > position.room(line) ? [line] : []),
		...crossed.filter(each => position.room(each) <= 0),
	];
	const near = place.changes(position).map(changedCell);
	const ends = span(start, 1) | span(start + length - 1, 1);
	return [
		...overfilled.map(each => `exceed the count of ${lineName(grid, each)}`),
		...near
			.filter(cell => position.isShip(cell))
			.map(cell => runThrough(position, cell))
			.map(run => `touch the ${run.length === 1 ? 'part' : 'run'} at ${segmentName(grid, run)}`),
		...grid
			.cellsOf(line, ends & position.middles(line))
			.map(cell => `end on the middle at ${cellName(cell)}`),
	];
}

/** Few obstacles, chosen greedily, such that one of them is against each of the places. */
function obstaclesName(position: Position, places: readonly Segment[]): string {
	const named: string[] = [];
	let rest = places.map(place => obstaclesTo(position, place)).filter(({length}) => length > 0);
	while (rest.length > 0) {
		const left = rest[0].map(obstacle => rest.filter(each => !each.includes(obstacle)));
		const sizes = left.map(({length}) => length);
		const best = sizes.indexOf(Math.min(...sizes));
		named.push(rest[0][best]);
		rest = left[best];
	}
	return named.join(', or else ');
}

/** The segments of a line that have a length, and lie on neither water nor a finished ship. */
function segmentsIn({position, remaining}: Analysis, line: Line, length: number): Segment[] {
	const {grid} = position;
	if (length === 1 && !grid.isRow(line)) return [];
	const free = position.open(line) & ~remaining.finished[line];
	let starts = free;
	for (let step = 1; step < length; step++) starts &= free >> step;
	return offsetsOf(starts).map(start => new Segment(grid, line, start, length));
}

/** Why no ship of these lengths, which are 2 or more, can cover a square. `ship` is what to call one. */
function whyNoLongShip(
	analysis: Analysis,
	cell: Cell,
	lengths: readonly number[],
	ship: string,
): string {
	const {position} = analysis;
	const {grid} = position;
	const [across, down] = [grid.rowLine(rowOf(cell)), grid.columnLine(columnOf(cell))].map(line => {
		const places = lengths
			.flatMap(length => segmentsIn(analysis, line, length))
			.filter(({mask}) => ((mask >> grid.offsetOf(line, cell)) & 1) === 1);
		return places.length === 0 ? 'has no room' : `would ${obstaclesName(position, places)}`;
	});
	return across === down
		? `${ship} ${across}, across or down`
		: `${ship} across ${across}, and one down ${down}`;
}

/** Why none of the ships left can cover a square that has no place over it. */
function whyUncovered(analysis: Analysis, cell: Cell): string {
	const {position, remaining} = analysis;
	const longer = remaining.lengths.filter(length => length > 1);
	if (remaining.left[1] <= 0) return whyNoLongShip(analysis, cell, longer, 'a ship');
	const place = new Segment(position.grid, position.grid.rowLine(rowOf(cell)), columnOf(cell), 1);
	const submarine = `a submarine would ${obstaclesName(position, [place])}`;
	if (longer.length === 0) return submarine;
	return `${submarine}; ${whyNoLongShip(analysis, cell, longer, 'a longer ship')}`;
}

/** Why none of the ships left can cover these squares, as an ending for a clause that says so. */
export function whyNoShipCovers(analysis: Analysis, cells: readonly Cell[]): string {
	const cellsByReason = new Map<string, Cell[]>();
	for (const cell of cells) {
		const reason = whyUncovered(analysis, cell);
		cellsByReason.set(reason, [...(cellsByReason.get(reason) ?? []), cell]);
	}
	return [...cellsByReason]
		.map(([reason, squares]) =>
			cellsByReason.size === 1 ? `: ${reason}` : `. At ${cellsName(squares)}, ${reason}`,
		)
		.join('');
}

/** Why a ship of this length has no place, and the gaps that are long enough for it. */
export function whyNoPlace(analysis: Analysis, length: number): {reason: string; gaps: Cell[]} {
	const {position} = analysis;
	const {grid} = position;
	const byLine = grid.lines
		.filter(line => (position.count(line) ?? length) >= length)
		.map(line => segmentsIn(analysis, line, length))
		.filter(places => places.length > 0);
	const gaps = cellsOfSegments(grid, byLine.flat());
	const gap = `a gap of ${plural(length, 'square')}`;
	const count = `a count of ${length} or more`;
	if (byLine.length === 0) return {reason: `no line with ${count} has ${gap}`, gaps};
	const names = byLine.map(([{line}]) => lineName(grid, line));
	const faults = byLine.map(
		(places, index) =>
			`${byLine.length === 1 ? 'there' : `in ${names[index]}`} it would ${obstaclesName(position, places)}`,
	);
	const only = `only ${listWords(names, 'and')} ${names.length === 1 ? 'has' : 'have'} both ${count} and ${gap}`;
	return {reason: `${only}, and ${faults.join('; ')}`, gaps};
}
