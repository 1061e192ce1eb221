// Chooses the givens that make a setter's own drawing a puzzle of some grade.
import {Random} from '../../common/random.js';
import {fail, ok, type Result} from '../../common/result.js';
import type {Square} from '../../common/square.js';
import {listWords} from '../../common/text.js';
import {Effort} from '../deductions/effort.js';
import {quickGrade} from '../explain/explain.js';
import {puzzleId} from '../formats/id.js';
import type {Puzzle} from '../puzzle.js';
import {grades, type Grade} from '../step.js';
import {GivenChooser, needsSupposition} from './choose-givens.js';
import {puzzleOfDrawing, type Drawing} from './drawing.js';
import {mostEffort, rateWithin, type GeneratedPuzzle} from './generate.js';

/** Plain data, so that it can be sent to the worker thread. */
export type LayoutRequest = {
	readonly drawing: Drawing;
	/** The squares that are given whatever else is chosen. */
	readonly pinned: readonly Square[];
	readonly grade: Grade;
	readonly seed: number;
	/** Which of the seed's puzzles it is, from 0. */
	readonly number: number;
	/** The IDs of the puzzles that may not come again. */
	readonly taken: ReadonlySet<string>;
};

/** The work allowed for one grade, on up to 100 squares. It grows with the cube of the area. */
const classicEffort = 24_000_000;
/** About what it costs to explain a puzzle that needs suppositions. */
const ratingEffort = 500_000;
/** What a try costs at least, so that the search ends on a tiny grid too. */
const tryEffort = 10_000;
/** For a grade without suppositions, so many choices are compared for the fewest givens. */
const comparedChoices = 4;
/** One try in so many is a minimal set of givens. Those are often expert, and so slow to explain. */
const minimalEvery = {hard: 12, expert: 2} as const;

/** The next set of givens to try. */
function nextChoice(chooser: GivenChooser, grade: Grade, tries: number): Puzzle | undefined {
	if (grade === 'hard' || grade === 'expert')
		return tries % minimalEvery[grade] === 0 ? chooser.chooseFewest() : chooser.choose(grade);
	return Array.from({length: comparedChoices}, () => chooser.choose(grade) ?? [])
		.flat()
		.sort((one, other) => one.givens.length - other.givens.length)
		.at(0);
}

/** Generate and test on one layout. `start` has its counts, its fleet and the pinned givens. */
function search(
	start: Puzzle,
	{drawing, grade, seed, number, taken}: LayoutRequest,
	onWork: () => void,
): GeneratedPuzzle | undefined {
	// More givens only make it easier.
	const hardest = quickGrade(start);
	if (hardest !== 'hard' && grades.indexOf(grade) > grades.indexOf(hardest)) return undefined;
	const scale = Math.max(1, drawing.layout.length / 100) ** 3;
	const effort = new Effort(Math.min(mostEffort, classicEffort * scale));
	const chooser = new GivenChooser(start, drawing.layout, effort, new Random(seed, number), onWork);
	const tried = new Set<string>();
	for (let tries = 1; !effort.isSpent; tries++) {
		effort.spend(tryEffort);
		let puzzle = nextChoice(chooser, grade, tries);
		// A layout may have few minimal sets of givens. Spare ones give more puzzles, and lower ratings.
		for (let spares = 0; puzzle && spares < drawing.layout.length; spares++) {
			const id = puzzleId(puzzle);
			if (!tried.has(id) && !taken.has(id)) break;
			puzzle = chooser.addSpare(puzzle);
		}
		const id = puzzle && puzzleId(puzzle);
		if (!puzzle || id === undefined || tried.has(id) || taken.has(id)) continue;
		tried.add(id);
		if (quickGrade(puzzle) !== (grade === 'expert' ? 'hard' : grade)) continue;
		if (needsSupposition(grade)) effort.spend(ratingEffort);
		const rated = rateWithin(puzzle, grade);
		if (rated) return rated;
	}
	return undefined;
}

/** A puzzle of exactly the grade whose solution is the drawing, or sentences on which grades it can have. */
export function puzzleForLayout(
	request: LayoutRequest,
	onWork: () => void,
): Result<GeneratedPuzzle, string> {
	const {drawing, pinned, grade, taken} = request;
	const start = puzzleOfDrawing(drawing, pinned);
	if (!start.ok) return fail(`No puzzle can be made: ${start.fault}.`);
	const made = search(start.value, request, onWork);
	if (made) return ok(made);
	if (taken.size > 0) {
		return fail(`No further ${grade} puzzle was found for this layout, after ${taken.size}.`);
	}
	const reached = grades.filter(
		other => other !== grade && search(start.value, {...request, grade: other}, onWork),
	);
	const subject = pinned.length > 0 ? 'this layout with its pinned givens' : 'this layout';
	const others = reached.length > 0 ? ` It can be ${listWords(reached, 'or')}.` : '';
	return fail(`No ${grade} puzzle was found for ${subject}.${others}`);
}
