// How easy and medium score the squares. They play as people do: search, then follow up a hit.
import {indexOf, isInside, squareAt} from '../../common/square.js';
import type {Board} from '../../engine/board.js';
import type {Evidence} from './evidence.js';
import type {CellIndex} from '../../engine/geometry.js';

const directions = [
	{row: -1, column: 0},
	{row: 1, column: 0},
	{row: 0, column: -1},
	{row: 0, column: 1},
] as const;

/** The scores that a square can get. Only the highest one that applies counts. */
const rank = {onCheckerboard: 1, besideHit: 2, inLine: 3} as const;

/** The hits that may be on a ship afloat. */
function liveHits({hits, namedGroups}: Evidence): Set<CellIndex> {
	const live = new Set(hits);
	for (const {onHits} of namedGroups.filter(group => group.isSunk)) {
		for (const hit of onHits.at(0)?.hits ?? []) {
			if (onHits.every(onHit => onHit.hits.includes(hit))) live.delete(hit);
		}
	}
	return live;
}

/** Ranks the squares beside each hit, and gives `lineRank` to those that carry on a line of hits. */
function followHits(evidence: Evidence, lineRank: number): number[] {
	const {geometry} = evidence;
	const scores = geometry.weights();
	const live = liveHits(evidence);
	for (const hit of live) {
		const {row, column} = squareAt(hit, geometry);
		for (const direction of directions) {
			const ahead = {row: row + direction.row, column: column + direction.column};
			const behind = {row: row - direction.row, column: column - direction.column};
			if (!isInside(ahead, geometry)) continue;
			const isLine = isInside(behind, geometry) && live.has(indexOf(behind, geometry));
			const cell = indexOf(ahead, geometry);
			scores[cell] = Math.max(scores[cell], isLine ? lineRank : rank.besideHit);
		}
	}
	return scores;
}

/** Easy's scores: it fires anywhere, and then all round each hit until the ship sinks. */
export function easyScores(evidence: Evidence): number[] {
	return followHits(evidence, rank.besideHit);
}

/** Medium's scores: it searches the checkerboard colour of its first shot, and follows lines of hits. */
export function mediumScores(evidence: Evidence, board: Board): number[] {
	const scores = followHits(evidence, rank.inLine);
	const first = board.shots.at(0)?.square;
	if (!first) return scores;
	const {rows, columns} = evidence.geometry;
	for (let row = 0; row < rows; row++) {
		for (let column = (row + first.row + first.column) % 2; column < columns; column += 2) {
			scores[row * columns + column] ||= rank.onCheckerboard;
		}
	}
	return scores;
}
