// Practice positions.
import {expect, test} from 'vitest';
import {Random} from '../../../source/common/random.js';
import {unwrap} from '../../../source/common/result.js';
import {Attempt} from '../../../source/solitaire/play/attempt.js';
import {wrongSquares} from '../../../source/solitaire/play/mistakes.js';
import {practicePosition, practiceRules} from '../../../source/solitaire/play/practice.js';
import {Puzzle} from '../../../source/solitaire/puzzle.js';

test.each(practiceRules)('%s has a position, in which it decides blank squares rightly', rule => {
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
});
