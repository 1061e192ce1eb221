// Makes a practice position: a generated puzzle, solved up to a step of one technique.
import type {Random} from '../../common/random.js';
import {keysOf} from '../../common/records.js';
import {unwrap} from '../../common/result.js';
import {explain} from '../explain/explain.js';
import {fleetFor, generatePuzzle, type GenerateOptions} from '../generator/generate.js';
import {Puzzle, type Layout, type PuzzleParts} from '../puzzle.js';
import {solve} from '../solver/solve.js';
import {stepByRule} from './step-by-rule.js';
import {lineCount, type Grade, type Mark, type Step} from '../step.js';
import {techniques, type Rule, type TechniqueLevel} from '../techniques.js';

export type PracticePosition = {
	readonly puzzle: PuzzleParts;
	/** The marks of all the steps before it. */
	readonly marks: readonly Mark[];
	/** The step to find. No technique of an easier level applies. */
	readonly step: Step;
	readonly solution: Layout;
};

/** Every technique that decides squares. `fleet-exceeded` only ever ends a supposition. */
export const practiceRules: readonly Rule[] = keysOf(techniques).filter(
	rule => rule !== 'fleet-exceeded',
);

/** The easiest grade of puzzle that needs each level. */
export const gradeOfLevel: Readonly<Record<TechniqueLevel, Grade>> = {
	1: 'easy',
	2: 'easy',
	3: 'medium',
	4: 'medium',
	5: 'hard',
	6: 'expert',
};

/** The search gives up after this many puzzles. */
const mostPuzzles = 2000;
/** A step with more lines than this is too long to learn from. */
const mostLines = 12;

/** With short ships left, a part can almost always be one, and `part-places` decides nothing. */
const longShips = [4, 3, 3, 3];

/** The kind of puzzle in which a technique is looked for. */
function optionsFor(rule: Rule): GenerateOptions {
	const {level} = techniques[rule];
	const size = level <= 2 ? {rows: 6, columns: 6} : {rows: 7, columns: 7};
	const fleet = rule === 'part-places' ? longShips : fleetFor(size);
	return {size, fleet, grade: gradeOfLevel[level]};
}

/** The puzzle without the count of one row. The fleet's total gives it, so there is still one solution. */
function withoutOneCount(puzzle: Puzzle, random: Random): Puzzle {
	const {columnCounts, fleet, givens} = puzzle;
	const rowCounts = puzzle.rowCounts.with(random.below(puzzle.rows), undefined);
	return unwrap(Puzzle.create({rowCounts, columnCounts, fleet, givens}));
}

/** The first position in a puzzle's explanation that needs the technique's level, and where it gives a short step. */
function positionIn(puzzle: Puzzle, rule: Rule): PracticePosition | undefined {
	const marks: Mark[] = [];
	for (const next of explain(puzzle).steps) {
		if (next.level === techniques[rule].level) {
			const known = marks.map(({square, state}) => ({square, kind: state}));
			const step = stepByRule(puzzle.withGivens(known), rule);
			if (step && lineCount(step) <= mostLines) {
				const solved = solve(puzzle);
				return 'solution' in solved ? {puzzle, marks, step, solution: solved.solution} : undefined;
			}
		}
		marks.push(...next.marks);
	}
	return undefined;
}

/** Generates small puzzles until one has a position for the technique. */
export function practicePosition(rule: Rule, random: Random): PracticePosition | undefined {
	for (let tried = 1; tried <= mostPuzzles; tried++) {
		const made = generatePuzzle(optionsFor(rule), random);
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
