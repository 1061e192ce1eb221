// What all the ways of fitting some ships into a list of places agree on.
import type {Position} from '../position.js';
import {countBits} from '../solver/bits.js';
import type {Analysis} from './analysis.js';
import type {Change} from './change.js';
import {nothing, type Inference} from './deduction.js';
import type {Segment} from './segment.js';

/** Places tried in one search before it is given up as too long for a direct deduction. */
const mostTries = 400;

/** Whether the counts allow a ship in this place as well as in those that are taken. */
function isAffordable(position: Position, place: Segment, taken: readonly Segment[]): boolean {
	const {grid} = position;
	for (let row = place.top; row <= place.bottom; row++) {
		const line = grid.rowLine(row);
		let squares = (2 << place.right) - (1 << place.left);
		for (const {top, bottom, left, right} of taken) {
			if (top <= row && row <= bottom) squares |= (2 << right) - (1 << left);
		}
		if (countBits(squares & position.unknown(line)) > position.room(line)) return false;
	}
	for (let column = place.left; column <= place.right; column++) {
		const line = grid.columnLine(column);
		let squares = (2 << place.bottom) - (1 << place.top);
		for (const {top, bottom, left, right} of taken) {
			if (left <= column && column <= right) squares |= (2 << bottom) - (1 << top);
		}
		if (countBits(squares & position.unknown(line)) > position.room(line)) return false;
	}
	return true;
}

/** One way to fit this many ships into the places together, by backtracking. */
function findWay(
	{position, effort}: Analysis,
	places: readonly Segment[],
	ships: number,
): Segment[] | 'impossible' | 'too-much' {
	const way: Segment[] = [];
	const indexes: number[] = [];
	let next = 0;
	for (let tries = 0; way.length < ships; tries++) {
		if (tries > mostTries) return 'too-much';
		effort.spend(1);
		if (places.length - next < ships - way.length) {
			const last = indexes.pop();
			if (last === undefined) return 'impossible';
			way.pop();
			next = last + 1;
			continue;
		}
		const place = places[next++];
		if (way.some(other => other.touches(place))) continue;
		if (way.length > 0 && !isAffordable(position, place, way)) continue;
		way.push(place);
		indexes.push(next - 1);
	}
	return way;
}

/** The squares that every way of fitting the ships covers, and those that every way borders. */
export function agreement(
	analysis: Analysis,
	places: readonly Segment[],
	ships: number,
): Inference {
	const first = findWay(analysis, places, ships);
	if (first === 'impossible') return first;
	if (first === 'too-much') return nothing;
	const backward = places.toReversed();
	const last = findWay(analysis, backward, ships);
	const second = typeof last === 'string' ? first : last;
	let open: Change[] = [];
	for (const place of first) {
		for (const change of place.changes(analysis.position)) {
			if (second.some(other => other.makes(change)) && !open.includes(change)) open.push(change);
		}
	}
	const agreed: Change[] = [];
	while (open.length > 0) {
		const [change, ...rest] = open;
		const avoiding = backward.filter(place => !place.makes(change));
		const way = findWay(analysis, avoiding, ships);
		if (way === 'impossible') agreed.push(change);
		open =
			typeof way === 'string' ? rest : rest.filter(each => way.some(place => place.makes(each)));
	}
	return agreed;
}
