// Deductions from the places that a ship has left.
import type {Cell} from '../../grid.js';
import type {Analysis} from '../analysis.js';
import {
	agreedChanges,
	arrangementsClause,
	describeArrangement,
	findArrangements,
	listArrangements,
	placesNearAll,
	type Arrangement,
} from './arrangements.js';
import {changedCell, isOfSquare, newState, opposite, shipAt, type Change} from '../change.js';
import {mostWays, nothing, reasoned} from '../deduction.js';
import type {CaseWording, Deduction, Wording} from '../deduction.js';
import {apartFromRuledOut, whyNoPlace, whyNoShipCovers} from './obstacles.js';
import {cellsOfSegments, cornersOf, extensionsOf, runThrough, type Segment} from '../segment.js';
import {tooFewGroups, tooLittleRoom, type Group} from './ship-room.js';
import {
	cellsName,
	everyWay,
	firstShort,
	segmentName,
	segmentsName,
	shipName,
	shipsLeftName,
	shipsName,
	unfinishedName,
	waysName,
} from '../words.js';

/** Places, beyond one for each ship, past which the ways of fitting them are not compared. */
const mostSparePlaces = 20;

/** Whether the square is part of a ship that may still grow. */
export function isOpenPart({position}: Analysis, cell: Cell): boolean {
	return position.isShip(cell) && extensionsOf(position, runThrough(position, cell)).length > 0;
}

/** The places that are left if a change is not made, in groups, if those are too few for the ships. */
function groupsWithout(
	{position}: Analysis,
	places: readonly Segment[],
	ships: number,
	change: Change,
): Group[] | undefined {
	const left = places.filter(place => !place.makes(change));
	return tooFewGroups(position, left, ships);
}

/** The case that a square is not as the change says: the places that this takes, and those left. */
function caseAgainst(
	analysis: Analysis,
	{name, places, ships}: {name: string; places: readonly Segment[]; ships: number},
	change: Change,
): CaseWording {
	const {position} = analysis;
	const {grid} = position;
	const groups = groupsWithout(analysis, places, ships, change) ?? [];
	const lost = places.filter(place => place.makes(change));
	const isPart = newState(change) === 'water';
	const share = groups.length === 0 ? 'all' : `${lost.length} of the`;
	const loss = `${isPart ? 'that part touches' : 'that square is in'} ${share} ${places.length} places for ${name}`;
	const located = `${loss} (within ${segmentsName(grid, lost)})`;
	const ends =
		groups.length === 0
			? ['']
			: tooLittleRoom(position, groups, 'them').map(room => `. Then ${room}`);
	return {
		guess: opposite(change),
		forced: isPart ? cornersOf(position, changedCell(change)) : nothing,
		conflict: firstShort(ends.flatMap(end => [located + end, loss + end])),
		clash: cellsOfSegments(grid, groups.length === 0 ? lost : groups.flat()),
	};
}

/** The words for a step that lists each arrangement of some ships, which have so many places. */
function describeArrangements(
	{position}: Analysis,
	name: string,
	placeCount: number,
	arrangements: readonly Arrangement[],
): Pick<Wording, 'because' | 'shorter' | 'lead' | 'so' | 'ways'> {
	const ways = arrangements.map(each => describeArrangement(position, each));
	const ships = arrangements[0].length;
	const shorter = [
		`${name} can lie in ${waysName(ways.length)}${ways.length === 1 ? `, on ${cellsName(ways[0].ships)}` : ''}`,
	];
	if (placeCount === ships) {
		const [fit, lie] = ships === 1 ? ['fits', 'it lies'] : ['fit', 'they lie'];
		const because = `${name} ${fit} only at ${ways[0].name}`;
		return {ways, because, shorter, so: `${lie} there, with water all round`};
	}
	if (ships === 1) {
		return {ways, because: `${name} fits in only ${placeCount} places`, lead: 'Wherever it lies'};
	}
	const because = `${name} have ${placeCount} places. ${arrangementsClause(ways.length)}`;
	return ways.length === 1
		? {
				ways,
				because: `${because} (${ways[0].name})`,
				shorter,
				so: 'they lie there, with water all round',
			}
		: {ways, because, shorter, lead: everyWay(ways.length)};
}

/**
 * The ships of one length: squares that every arrangement covers, or borders. Where those are too
 * many to list, a square is decided only if its other state plainly leaves the ships too little room.
 */
