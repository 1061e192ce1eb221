// The easy and medium levels, which play as people do: search, and then follow up a hit.
import type {Board} from '../engine/board.js';
import {indexOf, isInside, squareAt, type Square} from '../engine/square.js';
import type {Evidence} from './evidence.js';
import type {Cell} from './grid.js';

const directions = [
	{row: -1, column: 0},
	{row: 1, column: 0},
	{row: 0, column: -1},
	{row: 0, column: 1},
] as const;

/** What a square may have in its favour. Each outranks all those before it. */
const rank = {possible: 1, onCheckerboard: 2, besideHit: 3, inLine: 4} as const;

/** The hits that may be on a ship afloat. */
function liveHits({hits, groups}: Evidence): Set<Cell> {
	const live = new Set(hits);
	for (const {isSunk, strikes} of groups) {
		for (const hit of isSunk ? (strikes.at(0)?.hits ?? []) : []) {
			if (strikes.every(strike => strike.hits.includes(hit))) live.delete(hit);
		}
	}
	return live;
}

/** Ranks the squares beside each hit, and gives `lineRank` to those that carry on a line of hits. */
function followHits(evidence: Evidence, scores: number[], lineRank: number): void {
	const {grid} = evidence;
	const live = liveHits(evidence);
	for (const hit of live) {
		const {row, column} = squareAt(hit, grid);
		for (const direction of directions) {
			const ahead: Square = {row: row + direction.row, column: column + direction.column};
			const behind: Square = {row: row - direction.row, column: column - direction.column};
			if (!isInside(ahead, grid)) continue;
			const isLine = isInside(behind, grid) && live.has(indexOf(behind, grid));
			const cell = indexOf(ahead, grid);
			scores[cell] = Math.max(scores[cell], isLine ? lineRank : rank.besideHit);
		}
	}
}

/** A beginner fires anywhere, and then round a hit until the ship sinks. */
export function easyScores(evidence: Evidence): number[] {
	const scores = evidence.grid.weights();
	followHits(evidence, scores, rank.inLine);
	return scores;
}

/** A careful player keeps to the colour of their first shot, and skips squares where no ship fits. */
export function mediumScores(evidence: Evidence, board: Board): number[] {
	const {grid, groups} = evidence;
	const first = board.shots.at(0)?.square ?? {row: 0, column: 0};
	const scores = grid.weights().map((_, cell) => {
		const {row, column} = squareAt(cell, grid);
		return (row + column + first.row + first.column) % 2 === 0
			? rank.onCheckerboard
			: rank.possible;
	});
	followHits(evidence, scores, rank.inLine);
	const crossings = grid.counts();
	for (const {size, free, strikes} of groups) {
		for (const berth of free) grid.addCount(crossings, berth, size, 1);
		for (const {berth} of strikes) grid.addCount(crossings, berth, size, 1);
	}
	return scores.map((score, cell) => (crossings[cell] === 0 ? 0 : score));
}
