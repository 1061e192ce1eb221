// The suppositions that are shown: what they say, and that no proof of theirs is needless.
import {expect, it} from 'vitest';
import {allDeductions, deductions} from '../../../source/solitaire/deductions/catalog.js';
import {shipPlacesAndOwners} from '../../../source/solitaire/deductions/ships/ship-places.js';
import {explain} from '../../../source/solitaire/explain/explain.js';
import {lineCount} from '../../../source/solitaire/step.js';
import {bestSupposition} from '../../../source/solitaire/suppositions/choice.js';
import {followDirect} from '../../../source/solitaire/suppositions/direct.js';
import {lengthOf} from '../../../source/solitaire/suppositions/length.js';
import {narrate} from '../../../source/solitaire/suppositions/narrate.js';
import {refutedSquares} from '../../../source/solitaire/suppositions/probe.js';
import {replay, replayTrial} from '../../../source/solitaire/suppositions/proof.js';
import {nextRefutations} from '../../../source/solitaire/suppositions/split.js';
import {trimProof} from '../../../source/solitaire/suppositions/trim.js';
import {analysisOf, drawn} from '../deductions/drawn.js';
import {byTrials, minimalPuzzle, nested} from '../samples.js';

it('tries each place for a ship, and keeps what the survivors agree on', () => {
	const [step] = explain(byTrials).steps.filter(({depth}) => depth > 0);
	expect(step.text).toBe(
		'The battleship has 2 possible places, and 1 of them leads to a contradiction, so it lies at column 1, rows 4 to 7, with water all round.',
	);
	expect(step.cases.map(({conflict}) => conflict)).toEqual([
		'Row 5 needs 1 ship square, but is all water.',
		undefined,
	]);
	expect(step.cases[0].clash).toEqual([0, 1, 2, 3, 4, 5, 6].map(column => ({row: 4, column})));
});

it('makes water of a square when every ship that could cover it fails', () => {
	const puzzle = drawn(
		'fleet 3 2 2 1 1 1 / ...... 0 / .<.... 4 / ...... 0 / .<.... 3 / ...... 0 / ...... 3 / 1 2 3 2 1 1',
	);
	expect(explain(puzzle).steps.filter(({depth}) => depth > 0)).toMatchObject([
		{
			rule: 'try-covers',
			text: 'Only a destroyer could cover row 2, column 5, and that leads to a contradiction, so that square is water.',
			cases: [
				{suppose: 'Suppose a destroyer lies at row 2, columns 5 and 6, with water all round.'},
			],
		},
	]);
});

it('shows only proofs that a contradiction needs, nested or not', () => {
	const analysis = followDirect(analysisOf(nested)).end;
	let checked = 0;
	while (analysis.position.unknownCount > 0) {
		const proof = (checked < 5 && bestSupposition(analysis)) || nextRefutations(analysis).at(0);
		if (!proof) throw new Error('No supposition was found.');
		const [step] = narrate(analysis.copy(), proof).steps;
		if (step.depth === 1) expect(lengthOf(analysis, proof).lines).toBe(lineCount(step));
		const trials =
			proof.kind === 'ship' ? proof.trials : proof.kind === 'refutation' ? [proof.trial] : [];
		for (const {guess, proofs} of trials.filter(trial => replayTrial(analysis, trial).isRefuted)) {
			for (const index of proofs.keys()) {
				expect(replayTrial(analysis, {guess, proofs: proofs.toSpliced(index, 1)}).isRefuted).toBe(
					false,
				);
				checked++;
			}
		}
		followDirect(replay(analysis, [proof]).end, allDeductions);
	}
	expect(checked).toBeGreaterThan(20);
});

it('shows no long supposition while a square has a short refutation', () => {
	let compared = 0;
	for (const seed of [1, 2, 3, 4, 5, 6, 7, 8]) {
		const analysis = followDirect(analysisOf(minimalPuzzle(10, seed))).end;
		const lengths = [...refutedSquares(analysis, deductions)].map(
			proof => lengthOf(analysis, trimProof(analysis, proof)).lines,
		);
		const best = bestSupposition(analysis);
		if (!best || Math.min(...lengths) > 12 || Math.max(...lengths) <= 12) continue;
		expect(lengthOf(analysis, best).lines).toBeLessThanOrEqual(12);
		compared++;
	}
	expect(compared).toBeGreaterThan(0);
});

it('remembers whose squares they are, so that no other ship is laid on them', () => {
	const analysis = analysisOf(drawn('fleet 4 3 / ..... ? / ~~~~~ ? / ...~~ ? / ? ? ? ? ?'));
	expect(analysis.places.countOf(3)).toBe(4);
	const [step] = narrate(analysis, {kind: 'direct', deduction: shipPlacesAndOwners, spot: 4}).steps;
	expect(step.text).toBe(
		'The battleship fits in only 2 places. Wherever it lies, row 1, columns 2 to 4 are battleship parts (ruled out for other ships).',
	);
	expect([step.ruledOut?.length, analysis.places.countOf(3)]).toEqual([3, 1]);
});
