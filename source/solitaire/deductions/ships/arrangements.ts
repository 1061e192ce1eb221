// The ways of fitting several ships of one length into a list of places together.
import type {Line} from '../../grid.js';
import type {Position} from '../../position.js';
import {countBits} from '../../solver/bits.js';
import type {Analysis} from '../analysis.js';
import type {Change} from '../change.js';
import {mostWays, type WayWording} from '../deduction.js';
import type {Segment} from '../segment.js';
import {segmentName, waysName} from '../words.js';

/** A place for each ship. No two touch, and together they break no count. */
export type Arrangement = readonly Segment[];

/** Places tried in one search before it is given up as too long for a direct deduction. */
const mostTries = 400;

/** A line whose count is too low for a ship in this place as well as in those that are taken. */
export function overfilledLine(
	position: Position,
	place: Segment,
	taken: readonly Segment[],
): Line | undefined {
	const {grid} = position;
	for (let row = place.top; row <= place.bottom; row++) {
		const line = grid.rowLine(row);
		let squares = (2 << place.right) - (1 << place.left);
		for (const {top, bottom, left, right} of taken) {
			if (top <= row && row <= bottom) squares |= (2 << right) - (1 << left);
		}
		if (countBits(squares & position.unknown(line)) > position.room(line)) return line;
	}
	for (let column = place.left; column <= place.right; column++) {
		const line = grid.columnLine(column);
		let squares = (2 << place.bottom) - (1 << place.top);
		for (const {top, bottom, left, right} of taken) {
			if (left <= column && column <= right) squares |= (2 << bottom) - (1 << top);
		}
		if (countBits(squares & position.unknown(line)) > position.room(line)) return line;
	}
	return undefined;
}

/**
 * The first arrangements that backtracking finds, up to `most`. Fewer than that are all there are.
 * It is `undefined` if the search takes too long.
 */
export function findArrangements(
	{position, effort}: Analysis,
	places: readonly Segment[],
	ships: number,
	most: number,
): Arrangement[] | undefined {
	const found: Arrangement[] = [];
	const taken: Segment[] = [];
	const indexes: number[] = [];
	let next = 0;
	for (let tries = 0; found.length < most; tries++) {
		if (tries > mostTries + ships) return undefined;
		effort.spend(1);
		if (taken.length === ships || places.length - next < ships - taken.length) {
			if (taken.length === ships) found.push([...taken]);
			const last = indexes.pop();
			if (last === undefined) break;
			taken.pop();
			next = last + 1;
			continue;
		}
		const place = places[next++];
		if (taken.some(other => other.touches(place))) continue;
		if (taken.length > 0 && overfilledLine(position, place, taken) !== undefined) continue;
		taken.push(place);
		indexes.push(next - 1);
	}
	return found;
}

/** Every arrangement, if they are few enough for a step to list. */
export function listArrangements(
	analysis: Analysis,
	places: readonly Segment[],
	ships: number,
): Arrangement[] | undefined {
	const found = findArrangements(analysis, places, ships, mostWays + 1);
	return found && found.length <= mostWays ? found : undefined;
}

/** The places of the first arrangement that have one of every other within a distance. */
export function placesNearAll(arrangements: readonly Arrangement[], distance: number): Segment[] {
	return arrangements[0].filter(place =>
		arrangements.every(each => each.some(other => other.isWithin(distance, place))),
	);
}

/** The squares that each of these arrangements covers, and those that each borders. */
export function agreedChanges(position: Position, arrangements: readonly Arrangement[]): Change[] {
	const agreed: Change[] = [];
	// Ships that are further apart cannot border the same square.
	for (const place of placesNearAll(arrangements, 2)) {
		for (const change of place.changes(position)) {
			const isAgreed = arrangements.every(each => each.some(other => other.makes(change)));
			if (isAgreed && !agreed.includes(change)) agreed.push(change);
		}
	}
	return agreed;
}

/** Says how few arrangements some ships have in places that were just counted. It has a capital. */
export function arrangementsClause(count: number): string {
	return `As they must keep apart and keep to the counts, they can lie there in ${waysName(count)}`;
}

/** An arrangement as one of a step's ways. */
export function describeArrangement(position: Position, arrangement: Arrangement): WayWording {
	const {grid} = position;
	return {
		name: arrangement.map(place => segmentName(grid, place)).join('; '),
		ships: arrangement.flatMap(({line, mask}) => grid.cellsOf(line, mask)),
		changes: agreedChanges(position, [arrangement]),
	};
}
