// The suppositions that are shown: what they say, and that no proof of theirs is needless.
import {expect, it} from 'vitest';
import {explain} from '../../../source/solitaire/explain.js';
import {bestSupposition} from '../../../source/solitaire/suppositions/choice.js';
import {followDirect} from '../../../source/solitaire/suppositions/direct.js';
import {nestedSupposition} from '../../../source/solitaire/suppositions/nested.js';
import {
	inferenceOf,
	replay,
	replayTrial,
	weightOf,
} from '../../../source/solitaire/suppositions/proof.js';
import {shorten} from '../../../source/solitaire/suppositions/shorten.js';
import {analysisOf, drawn} from '../deductions/drawn.js';
import {graded} from '../samples.js';

it('tries each place for some ships, and keeps what the survivors agree on', () => {
	const puzzle = drawn(
		'fleet 4 3 2 2 1 1 / ....... 0 / ....... 4 / ....... 1 / ....... 2 / ....... 0 / ....... 6 / ....... 0 / 1 3 2 2 1 1 3',
	);
	const [step] = explain(puzzle).steps.filter(({depth}) => depth > 0);
	expect(step.text).toBe(
		'The 2 submarines have 3 possible places, and 1 of them leads to a contradiction, so they lie at row 4, column 2 and at row 4, column 5, with water all round.',
	);
	expect(step.cases.map(({conflict}) => conflict)).toEqual([
		undefined,
		undefined,
		'Row 6 needs 6 ship squares, but has room for only 5.',
	]);
});

it('waters a square when every ship that could cover it fails', () => {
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
	const analysis = followDirect(analysisOf(graded.expert)).end;
	let checked = 0;
	while (analysis.position.unknownCount > 0) {
		const found = bestSupposition(analysis) ?? nestedSupposition(analysis);
		if (!found) throw new Error('No supposition was found.');
		const proof = shorten(analysis, found);
		expect(inferenceOf(analysis, proof)).toEqual(inferenceOf(analysis, found));
		expect(weightOf([proof])).toBeLessThanOrEqual(weightOf([found]));
		const trials =
			proof.kind === 'ship' ? proof.trials : proof.kind === 'square' ? [proof.trial] : [];
		for (const {guess, proofs} of trials.filter(trial => replayTrial(analysis, trial).isRefuted)) {
			for (const index of proofs.keys()) {
				expect(replayTrial(analysis, {guess, proofs: proofs.toSpliced(index, 1)}).isRefuted).toBe(
					false,
				);
				checked++;
			}
		}
		followDirect(replay(analysis, [proof]).end);
	}
	expect(checked).toBeGreaterThan(20);
});
