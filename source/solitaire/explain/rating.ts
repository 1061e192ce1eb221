// Rates and grades a puzzle by the work in its explanation.
import {fleetSquares, type Puzzle} from '../puzzle.js';
import type {Grade} from '../step.js';
import {techniques, type Rule, type TechniqueLevel} from '../techniques.js';

/** How hard a puzzle is, as a word and as a whole number that grows with the work. */
export type Difficulty = {readonly grade: Grade; readonly rating: number};

/** What counts in rating a step. */
export type Work = {readonly rule: Rule; readonly depth: number; readonly lines: number};

/** No puzzle of a grade is rated below `least`, and no generated one above `most`. */
export const ratingBands: Readonly<Record<Grade, {readonly least: number; readonly most: number}>> =
	{
		easy: {least: 1, most: 19},
		medium: {least: 20, most: 59},
		hard: {least: 100, most: 199},
		expert: {least: 200, most: Infinity},
	};

/** The points for a step of each level, and for each line in it after the first. */
const points: Readonly<Record<TechniqueLevel, {readonly step: number; readonly line: number}>> = {
	1: {step: 1, line: 0},
	2: {step: 1, line: 0},
	3: {step: 2, line: 0},
	4: {step: 3, line: 1},
	5: {step: 8, line: 3},
	6: {step: 108, line: 3},
};

/** Suppositions that are worth this much in all make a puzzle expert. One nested step always is. */
const expertPoints = ratingBands.expert.least - ratingBands.hard.least;
/** Direct steps are counted per so many ship squares, so that a large puzzle is not hard for its size. */
const classicSquares = 20;

/** The points for some steps. Bookkeeping is free. */
function pointsFor(steps: readonly Work[]): number {
	let sum = 0;
	for (const {rule, depth, lines} of steps) {
		const {level, isBookkeeping} = techniques[rule];
		const {step, line} = points[depth > 1 ? 6 : level];
		if (!isBookkeeping) sum += step + line * (lines - 1);
	}
	return sum;
}

/** The points for the suppositions among some steps. */
function supposedPoints(steps: readonly Work[]): number {
	return pointsFor(steps.filter(({depth}) => depth > 0));
}

/** Whether a puzzle that takes these steps is expert, whatever else it takes. */
export function isExpert(steps: readonly Work[]): boolean {
	return supposedPoints(steps) >= expertPoints;
}

/** The lowest grade that allows all the steps' levels, however many steps there are. */
function gradeByLevel(steps: readonly Work[]): Exclude<Grade, 'expert'> {
	if (steps.some(({depth}) => depth > 0)) return 'hard';
	return steps.some(({rule}) => techniques[rule].level > 2) ? 'medium' : 'easy';
}

/** The difficulty of a puzzle: a base for the hardest kind of step, and points for every step. */
export function difficultyOf({fleet}: Puzzle, steps: readonly Work[]): Difficulty {
	const grade = gradeByLevel(steps);
	const direct = pointsFor(steps.filter(({depth}) => depth === 0));
	const scale = Math.min(1, classicSquares / fleetSquares(fleet));
	return {
		grade: isExpert(steps) ? 'expert' : grade,
		rating: ratingBands[grade].least + Math.round(direct * scale) + supposedPoints(steps),
	};
}
