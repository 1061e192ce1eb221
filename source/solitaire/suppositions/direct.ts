// Applies the direct deductions, of levels 1 to 4: constraint propagation.
import type {Analysis} from '../deductions/analysis.js';
import {deductions, type DeductionList} from '../deductions/catalog.js';
import {isOfSquare} from '../deductions/change.js';
import {isEmpty, levelOf, type Deduction} from '../deductions/deduction.js';
import {shortestOf} from './length.js';
import {inferenceOf, replay, type DirectProof, type Proof, type Outcome} from './proof.js';

/** Each proof of a deduction that decides a square, or finds a contradiction. */
export function proofsBy(analysis: Analysis, deduction: Deduction): DirectProof[] {
	return deduction
		.spots(analysis)
		.filter(spot => {
			const inference = deduction.infer(analysis, spot);
			return inference === 'impossible' || inference.some(isOfSquare);
		})
		.map(spot => ({kind: 'direct', deduction, spot}));
}

/** The first direct deduction of levels 1 to 3 that applies, or else the shortest of level 4. */
export function easiestProof(analysis: Analysis, allowed: DeductionList): DirectProof | undefined {
	const candidates: DirectProof[] = [];
	for (const deduction of allowed) {
		if (levelOf(deduction) > 1) analysis.settleShapes();
		const proofs = proofsBy(analysis, deduction);
		if (proofs.length > 0 && levelOf(deduction) < 4) return proofs[0];
		candidates.push(...proofs);
	}
	return shortestOf(analysis, candidates);
}

/** Changes the position by direct deductions, until none applies or one is contradicted. */
export function followDirect(analysis: Analysis, allowed: DeductionList = deductions): Outcome {
	const proofs: Proof[] = [];
	let index = 0;
	while (index < allowed.length) {
		const deduction = allowed[index];
		const level = levelOf(deduction);
		const before = proofs.length;
		if (level > 1) analysis.settleShapes();
		analysis.effort.spend(analysis.position.grid.rows * level);
		for (const spot of deduction.spots(analysis)) {
			const inference = deduction.infer(analysis, spot);
			if (isEmpty(inference)) continue;
			proofs.push({kind: 'direct', deduction, spot});
			if (inference === 'impossible' || analysis.apply(inference)) {
				return {isRefuted: true, proofs, end: analysis};
			}
			if (level > 2) break;
		}
		index = proofs.length > before ? 0 : index + 1;
	}
	return {isRefuted: false, proofs, end: analysis};
}

/**
 * Like `followDirect`, but breadth first: each round applies every deduction that the round before
 * allows. It is slower, and finds the contradiction that is the fewest rounds away.
 */
export function followInRounds(analysis: Analysis, allowed: DeductionList): Outcome {
	const proofs: Proof[] = [];
	for (;;) {
		const round: DirectProof[] = [];
		for (const deduction of allowed) {
			for (const spot of deduction.spots(analysis)) {
				const proof = {kind: 'direct', deduction, spot} as const;
				const inference = inferenceOf(analysis, proof);
				if (isEmpty(inference)) continue;
				if (inference === 'impossible' || analysis.copy().apply(inference)) {
					return {isRefuted: true, proofs: [...proofs, proof], end: analysis};
				}
				round.push(proof);
			}
		}
		const outcome = replay(analysis, round);
		proofs.push(...outcome.proofs);
		if (outcome.isRefuted || round.length === 0) return {...outcome, proofs};
	}
}
