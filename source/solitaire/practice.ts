// Makes a practice position: a generated puzzle, solved up to the step that needs one technique.
import type {Random} from '../common/random.js';
import {keysOf} from '../common/records.js';
import {unwrap} from '../common/result.js';
import {explain} from './explain.js';
import {fleetFor, generatePuzzle} from './generate.js';
import {Puzzle, type Layout, type PuzzleParts} from './puzzle.js';
import {solve} from './solver/solve.js';
import {lineCount, type Grade, type Mark, type Step} from './step.js';
import {techniques, type Rule} from './techniques.js';

export type PracticePosition = {
	readonly puzzle: PuzzleParts;
	/** The marks of all the steps before it. */
	readonly marks: readonly Mark[];
	/** The next step. No easier technique applies. */
	readonly step: Step;
	readonly solution: Layout;
};

/** Every technique that decides squares. `fleet-exceeded` only ever ends a supposition. */
export const practiceRules: readonly Rule[] = keysOf(techniques).filter(
	rule => rule !== 'fleet-exceeded',
);

/** The search gives up after this many puzzles. */
const mostPuzzles = 2000;
/** A step with more lines than this is too long to learn from. */
const mostLines = 12;

/** The grade of the puzzles in which a technique is looked for. */
function gradeFor(rule: Rule): Grade {
	const {level} = techniques[rule];
	if (level <= 2) return 'easy';
	return level <= 4 ? 'medium' : 'hard';
}

/** The puzzle without the count of one row. The fleet's total gives it, so there is still one solution. */
function withoutOneCount(puzzle: Puzzle, random: Random): Puzzle {
	const {columnCounts, fleet, givens} = puzzle;
	const rowCounts = puzzle.rowCounts.with(random.below(puzzle.rows), undefined);
	return unwrap(Puzzle.create({rowCounts, columnCounts, fleet, givens}));
}

/** The position before the first short step of a puzzle that uses the technique, if there is one. */
function positionIn(puzzle: Puzzle, rule: Rule): PracticePosition | undefined {
	const {steps} = explain(puzzle);
	const index = steps.findIndex(step => step.rule === rule && lineCount(step) <= mostLines);
	if (index < 0) return undefined;
	const solved = solve(puzzle);
	if (solved.status !== 'unique') return undefined;
	const marks = steps.slice(0, index).flatMap(step => step.marks);
	return {puzzle, marks, step: steps[index], solution: solved.solution};
}

/** Generates small puzzles until one needs the technique. */
export function practicePosition(rule: Rule, random: Random): PracticePosition | undefined {
	const grade = gradeFor(rule);
	const side = grade === 'easy' ? 6 : 7;
	const size = {rows: side, columns: side};
	for (let tried = 1; tried <= mostPuzzles; tried++) {
		const made = generatePuzzle({size, fleet: fleetFor(size), grade}, random);
		if (!made.ok) return undefined;
		const {puzzle} = made.value;
		const position = positionIn(
			rule === 'fleet-total' ? withoutOneCount(puzzle, random) : puzzle,
			rule,
		);
		if (position) return position;
	}
	return undefined;
}
