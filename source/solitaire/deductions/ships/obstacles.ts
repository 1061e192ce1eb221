// Says exactly why no ship can cover a square, or why a ship has no place at all.
import {listWords, plural} from '../../../common/text.js';
import {columnOf, offsetsOf, rowOf, type Cell, type Line} from '../../grid.js';
import type {Position} from '../../position.js';
import {countBits, span} from '../../solver/bits.js';
import type {Analysis} from '../analysis.js';
import {changedCell} from '../change.js';
import type {Reasons} from '../deduction.js';
import {cellsOfSegments, runThrough, Segment} from '../segment.js';
import {cellName, lineName, lineNoun, linesName, segmentName, shipsLeftName} from '../words.js';

/** What is against a ship in some place. */
type Obstacle = {
	/** What the ship would do. It is the same for obstacles of one kind. */
	readonly verb: string;
	/** The line or the part that it would do that to. */
	readonly object: string;
	/** Both, for any obstacle of the kind. */
	readonly summary: string;
};

/** Whether a ship in this place would exceed the count of the line that it lies along. */
function overfillsOwnLine(position: Position, {line, mask}: Segment): boolean {
	return countBits(mask & position.unknown(line)) > position.room(line);
}

const ruledOut: Obstacle = {
	verb: 'take',
	object: 'a place that is ruled out',
	summary: 'take a place that is ruled out',
};

/** What is against a ship in this place: what shows on the grid, or else that it is ruled out. */
function obstaclesTo(position: Position, place: Segment): Obstacle[] {
	const visible = visibleObstacles(position, place);
	const isRuledOut = ((position.ruledOut(place.line, place.length) >> place.start) & 1) === 1;
	return visible.length === 0 && isRuledOut ? [ruledOut] : visible;
}

/** Everything on the grid that is against a ship in this place. */
function visibleObstacles(position: Position, place: Segment): Obstacle[] {
	const {grid} = position;
	const {line, mask, start, length} = place;
	const crossed = offsetsOf(mask & position.unknown(line)).map(
		offset => grid.crossing(line)[offset],
	);
	const overfilled = [
		...(overfillsOwnLine(position, place) ? [line] : []),
		...crossed.filter(each => position.room(each) <= 0),
	];
	const near = place.changes(position).map(changedCell);
	const ends = span(start, 1) | span(start + length - 1, 1);
	return [
		...overfilled.map(each => ({
			verb: 'exceed the count of',
			object: lineName(grid, each),
			summary: 'exceed a count',
		})),
		...near
			.filter(cell => position.isShip(cell))
			.map(cell => runThrough(position, cell))
			.map(run => ({
				verb: 'touch',
				object: `the ${run.length === 1 ? 'part' : 'run'} at ${segmentName(grid, run)}`,
				summary: 'touch another part',
			})),
		...grid.cellsOf(line, ends & position.middles(line)).map(cell => ({
			verb: 'end on',
			object: `the middle at ${cellName(cell)}`,
			summary: 'end on a middle',
		})),
	];
}

/**
 * Few obstacles, chosen greedily, such that one is against each of the places. They follow `would`:
 * all named, then only the counts named, and then only their kinds.
 */
