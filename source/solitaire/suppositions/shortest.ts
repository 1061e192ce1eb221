// Chooses, of all the level 5 moves in a position, the one that is least to read.
import type {Analysis} from '../deductions/analysis.js';
import {refutedSquares, subjectsOf, tryPlaces} from './probe.js';
import {lengthOf, optionsOf, type Move} from './proof.js';
import {trimMove, trimShipMove} from './trim.js';

/** A move this short ends the search, before harder deductions are tried within a supposition. */
const shortEnough = 7;
/** Squares that all places lead to, of which each is tried as the one to show. */
const mostTargets = 4;

/** The shorter of the two, or the first if they are alike. */
function shorter(best: Move | undefined, move: Move): Move {
	return best && lengthOf([best]) <= lengthOf([move]) ? best : move;
}

/** The shortest single supposition that can be found. */
export function shortestSupposition(analysis: Analysis): Move | undefined {
	let best: Move | undefined;
	for (const level of [2, 3, 4] as const) {
		for (const move of refutedSquares(analysis, level))
			best = shorter(best, trimMove(analysis, move));
		if (best && lengthOf([best]) <= shortEnough) return best;
	}
	for (const subject of subjectsOf(analysis)) {
		if (best && lengthOf([best]) <= 2 * optionsOf(analysis, subject).places.length) break;
		const finding = tryPlaces(analysis, subject);
		if (!finding) continue;
		const {move, agreed, common} = finding;
		const goals =
			agreed.length > 0 ? [agreed] : common.slice(0, mostTargets).map(change => [change]);
		for (const goal of goals) best = shorter(best, trimShipMove(analysis, move, goal));
	}
	return best;
}
