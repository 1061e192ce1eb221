// Follows the direct deductions, of levels 1 to 4.
import type {Analysis} from '../deductions/analysis.js';
import {deductions, type Repertoire} from '../deductions/catalog.js';
import {isIdle} from '../deductions/deduction.js';
import {inferenceOf, play, type DirectMove, type Move, type Outcome} from './proof.js';

/** The easiest direct deduction that applies. */
export function easiestMove(analysis: Analysis): DirectMove | undefined {
	for (const deduction of deductions) {
		if (deduction.level > 1) analysis.settleShapes();
		const spots = deduction
			.spots(analysis)
			.filter(spot => !isIdle(deduction.infer(analysis, spot)));
		if (spots.length === 0) continue;
		const burdens = spots.map(spot => deduction.alternatives?.(analysis, spot) ?? 0);
		return {kind: 'direct', deduction, spot: spots[burdens.indexOf(Math.min(...burdens))]};
	}
	return undefined;
}

/** Changes the position by direct deductions, until none applies or one is contradicted. */
export function followDirect(analysis: Analysis, repertoire: Repertoire = deductions): Outcome {
	const moves: Move[] = [];
	let index = 0;
	while (index < repertoire.length) {
		const deduction = repertoire[index];
		const before = moves.length;
		if (deduction.level > 1) analysis.settleShapes();
		analysis.effort.spend(analysis.position.grid.rows * deduction.level);
		for (const spot of deduction.spots(analysis)) {
			const inference = deduction.infer(analysis, spot);
			if (isIdle(inference)) continue;
			moves.push({kind: 'direct', deduction, spot});
			if (inference === 'impossible' || analysis.apply(inference)) {
				return {isRefuted: true, moves, end: analysis};
			}
			if (deduction.level > 2) break;
		}
		index = moves.length > before ? 0 : index + 1;
	}
	return {isRefuted: false, moves, end: analysis};
}

/**
 * Like `followDirect`, but in rounds that each make every move that the round before allows. It is
 * slower, and meets the contradiction that lies the fewest rounds away.
 */
export function followInRounds(analysis: Analysis, repertoire: Repertoire): Outcome {
	const moves: Move[] = [];
	for (;;) {
		const round: DirectMove[] = [];
		for (const deduction of repertoire) {
			for (const spot of deduction.spots(analysis)) {
				const move = {kind: 'direct', deduction, spot} as const;
				const inference = inferenceOf(analysis, move);
				if (isIdle(inference)) continue;
				if (inference === 'impossible' || analysis.copy().apply(inference)) {
					return {isRefuted: true, moves: [...moves, move], end: analysis};
				}
				round.push(move);
			}
		}
		const outcome = play(analysis, round);
		moves.push(...outcome.moves);
		if (outcome.isRefuted || round.length === 0) return {...outcome, moves};
	}
}