function obstaclesName(position: Position, places: readonly Segment[]): string[] {
	const chosen: Obstacle[] = [];
	let rest = places.map(place => obstaclesTo(position, place)).filter(({length}) => length > 0);
	while (rest.length > 0) {
		const left = rest[0].map(({object}) =>
			rest.filter(each => !each.some(other => other.object === object)),
		);
		const sizes = left.map(({length}) => length);
		const best = sizes.indexOf(Math.min(...sizes));
		chosen.push(rest[0][best]);
		rest = left[best];
	}
	const kinds = [...new Map(chosen.map(each => [each.verb, each])).values()].map(
		({verb, summary}) => {
			const objects = chosen.filter(each => each.verb === verb).map(({object}) => object);
			return {named: `${verb} ${listWords(objects, 'or')}`, summary};
		},
	);
	return [
		kinds.map(({named}) => named),
		kinds.map(({named, summary}) => (named.startsWith('exceed') ? named : summary)),
		kinds.map(({summary}) => summary),
	].map(names => names.join(', or else '));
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

/** The segments over a square that have one of these lengths: those across, and those down. */
function segmentsOver(analysis: Analysis, cell: Cell, lengths: readonly number[]): Segment[][] {
	const {grid} = analysis.position;
	return [grid.rowLine(rowOf(cell)), grid.columnLine(columnOf(cell))].map(line =>
		lengths
			.flatMap(length => segmentsIn(analysis, line, length))
			.filter(({mask}) => ((mask >> grid.offsetOf(line, cell)) & 1) === 1),
	);
}

/** The name of some ships, with a warning if the grid shows more places for them than are left. */
export function apartFromRuledOut(
	analysis: Analysis,
	name: string,
	subject: {readonly length: number} | {readonly part: Cell},
): string {
	const {position, remaining} = analysis;
	const places =
		'part' in subject
			? segmentsOver(analysis, subject.part, remaining.lengths).flat()
			: position.grid.lines.flatMap(line => segmentsIn(analysis, line, subject.length));
	const hasLost = places.some(place => obstaclesTo(position, place).includes(ruledOut));
	return hasLost ? `${name} (apart from places ruled out)` : name;
}

/** Why none of the ships left can cover a square: a submarine, a ship across, and one down. */
function whyUncovered(analysis: Analysis, cell: Cell): string {
	const {position, remaining} = analysis;
	const longer = remaining.lengths.filter(length => length > 1);
	const [submarine, across, down] = [
		segmentsOver(analysis, cell, [1])[0],
		...segmentsOver(analysis, cell, longer),
	].map(places =>
		places.length === 0 ? 'has no room' : `would ${obstaclesName(position, places)[0]}`,
	);
	const long =
		across === down ? `${across}, across or down` : `across ${across}, and one down ${down}`;
	if (remaining.left[1] <= 0) return `a ship ${long}`;
	return `a submarine ${submarine}${longer.length === 0 ? '' : `; a longer ship ${long}`}`;
}

/** That none of the ships left can cover these squares, which have this name, and why. */
export function whyNoShipCovers(analysis: Analysis, cells: readonly Cell[], name: string): Reasons {
	const {position, remaining} = analysis;
	const claim = `what is left of the fleet (${shipsLeftName(remaining)}) cannot cover ${name}`;
	const places = cells.flatMap(cell => segmentsOver(analysis, cell, remaining.lengths).flat());
	const together = obstaclesName(position, places).map(obstacles =>
		places.length === 0 ? 'none has room' : `any ship with room there would ${obstacles}`,
	);
	const apart = new Set(cells.map(cell => whyUncovered(analysis, cell)));
	return [
		`${claim}: ${apart.size === 1 ? [...apart][0] : together[0]}`,
		...together.flatMap(reason => [
			`${claim}: ${reason}`,
			`no ship that is left can cover ${name}: ${reason}`,
		]),
	];
}

/** Why a ship of this length has no place, and the gaps that are long enough for it. */
export function whyNoPlace(analysis: Analysis, length: number): {reasons: Reasons; gaps: Cell[]} {
	const {position} = analysis;
	const {grid} = position;
	const places = grid.lines
		.filter(line => (position.count(line) ?? length) >= length)
		.flatMap(line => segmentsIn(analysis, line, length));
	const gaps = cellsOfSegments(grid, places);
	const gap = `gap of ${plural(length, 'square')}`;
	const count = `a count of ${length} or more`;
	if (places.length === 0) return {reasons: [`no line with ${count} has a ${gap}`], gaps};
	const lines = [...new Set(places.map(({line}) => line))];
	const affordable = places.filter(place => !overfillsOwnLine(position, place));
	const open = lines.filter(line => affordable.some(place => place.line === line));
	const full = lines.filter(line => !open.includes(line));
	const spent = `${linesName(grid, full)} already ${full.length === 1 ? 'has' : 'have'} too many ship squares elsewhere`;
	const clauses = open.map(line => {
		const within = affordable.filter(place => place.line === line);
		const isPartlyFull = places.some(place => place.line === line && !within.includes(place));
		const where = `in ${lineName(grid, line)}${isPartlyFull ? `, where the ${lineNoun(grid, line)}'s count allows it,` : ''}`;
		return `${where} it would ${obstaclesName(position, within)[0]}`;
	});
	const others = `no other ${length === 1 ? 'row' : 'line'} has both ${count} and a ${gap}`;
	return {
		reasons: [
			[...(full.length > 0 ? [spent] : []), ...clauses, others].join('; '),
			...obstaclesName(position, places).map(
				obstacles => `in any ${gap}, in a line with ${count}, it would ${obstacles}`,
			),
		],
		gaps,
	};
}
