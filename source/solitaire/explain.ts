// Explains a whole puzzle, and grades it by the hardest step that it needs.
import type {Puzzle} from './puzzle.js';
import {Reasoner, type Ending} from './reasoner.js';
import type {Grade, TechniqueLevel, Step} from './step.js';

export type Explanation = {
	/** The grade of the hardest step, which is the puzzle's own only if it ends solved. */
	readonly grade: Grade;
	readonly steps: readonly Step[];
	readonly ending: Ending;
};

const gradeOfLevel: Readonly<Record<TechniqueLevel, Grade>> = {
	1: 'easy',
	2: 'easy',
	3: 'medium',
	4: 'medium',
	5: 'hard',
	6: 'expert',
};

/** Every step from the givens onward. The work is bounded, whatever the puzzle. */
export function explain(puzzle: Puzzle): Explanation {
	const reasoner = new Reasoner(puzzle);
	const steps: Step[] = [];
	let hardest: TechniqueLevel = 1;
	for (;;) {
		const next = reasoner.next();
		if (next.kind !== 'step') return {grade: gradeOfLevel[hardest], steps, ending: next};
		steps.push(next.step);
		if (next.step.level > hardest) hardest = next.step.level;
	}
}
