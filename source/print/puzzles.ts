// Gets a booklet's puzzles ready: generates them or takes given ones, and finds their answers and grades.
import {Random} from '../common/random.js';
import {fail, ok, unwrap, type Result} from '../common/result.js';
import {quickGrade, rate} from '../solitaire/explain/explain.js';
import {puzzleId} from '../solitaire/formats/id.js';
import {middleNote} from '../solitaire/formats/own/middle-note.js';
import {generatePuzzle, type GenerateOptions} from '../solitaire/generator/generate.js';
import {Puzzle, type Layout, type PuzzleParts} from '../solitaire/puzzle.js';
import {solve} from '../solitaire/solver/solve.js';
import type {Grade} from '../solitaire/step.js';

/** The grades share the count equally, in their order. */
type NewPuzzles = Omit<GenerateOptions, 'grade'> & {
	readonly grades: readonly Grade[];
	readonly count: number;
	readonly seed: number;
};

type GivenPuzzle = {
	readonly puzzle: PuzzleParts;
	readonly title?: string;
	readonly isOwnGrid?: boolean;
	/** Sentences on text that was skipped when it was read. */
	readonly warnings?: readonly string[];
};

/** Plain data, so that it can be sent to the worker thread. */
export type PuzzleSource = NewPuzzles | {readonly given: readonly GivenPuzzle[]};

export type PrintedPuzzle = {
	readonly puzzle: Puzzle;
	readonly title: string | undefined;
	readonly solution: Layout;
	/** A puzzle with several solutions has none. */
	readonly grade: Grade | undefined;
	/** Advice on a puzzle that may have been copied from Boats. */
	readonly note: string | undefined;
};

/** A small grid has few puzzles, so a repeat is drawn again, this many times at most. */
const mostRedraws = 20;

/** The grade of a puzzle with one solution. Only hard and expert need the full explanation. */
function gradeOf(puzzle: Puzzle): Grade {
	const quick = quickGrade(puzzle);
	if (quick !== 'hard') return quick;
	return rate(puzzle)?.grade ?? 'expert';
}

/** Solves a puzzle, and grades it unless its grade is known. `number` names it in the fault. */
function solved(
	{puzzle: parts, title, isOwnGrid}: GivenPuzzle,
	number: number,
	grade?: Grade,
): Result<PrintedPuzzle, string> {
	const puzzle = unwrap(Puzzle.create(parts));
	const result = solve(puzzle);
	if (result.status === 'none') return fail(`Puzzle ${number} has no solution. ${result.conflict}`);
	if (result.status === 'undecided') {
		return fail(
			`Puzzle ${number} is undecided: the search for its answer reached its limit on effort.`,
		);
	}
	return ok({
		puzzle,
		// The title that `generate` writes only repeats the grade and the ID, of which a long one is cut.
		title: title?.includes(`ID ${puzzleId(puzzle).slice(0, 20)}`) ? undefined : title,
		solution: result.solution,
		note: isOwnGrid ? middleNote(puzzle, result) : undefined,
		grade: result.status === 'unique' ? (grade ?? gradeOf(puzzle)) : undefined,
	});
}

/** Generates the puzzle at `index`: the one that `generate` makes from the seed, unless that is in `earlier`. */
function generated(
	source: NewPuzzles,
	index: number,
	earlier: Set<string>,
): Result<PrintedPuzzle, string> {
	const {size, fleet, grades, count, seed} = source;
	const grade = grades[Math.floor((index * grades.length) / count)];
	for (let redraws = 0; redraws <= mostRedraws; redraws++) {
		const made = generatePuzzle({size, fleet, grade}, new Random(seed, index + redraws * count));
		if (!made.ok) return made;
		const id = puzzleId(made.value.puzzle);
		if (earlier.has(id)) continue;
		earlier.add(id);
		return solved(made.value, index + 1, grade);
	}
	return fail(
		`Too few different ${grade} puzzles were found for this grid and fleet. Ask for fewer, or a larger grid.`,
	);
}

/** How many puzzles a source gives. */
export function countOf(source: PuzzleSource): number {
	return 'given' in source ? source.given.length : source.count;
}

/** Every puzzle with its answer, or a sentence on the first that cannot be printed. */
export function preparePuzzles(
	source: PuzzleSource,
	report: (done: number, total: number) => void,
): Result<PrintedPuzzle[], string> {
	const total = countOf(source);
	const ids = new Set<string>();
	const puzzles: PrintedPuzzle[] = [];
	for (let index = 0; index < total; index++) {
		report(index, total);
		const next =
			'given' in source ? solved(source.given[index], index + 1) : generated(source, index, ids);
		if (!next.ok) return next;
		puzzles.push(next.value);
	}
	return ok(puzzles);
}
