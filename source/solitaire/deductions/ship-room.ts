// Shows that some places are too few for some ships, by the pigeonhole principle.
import {listWords} from '../../common/text.js';
import type {Position} from '../position.js';
import {overfilledLine} from './arrangements.js';
import {cellsOfSegments, type Segment} from './segment.js';
import {cellsName, lineName} from './words.js';

/** Places of which any two touch or break a count, so that they have room for only one ship. */
export type Group = readonly Segment[];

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

/** `at row 1, columns 1 and 2`, or `within row 4, columns 1 to 3, where two would touch` */
function groupName(position: Position, group: Group): string {
	const {grid} = position;
	const squares = cellsName(cellsOfSegments(grid, group));
	if (group.length === 1) return `at ${squares}`;
	const pairs = group.flatMap((one, index) => group.slice(0, index).map(other => ({one, other})));
	const apart = pairs.filter(({one, other}) => !one.touches(other));
	const lines = new Set(
		apart.flatMap(({one, other}) => overfilledLine(position, one, [other]) ?? []),
	);
	const names = [...lines].map(line => lineName(grid, line));
	const faults = [
		...(apart.length < pairs.length ? ['touch'] : []),
		...(apart.length > 0 ? [`exceed the count of ${listWords(names, 'or')}`] : []),
	];
	return `within ${squares}, where two would ${faults.join(' or ')}`;
}

/** Why the ships of this name do not fit, given the one or more groups of all their places. */
export function tooLittleRoom(position: Position, groups: readonly Group[], name: string): string {
	const places = groups.map(group => groupName(position, group));
	if (groups.length === 1) return `there is room for only one of ${name}, ${places[0]}`;
	return `there is room for only ${groups.length} of ${name}: one ${places.join('; one ')}`;
}
