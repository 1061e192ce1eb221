// Finds a hint for the player's own position: mistakes first, and then the next step worth showing.
import type {Marks} from './attempt.js';
import {quickGrade} from '../explain/explain.js';
import {asGivens, findMistakes, interactiveEffort, type Mistakes} from './mistakes.js';
import type {Puzzle} from '../puzzle.js';
import {Reasoner, type Ending} from '../explain/reasoner.js';
import {solve} from '../solver/solve.js';
import type {Mark, Step} from '../step.js';

/** A step, and the marks of the bookkeeping steps that were passed over to reach it. */
export type StepHint = {
	readonly kind: 'step';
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

/**
 * The first step above level 1. If level 1 is all that is left, its first step that finds a ship
 * square, or else its very first.
 */
function skipBookkeeping(reasoner: Reasoner, first: Step): StepHint {
	const steps = [first];
	while (steps[steps.length - 1].level === 1) {
		const next = reasoner.next();
		if (next.kind !== 'step') break;
		steps.push(next.step);
	}
	const step =
		steps.find(({level}) => level > 1) ??
		steps.find(({marks}) => marks.some(({state}) => state === 'ship')) ??
		first;
	const obvious = steps.slice(0, steps.indexOf(step)).flatMap(({marks}) => marks);
	return {kind: 'step', step, obvious};
}

/** Any mistake, or else the next step. Only an easy puzzle's hints spell out the bookkeeping. */
export function nextHint(puzzle: Puzzle, marks: Marks): Hint {
	const solved = solve(puzzle, interactiveEffort);
	if (solved.status === 'none') {
		return {kind: 'no-step', text: `This puzzle has no solution. ${solved.conflict}`};
	}
	const mistakes = findMistakes(puzzle, marks, solved);
	if (mistakes && mistakes.squares.length > 0) return {kind: 'mistake', ...mistakes};
	const reasoner = new Reasoner(puzzle.withGivens(asGivens(puzzle, marks)));
	const next = reasoner.next();
	if (next.kind !== 'step') return endingHint(next);
	if (quickGrade(puzzle) === 'easy') return {kind: 'step', step: next.step, obvious: []};
	return skipBookkeeping(reasoner, next.step);
}
