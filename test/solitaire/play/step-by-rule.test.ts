// Steps by one chosen technique.
import {expect, it} from 'vitest';
import {explain} from '../../../source/solitaire/explain/explain.js';
import {stepByRule} from '../../../source/solitaire/play/step-by-rule.js';
import {PlainGrid} from '../arrangements.js';
import {checkEvidence} from '../check-evidence.js';
import {drawn} from '../deductions/drawn.js';
import {graded} from '../samples.js';

it('uses the rule that is asked for, where the explanation would use another', () => {
	const puzzle = drawn('fleet 2 1 / ... 2 / ... 1 / ... ? / ? ? ?');
	expect(explain(puzzle).steps[0].rule).toBe('fleet-total');
	expect(stepByRule(puzzle, 'two-lines')).toMatchObject({rule: 'two-lines', ways: {length: 2}});
	expect(stepByRule(puzzle, 'corners')).toBeUndefined();
});

it.each(['suppose-square', 'try-places', 'try-covers'] as const)('finds a true %s', rule => {
	const {steps} = explain(graded.hard);
	const before = steps.slice(
		0,
		steps.findIndex(({depth}) => depth > 0),
	);
	const puzzle = graded.hard.withGivens(
		before.flatMap(({marks}) => marks.map(({square, state}) => ({square, kind: state}))),
	);
	const step = stepByRule(puzzle, rule);
	expect(step).toMatchObject({rule, depth: 1});
	if (step) checkEvidence(new PlainGrid(puzzle), step);
});
