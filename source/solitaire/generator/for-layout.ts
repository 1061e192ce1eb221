// Chooses the givens that make a setter's own drawing a puzzle of some grade.
import {Random} from '../../common/random.js';
import {fail, ok, unwrap, type Result} from '../../common/result.js';
import {listWords} from '../../common/text.js';
import {Effort} from '../deductions/effort.js';
import {quickGrade} from '../explain/explain.js';
import {puzzleId} from '../formats/id.js';
import {Puzzle, type Layout, type PuzzleParts} from '../puzzle.js';
import {grades, type Grade} from '../step.js';
import {GivenChooser, needsSupposition} from './choose-givens.js';
import {mostEffort, rateWithin, type GeneratedPuzzle} from './generate.js';

/** Plain data, so that it can be sent to the worker thread. */
export type LayoutRequest = {
	/** The layout's counts and fleet, and the pinned givens. */
	readonly start: PuzzleParts;
	readonly layout: Layout;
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

/** Whether the puzzle is already easier than the grade. More givens cannot make it harder. */
function isEasierThan(start: Puzzle, grade: Grade): boolean {
	const hardest = quickGrade(start);
	return hardest !== 'hard' && grades.indexOf(hardest) < grades.indexOf(grade);
}

/** Generate and test on one layout. */
function search(
	start: Puzzle,
	{layout, grade, seed, number, taken}: LayoutRequest,
	onWork: () => void,
): GeneratedPuzzle | undefined {
	if (isEasierThan(start, grade)) return undefined;
	const scale = Math.max(1, layout.length / 100) ** 3;
	const effort = new Effort(Math.min(mostEffort, classicEffort * scale));
	const chooser = new GivenChooser(start, layout, effort, new Random(seed, number), onWork);
	const tried = new Set<string>();

	/** Whether the puzzle was made before, by this search or an earlier one. */
	function isRepeat(puzzle: Puzzle): boolean {
		const id = puzzleId(puzzle);
		return tried.has(id) || taken.has(id);
	}

	for (let tries = 1; !effort.isSpent; tries++) {
		effort.spend(tryEffort);
		let puzzle = nextChoice(chooser, grade, tries);
		if (!puzzle) continue;
		// A layout may have few minimal sets of givens. Spare ones give more puzzles, and lower ratings.
		for (let spares = 0; spares < layout.length && isRepeat(puzzle); spares++)
			puzzle = chooser.addSpare(puzzle);
		if (isRepeat(puzzle)) continue;
		tried.add(puzzleId(puzzle));
		if (quickGrade(puzzle) !== (grade === 'expert' ? 'hard' : grade)) continue;
		if (needsSupposition(grade)) effort.spend(ratingEffort);
		const rated = rateWithin(puzzle, grade);
		if (rated) return rated;
	}
	return undefined;
}

/** A puzzle of exactly the grade whose solution is the layout, or sentences on which grades it can have. */
export function puzzleForLayout(
	request: LayoutRequest,
	onWork: () => void,
): Result<GeneratedPuzzle, string> {
	const {grade, taken} = request;
	const start = unwrap(Puzzle.create(request.start));
	const made = search(start, request, onWork);
	if (made) return ok(made);
	if (taken.size > 0) {
		return fail(`No further ${grade} puzzle was found for this layout, after ${taken.size}.`);
	}
	const reached = grades.filter(
		other => other !== grade && search(start, {...request, grade: other}, onWork),
	);
	const clues = start.givens.length > 0 ? 'counts and pinned givens' : 'counts';
	// Only the first is certain, since the search is bounded.
	const refusal = isEasierThan(start, grade)
		? `This layout cannot be ${grade}: its ${clues} give too much away.`
		: `No ${grade} puzzle was found for this layout, though another try may find one.`;
	return fail(reached.length > 0 ? `${refusal} It can be ${listWords(reached, 'or')}.` : refusal);
}