export const shipPlaces: Deduction = {
	rule: 'ship-places',
	weight: 1,
	spots: ({remaining}) => remaining.lengths,
	infer(analysis, length) {
		const {position} = analysis;
		const ships = analysis.remaining.left[length];
		if (ships <= 0 || analysis.places.countOf(length) > ships + mostSparePlaces) return nothing;
		const places = analysis.places.ofLength(length);
		const found = findArrangements(analysis, places, ships, mostWays + 1);
		if (!found) return nothing;
		if (found.length === 0) return tooFewGroups(position, places, ships) ? 'impossible' : nothing;
		if (found.length <= mostWays) return agreedChanges(position, found);
		// The last arrangement differs most from the first, so few squares are left to test.
		const last = findArrangements(analysis, places.toReversed(), ships, 1) ?? [];
		return agreedChanges(position, [...last, ...found])
			.filter(change => groupsWithout(analysis, places, ships, change))
			.slice(0, mostWays);
	},
	listLength(analysis, length, changes) {
		const {places, remaining} = analysis;
		const listed = listArrangements(analysis, places.ofLength(length), remaining.left[length]);
		return (listed ?? changes).length;
	},
	describe(analysis, length, inference) {
		const {position, remaining} = analysis;
		const {grid, puzzle} = position;
		const ships = remaining.left[length];
		const places = analysis.places.ofLength(length);
		const name = unfinishedName(puzzle.fleet, remaining, length);
		const about = {subject: `where ${name} can go`, basis: cellsOfSegments(grid, places)};
		if (places.length === 0) {
			const {reasons, gaps} = whyNoPlace(analysis, length);
			const one = ships === 1 ? name : `any of ${name}`;
			const why = reasoned(reasons, reason => `there is no place for ${one}: ${reason}`);
			return {...about, ...why, basis: gaps};
		}
		const noted = apartFromRuledOut(analysis, name, {length});
		if (inference === 'impossible') {
			const groups = tooFewGroups(position, places, ships) ?? [];
			return {...about, ...reasoned(tooLittleRoom(position, groups, noted))};
		}
		const listed = listArrangements(analysis, places, ships);
		if (listed) return {...about, ...describeArrangements(analysis, noted, places.length, listed)};
		const cases = inference.map(change => caseAgainst(analysis, {name, places, ships}, change));
		return {...about, cases, because: `there must be room for ${noted}`};
	},
};

/** The ship squares, known or not, that belong to a ship of this length in every arrangement. */
function squaresOwnedBy(analysis: Analysis, length: number): Cell[] {
	const {position, places, remaining} = analysis;
	const ships = remaining.left[length];
	if (ships <= 0 || length === 1 || places.countOf(length) > ships * mostWays) return [];
	const listed = listArrangements(analysis, places.ofLength(length), ships) ?? [];
	// Ships that have only one arrangement are finished by it.
	if (listed.length < 2) return [];
	const shared = placesNearAll(listed, 0);
	if (shared.length === 0) return [];
	return cellsOfSegments(position.grid, shared).filter(cell =>
		listed.every(each => each.some(place => place.makes(shipAt(cell)))),
	);
}

/** Like `shipPlaces`, and remembers whose squares they are, by ruling out other ships over them. */
export const shipPlacesAndOwners: Deduction = {
	...shipPlaces,
	infer(analysis, length) {
		const inference = shipPlaces.infer(analysis, length);
		if (inference === 'impossible') return inference;
		const exclusions = squaresOwnedBy(analysis, length)
			.flatMap(cell => analysis.places.through(cell))
			.flatMap(place => (place.length === length ? [] : place.exclusion));
		return exclusions.length === 0 ? inference : [...inference, ...new Set(exclusions)];
	},
	describe(analysis, length, inference) {
		const wording = shipPlaces.describe(analysis, length, inference);
		if (inference === 'impossible' || inference.every(isOfSquare)) return wording;
		const owned = squaresOwnedBy(analysis, length);
		const are =
			owned.length === 1 ? `is ${shipsName(1, length)} part` : `are ${shipName(length)} parts`;
		return {...wording, parts: `${cellsName(owned)} ${are} (ruled out for other ships)`};
	},
};

/** Each place through a part, as an arrangement of one ship. */
function arrangementsThrough({places}: Analysis, cell: Cell): Arrangement[] {
	return places.through(cell).map(place => [place]);
}

/** The ship that a known part belongs to: squares that each of its places covers, or borders. */
export const partPlaces: Deduction = {
	rule: 'part-places',
	weight: 1,
	spots: ({remaining}) => remaining.openRuns,
	infer(analysis, cell) {
		if (!isOpenPart(analysis, cell)) return nothing;
		const arrangements = arrangementsThrough(analysis, cell);
		if (arrangements.length === 0) return 'impossible';
		analysis.effort.spend(arrangements.length);
		return arrangements.length > mostWays
			? nothing
			: agreedChanges(analysis.position, arrangements);
	},
	listLength: ({places}, cell) => places.through(cell).length,
	describe(analysis, cell, inference) {
		const {position, remaining} = analysis;
		const {grid} = position;
		const run = runThrough(position, cell);
		const arrangements = arrangementsThrough(analysis, cell);
		const subject = `the ship through ${segmentName(grid, run)}`;
		const about = {subject, basis: cellsOfSegments(grid, [run, ...arrangements.flat()])};
		if (remaining.longest === 0) {
			return {
				...about,
				because: `there is a part at ${segmentName(grid, run)}, but every ship is already found`,
			};
		}
		if (inference === 'impossible') {
			return {...about, ...reasoned(whyNoShipCovers(analysis, [cell], segmentName(grid, run)))};
		}
		const name = `given the counts and what is left of the fleet (${shipsLeftName(remaining)}), ${apartFromRuledOut(analysis, subject, {part: cell})}`;
		return {...about, ...describeArrangements(analysis, name, arrangements.length, arrangements)};
	},
};
