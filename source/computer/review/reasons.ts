// Finds why a shot was worse than the coach's, as a fact that can be counted on the board.
import {sharesSide, indexOf, squareAt, type Square} from '../../common/square.js';
import type {Board} from '../../engine/board.js';
import type {Ship} from '../../engine/config.js';
import type {Candidate, CellIndex} from '../../engine/geometry.js';
import {borderOf} from '../shooting/border-prior.js';
import {Evidence, type Group} from '../shooting/evidence.js';

export type Reason =
	/** No ship afloat had a place that crossed the square. */
	| {readonly kind: 'no-fit'}
	/** The coach's square could be on the ship of this hit. No square of the volley could, and the shot is not beside it. */
	| {readonly kind: 'unfollowed'; readonly hit: Square}
	| {
			readonly kind: 'fewer-places';
			readonly ship: Ship;
			/** How many of the ship's places crossed the coach's square, and how many the shot's. */
			readonly best: number;
			readonly own: number;
			/** If given, only the places through this hit are counted. */
			readonly hit: Square | undefined;
			/** Whether the places that the salvo's other shots crossed are left out. */
			readonly isRest: boolean;
	  }
	/** These many ships were sunk, all at the edge. The coach's square is on it, and the shot's is not. */
	| {readonly kind: 'edge'; readonly sunk: number};

/** The candidates of a group that cross a cell. */
function placesThrough({geometry}: Evidence, group: Group, cell: CellIndex): Candidate[] {
	return geometry
		.candidatesThrough(cell, group.size)
		.filter(place => group.free.includes(place) || group.onHits.some(on => on.candidate === place));
}

/** The hits that are certainly on a ship afloat, and could share it with a cell. */
function hitsFollowedBy(evidence: Evidence, cell: CellIndex): CellIndex[] {
	const hits = new Set<CellIndex>();
	for (const group of evidence.groups) {
		const places = placesThrough(evidence, group, cell);
		const crossing = group.onHits.filter(({candidate}) => places.includes(candidate));
		for (const hit of crossing.flatMap(onHit => onHit.hits)) hits.add(hit);
	}
	for (const {onHits} of evidence.groups.filter(group => group.isSunk)) {
		for (const hit of onHits.flatMap(onHit => onHit.hits)) hits.delete(hit);
	}
	return [...hits];
}

/**
 * The ship whose places most favour `best` over `own`, if any do. Only places through `hit` count, if
 * it is given, and none that cross the `others`. Short ships and ships with few places weigh most.
 */
function comparePlaces(
	evidence: Evidence,
	cells: {best: CellIndex; own: CellIndex; hit?: CellIndex | undefined},
	others: readonly CellIndex[],
): Reason | undefined {
	let reason: Reason | undefined;
	let widestGap = 0;
	for (const group of evidence.groups) {
		const wanted = cells.hit === undefined ? undefined : placesThrough(evidence, group, cells.hit);
		const crossed = new Set(others.flatMap(cell => placesThrough(evidence, group, cell)));
		const [best, own] = [cells.best, cells.own].map(
			cell =>
				placesThrough(evidence, group, cell).filter(
					place => !crossed.has(place) && (wanted?.includes(place) ?? true),
				).length,
		);
		const gap = (best - own) / ((group.free.length + group.onHits.length) * group.size ** 2);
		if (!(gap > widestGap)) continue;
		widestGap = gap;
		const hit = cells.hit === undefined ? undefined : squareAt(cells.hit, evidence.geometry);
		reason = {kind: 'fewer-places', ship: group.ship, best, own, hit, isRest: others.length > 0};
	}
	return reason;
}

/** The reason that the coach suspected a fleet along the edge, if the board shows it. */
function edgeReason(evidence: Evidence, best: CellIndex, own: CellIndex): Reason | undefined {
	const {geometry, located, groups} = evidence;
	const border = borderOf(geometry);
	const isShown =
		border[best] > border[own] &&
		located.length > 0 &&
		located.every(({candidate, size}) => geometry.countAtEnds(border, candidate, size) > 0) &&
		!groups.some(group => group.isSunk);
	return isShown ? {kind: 'edge', sunk: located.length} : undefined;
}

/** Why `square`, one of a `volley` at the board, was worse than `better`. The plainest reason that holds is given. */
export function reasonFor(
	board: Board,
	square: Square,
	better: Square,
	volley: readonly Square[],
): Reason | undefined {
	const evidence = new Evidence(board);
	const {geometry, groups} = evidence;
	const [own, best, ...fired] = [square, better, ...volley].map(each => indexOf(each, geometry));
	if (groups.every(group => placesThrough(evidence, group, own).length === 0))
		return {kind: 'no-fit'};

	const hits = hitsFollowedBy(evidence, best);
	const followed = fired.flatMap(cell => hitsFollowedBy(evidence, cell));
	const [tried, advised] = [square, better].map(shot =>
		hits.find(hit => sharesSide(squareAt(hit, geometry), shot)),
	);
	// A shot beside a hit was meant to follow it, even if the ship cannot lie that way.
	if (hits.length > 0 && tried === undefined && !hits.some(hit => followed.includes(hit)))
		return {kind: 'unfollowed', hit: squareAt(advised ?? hits[0], geometry)};
	const hit = hits.find(each => hitsFollowedBy(evidence, own).includes(each)) ?? tried;
	const others = fired.filter(cell => cell !== own);
	return (
		comparePlaces(evidence, {best, own, hit}, []) ??
		comparePlaces(evidence, {best, own}, []) ??
		comparePlaces(evidence, {best, own}, others) ??
		comparePlaces(evidence, {best, own, hit: hits.at(0)}, []) ??
		edgeReason(evidence, best, own)
	);
}
