// Follows the direct deductions, of levels 1 to 4.
import type {Analysis} from '../deductions/analysis.js';
import {deductions} from '../deductions/catalog.js';
import {isIdle, type DirectLevel} from '../deductions/deduction.js';
import {inferenceOf, play, type DirectMove, type Move, type Outcome} from './proof.js';

/** The easiest direct deduction that applies. */
export function easiestMove(analysis: Analysis): DirectMove | undefined {
	for (const deduction of deductions) {
		if (deduction.level > 1) analysis.settleShapes();
		const spot = deduction.spots(analysis).find(each => !isIdle(deduction.infer(analysis, each)));
		if (spot !== undefined) return {kind: 'direct', deduction, spot};
	}
	return undefined;
}

/** Changes the position by deductions up to a level, until none applies or one is contradicted. */
export function followDirect(analysis: Analysis, level: DirectLevel): Outcome {
	const moves: Move[] = [];
	let index = 0;
	while (index < deductions.length && deductions[index].level <= level) {
		const deduction = deductions[index];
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
export function followInRounds(analysis: Analysis, level: DirectLevel): Outcome {
	const moves: Move[] = [];
	for (;;) {
		const round: DirectMove[] = [];
		for (const deduction of deductions.filter(each => each.level <= level)) {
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
