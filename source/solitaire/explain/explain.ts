// Explains a whole puzzle step by step, with its grade and rating.
import {Analysis} from '../deductions/analysis.js';
import {deductions, easyDeductions} from '../deductions/catalog.js';
import {Effort} from '../deductions/effort.js';
import {Position} from '../position.js';
import type {Puzzle} from '../puzzle.js';
import {difficultyOf, isExpert, ratingBands, type Difficulty} from './rating.js';
import {Reasoner, type Ending} from './reasoner.js';
import type {Grade, Step} from '../step.js';
import {mostShortLines} from '../suppositions/choice.js';
import {followDirect} from '../suppositions/direct.js';

/** The grade and the rating are those of the steps, so the puzzle's own only if it ends solved. */
export type Explanation = Difficulty & {readonly steps: readonly Step[]; readonly ending: Ending};

/** Where splits take up to so many lines, short single suppositions may well finish too. */
const fewLines = 180;

/** The lines in all of a reasoner's moves. */
function linesOf({moves}: Reasoner): number {
	return moves.reduce((sum, {lines}) => sum + lines, 0);
}

/** Whether one of a reasoner's moves is long. */
function hasLongMove({moves}: Reasoner): boolean {
	return moves.some(({lines}) => lines > mostShortLines);
}

/**
 * Whether single suppositions have shown that the puzzle is expert, and are doing badly: one was
 * long, or half of the grid is still unknown.
 */
function wantsSplits(singles: Reasoner): boolean {
	const isSlow = singles.unknownShare >= 0.5 || hasLongMove(singles);
	return isSlow && isExpert(singles.moves) && !singles.isAmbiguous();
}

/** Goes on by single suppositions, until it is over or stuck, or `shouldStop`. */
function supposeUntil(singles: Reasoner, shouldStop: (singles: Reasoner) => boolean): void {
	while (!singles.isOver && !shouldStop(singles) && singles.suppose()) singles.deduceAll();
}

/** Whether splits got further, or finished in fewer lines while the other took a long step. */
function areSplitsBetter(splits: Reasoner, singles: Reasoner): boolean {
	if (!singles.isOver) return splits.isOver || splits.unknownShare < singles.unknownShare;
	return splits.isOver && hasLongMove(singles) && linesOf(splits) < linesOf(singles);
}

/**
 * Reasons through a puzzle. Single suppositions are tried first, and they alone decide the grade.
 * If they fail, or do badly, it starts again from the first of them by splits.
 */
function reason(puzzle: Puzzle): Difficulty & {readonly reasoner: Reasoner} {
	const singles = new Reasoner(puzzle);
	singles.deduceAll();
	const splits = new Reasoner(singles);
	supposeUntil(singles, wantsSplits);
	if (!singles.isOver || wantsSplits(singles)) splits.finishBySplits();
	if (hasLongMove(splits) && linesOf(splits) <= fewLines) supposeUntil(singles, hasLongMove);
	const bySingles = difficultyOf(puzzle, singles.moves);
	if (!areSplitsBetter(splits, singles)) return {...bySingles, reasoner: singles};
	const {rating} = difficultyOf(puzzle, splits.moves);
	const least = Math.max(bySingles.rating, ratingBands.expert.least);
	return {grade: 'expert', rating: Math.max(rating, least), reasoner: splits};
}

/** Every step from the givens onward. The work is bounded, whatever the puzzle. */
export function explain(puzzle: Puzzle): Explanation {
	const {reasoner, ...difficulty} = reason(puzzle);
	return {...difficulty, ...reasoner.narrate()};
}

/** The grade and the rating that `explain` gives, if it solves the puzzle. No words are made. */
export function rate(puzzle: Puzzle): Difficulty | undefined {
	const {reasoner, ...difficulty} = reason(puzzle);
	return reasoner.isSolved ? difficulty : undefined;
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
