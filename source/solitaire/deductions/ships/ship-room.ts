// Shows that some places are too few for some ships, by the pigeonhole principle.
import {listWords} from '../../../common/text.js';
import type {Grid} from '../../grid.js';
import type {Position} from '../../position.js';
import {overfilledLine} from './arrangements.js';
import type {Reasons} from '../deduction.js';
import {cellsOfSegments, type Segment} from '../segment.js';
import {cellsName, lineName} from '../words.js';

/** Places of which any two touch or break a count, so that they have room for only one ship. */
export type Group = readonly Segment[];

/** Some groups, with room for one ship each. */
type Area = Group[];

/** More places than this are too many for a reader to check. */
const mostPlaces = 8;

/** Whether ships cannot lie in both places. */
function excludes(position: Position, one: Segment, other: Segment): boolean {
	return one.touches(other) || overfilledLine(position, one, [other]) !== undefined;
}

/** The places in fewer groups than there are ships, if a greedy clique cover finds so few. */
export function tooFewGroups(
	position: Position,
	places: readonly Segment[],
	ships: number,
): Group[] | undefined {
	if (places.length < ships) return places.map(place => [place]);
	if (places.length > mostPlaces) return undefined;
	const groups: Segment[][] = [];
	for (const place of places) {
		const group = groups.find(each => each.every(other => excludes(position, place, other)));
		if (group) group.push(place);
		else if (groups.push([place]) === ships) return undefined;
	}
	return groups;
}

/**
 * Joins the groups into areas that share no place. A sentence names an area by its squares, so what
 * it says must hold for every place within those squares.
 */
function areasOf(grid: Grid, groups: readonly Group[]): Area[] {
	const areas: Area[] = groups.map(group => [group]);
	for (let index = 0; index < areas.length; index++) {
		const area = areas[index];
		const cells = cellsOfSegments(grid, area.flat());
		const other = areas.find(
			each =>
				each !== area &&
				each
					.flat()
					.some(place => cellsOfSegments(grid, [place]).every(cell => cells.includes(cell))),
		);
		if (!other) continue;
		area.push(...other);
		areas.splice(areas.indexOf(other), 1);
		index = -1;
	}
	return areas;
}

/** `at row 1, columns 1 and 2`, or `within row 4, columns 1 to 3` */
function areaName(grid: Grid, area: Area): string {
	const places = area.flat();
	return `${places.length === 1 ? 'at' : 'within'} ${cellsName(cellsOfSegments(grid, places))}`;
}

/** `, where two would touch`, or nothing for an area that is one place. */
function whyNoMore(position: Position, area: Area): string {
	const pairs = area.flatMap(group =>
		group.flatMap((one, index) => group.slice(0, index).map(other => ({one, other}))),
	);
	if (pairs.length === 0) return '';
	const apart = pairs.filter(({one, other}) => !one.touches(other));
	const lines = new Set(
		apart.flatMap(({one, other}) => overfilledLine(position, one, [other]) ?? []),
	);
	const names = [...lines].map(line => lineName(position.grid, line));
	const faults = [
		...(apart.length < pairs.length ? ['touch'] : []),
		...(apart.length > 0 ? [`exceed the count of ${listWords(names, 'or')}`] : []),
	];
	return `, where ${area.length === 1 ? 'two' : area.length + 1} would ${faults.join(' or ')}`;
}

/** Why the ships of this name do not fit, given the one or more groups of all their places. */
export function tooLittleRoom(position: Position, groups: readonly Group[], name: string): Reasons {
	const {grid} = position;
	const areas = areasOf(grid, groups);
	const room = `there is room for only ${groups.length === 1 ? 'one' : groups.length} of ${name}`;
	const [full, brief] = [true, false].map(isFull => {
		const names = areas.map(
			area => areaName(grid, area) + (isFull ? whyNoMore(position, area) : ''),
		);
		if (areas.length === 1) return `${room}, ${names[0]}`;
		const shares = areas.map(
			({length}, index) => `${length === 1 ? 'one' : length} ${names[index]}`,
		);
		return `${room}: ${shares.join('; ')}`;
	});
	const more = 'would touch or exceed a count';
	return [full, `${brief}. More ${more}`, `${room}, since more ${more}`];
}
