// Rates and grades a puzzle by the work in its explanation.
import {lineCount, type Grade, type Step} from './step.js';
import type {TechniqueLevel} from './techniques.js';

/** How hard a puzzle is, as a word and as a whole number that grows with the work. */
export type Difficulty = {readonly grade: Grade; readonly rating: number};

const gradeOfLevel: Readonly<Record<TechniqueLevel, Grade>> = {
	1: 'easy',
	2: 'easy',
	3: 'medium',
	4: 'medium',
	5: 'hard',
	6: 'expert',
};

/** The difficulty of the puzzle that these steps explain. */
export function difficultyOf(steps: readonly Step[]): Difficulty {
	const hardest = steps.reduce<TechniqueLevel>((most, {level}) => (level > most ? level : most), 1);
	const rating = steps.reduce((sum, step) => sum + step.level * lineCount(step), 0);
	return {grade: gradeOfLevel[hardest], rating};
}
