// Finds a hint for the player's own position: mistakes first, and then the next step worth showing.
import type {Marks} from './attempt.js';
import {allDeductions} from '../deductions/catalog.js';
import {quickGrade} from '../explain/explain.js';
import {asGivens, findMistakes, interactiveEffort, type Mistakes} from './mistakes.js';
import type {Puzzle} from '../puzzle.js';
import {Reasoner, type Ending} from '../explain/reasoner.js';
import {solve} from '../solver/solve.js';
import {lineCount, type Mark, type Step} from '../step.js';
import {mostShortLines} from '../suppositions/choice.js';
import {techniques} from '../techniques.js';

/** A step, and the marks of the bookkeeping steps that were passed over to reach it. */
type StepHint = {
	readonly kind: 'step';
	/** Steps that only rule out places, and come first. The step itself always marks a square. */
	readonly rulingOut: readonly Step[];
	readonly step: Step;
	readonly obvious: readonly Mark[];
};

export type Hint =
	| StepHint
	| ({readonly kind: 'mistake'} & Mistakes)
	| {readonly kind: 'finished'}
	| {readonly kind: 'no-step'; readonly text: string};

const stuckSentences = {
	'several-solutions': 'There is more than one solution from here, so choose a square yourself.',
	effort: 'No next step was found within the limit on effort.',
} as const;

/** The hint for a position that has no next step. */
function endingHint(ending: Ending): Hint {
	switch (ending.kind) {
		case 'solved':
			return {kind: 'finished'};
		case 'contradiction':
			return {kind: 'no-step', text: `This position has no solution. ${ending.contradiction.text}`};
		case 'stuck':
			return {kind: 'no-step', text: stuckSentences[ending.reason]};
	}
}

/** The lines in the longest of some steps. */
function longestOf(steps: readonly Step[]): number {
	return Math.max(0, ...steps.map(lineCount));
}

/** Goes on by splits until a square is decided, so that following hints always ends. */
function splitToSquare(reasoner: Reasoner): boolean {
	while (reasoner.split()) {
		if (reasoner.moves.at(-1)?.rule === 'suppose-square' || reasoner.deduce(allDeductions))
			return true;
	}
	return false;
}

/**
 * The steps up to the first above level 1, or with `isOneStep` the very first. Where no single
 * supposition is short, ruling out places is tried too, and wins if its steps are shorter.
 */
function stepsAhead(puzzle: Puzzle, isOneStep: boolean): {steps: Step[]; ending: Ending} {
	const singles = new Reasoner(puzzle);
	while (singles.deduce()) {
		if (isOneStep || singles.moves.some(({rule}) => techniques[rule].level > 1))
			return singles.narrate();
	}
	if (singles.isOver) return singles.narrate();
	const splits = new Reasoner(singles);
	const isFound = singles.suppose();
	const bySingle = isFound ? longestOf(singles.narrate().steps) : Infinity;
	const bySplits =
		bySingle > mostShortLines && splitToSquare(splits) ? splits.narrate() : undefined;
	return bySplits && longestOf(bySplits.steps) < bySingle ? bySplits : singles.narrate();
}

/**
 * The first step above level 1 that decides a square. If level 1 is all that is left, its first
 * step that finds a ship square, or else its very first.
 */
function stepHint(steps: readonly Step[]): StepHint {
	const step =
		steps.find(({level, marks}) => level > 1 && marks.length > 0) ??
		steps.find(({marks}) => marks.some(({state}) => state === 'ship')) ??
		steps[0];
	const before = steps.slice(0, steps.indexOf(step));
	const rulingOut = before.filter(({marks}) => marks.length === 0);
	return {kind: 'step', step, rulingOut, obvious: before.flatMap(({marks}) => marks)};
}

/** Any mistake, or else the next step. Only an easy puzzle's hints spell out the bookkeeping. */
export function nextHint(puzzle: Puzzle, marks: Marks): Hint {
	const solved = solve(puzzle, interactiveEffort);
	if (solved.status === 'none') {
		return {kind: 'no-step', text: `This puzzle has no solution. ${solved.conflict}`};
	}
	const mistakes = findMistakes(puzzle, marks, solved);
	if (mistakes && mistakes.squares.length > 0) return {kind: 'mistake', ...mistakes};
	const marked = puzzle.withGivens(asGivens(puzzle, marks));
	const {steps, ending} = stepsAhead(marked, quickGrade(puzzle) === 'easy');
	return steps.some(step => step.marks.length > 0) ? stepHint(steps) : endingHint(ending);
}
