// Practice positions.
import {expect, test} from 'vitest';
import {Random} from '../../../source/common/random.js';
import {unwrap} from '../../../source/common/result.js';
import {shipAt, waterAt} from '../../../source/solitaire/deductions/change.js';
import {cellOf} from '../../../source/solitaire/grid.js';
import {Attempt} from '../../../source/solitaire/play/attempt.js';
import {wrongSquares} from '../../../source/solitaire/play/mistakes.js';
import {practicePosition, practiceRules} from '../../../source/solitaire/play/practice.js';
import {Puzzle} from '../../../source/solitaire/puzzle.js';
import {probe} from '../../../source/solitaire/suppositions/probe.js';
import {PlainGrid} from '../arrangements.js';
import {checkEvidence} from '../check-evidence.js';
import {analysisOf, firstStep} from '../deductions/drawn.js';

test.each(practiceRules)(
	'%s has a position, which needs it, and in which it decides blank squares rightly',
	rule => {
		const {
			puzzle: parts,
			marks,
			step,
			solution,
		} = practicePosition(rule, new Random(1, 0)) ?? expect.unreachable();
		const puzzle = unwrap(Puzzle.create(parts));
		const start = Attempt.start(puzzle).mark(marks);
		expect(step.rule).toBe(rule);
		expect(new Set(step.marks.map(({square}) => start.stateAt(square)))).toEqual(
			new Set(['unknown']),
		);
		expect(wrongSquares(puzzle, start.mark(step.marks).marks, solution)).toEqual([]);
		const known = puzzle.withGivens(marks.map(({square, state}) => ({square, kind: state})));
		checkEvidence(new PlainGrid(known), step);
		const easier = practiceRules.slice(0, practiceRules.indexOf(rule));
		expect(easier.filter(each => firstStep(known, each))).toEqual([]);
		if (!easier.includes('suppose-square')) return;
		for (const {square, state} of step.marks) {
			const other = (state === 'ship' ? waterAt : shipAt)(cellOf(square.row, square.column));
			expect(probe(analysisOf(known), other).isRefuted).toBe(false);
		}
	},
);
