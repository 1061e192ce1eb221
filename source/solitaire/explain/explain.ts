// Explains a whole puzzle step by step, with its grade and rating.
import {Analysis} from '../deductions/analysis.js';
import {deductions, easyDeductions} from '../deductions/catalog.js';
import {Effort} from '../deductions/effort.js';
import {Position} from '../position.js';
import type {Puzzle} from '../puzzle.js';
import {difficultyOf, type Difficulty} from './rating.js';
import {Reasoner, type Ending} from './reasoner.js';
import type {Grade, Step} from '../step.js';
import {followDirect} from '../suppositions/direct.js';

/** The grade and the rating are those of the steps, so the puzzle's own only if it ends solved. */
export type Explanation = Difficulty & {readonly steps: readonly Step[]; readonly ending: Ending};

/** Every step from the givens onward. The work is bounded, whatever the puzzle. */
export function explain(puzzle: Puzzle): Explanation {
	const reasoner = new Reasoner(puzzle);
	const steps: Step[] = [];
	for (;;) {
		const next = reasoner.next();
		if (next.kind !== 'step') return {...difficultyOf(puzzle, steps), steps, ending: next};
		steps.push(next.step);
	}
}

/**
 * The grade of a puzzle with one solution, from direct deductions alone, in about a millisecond.
 * It gives `hard` for an expert puzzle too: only `explain` can tell those two apart.
 */
export function quickGrade(puzzle: Puzzle): Exclude<Grade, 'expert'> {
	const position = new Position(puzzle);
	position.setGivens(puzzle.givens);
	const analysis = new Analysis(position, new Effort(Infinity));
	followDirect(analysis, easyDeductions);
	if (position.unknownCount === 0) return 'easy';
	return followDirect(analysis, deductions).end.position.unknownCount === 0 ? 'medium' : 'hard';
}
