// The puzzle's jobs for the worker thread. A puzzle is sent to it as plain `PuzzleParts`.
import {Random} from '../../common/random.js';
import {ok, unwrap, type Result} from '../../common/result.js';
import type {Square} from '../../common/square.js';
import {makeBooklet} from '../../print/booklet.js';
import type {Marks} from '../../solitaire/play/attempt.js';
import {puzzleForLayout, type LayoutRequest} from '../../solitaire/generator/for-layout.js';
import {rate} from '../../solitaire/explain/explain.js';
import {generatePuzzle, type GenerateOptions} from '../../solitaire/generator/generate.js';
import {nextHint, type Hint} from '../../solitaire/play/hint.js';
import {findMistakes, type Mistakes} from '../../solitaire/play/mistakes.js';
import {practicePosition, type PracticePosition} from '../../solitaire/play/practice.js';
import {Puzzle, type PuzzleParts} from '../../solitaire/puzzle.js';
import type {Difficulty} from '../../solitaire/explain/rating.js';
import {countSolutions, type SolutionCount} from '../../solitaire/play/solution-count.js';
import type {Rule} from '../../solitaire/techniques.js';

type MarkedPuzzle = {readonly puzzle: PuzzleParts; readonly marks: Marks};

export const puzzleJobs = {
	/** Makes a puzzle, and reports the number of layouts tried. Their total is not known. */
	generate(
		{options, seed}: {options: GenerateOptions; seed: number},
		report: (done: number, total: number) => void,
	): Result<PuzzleParts, string> {
		const made = generatePuzzle(options, new Random(seed, 0), tried => report(tried, Infinity));
		return made.ok ? ok(made.value.puzzle) : made;
	},
	/** The squares to give, for a drawing to be a puzzle of some grade. */
	chooseGivens(request: LayoutRequest): Result<Square[], string> {
		const made = puzzleForLayout(request, () => undefined);
		return made.ok ? ok(made.value.puzzle.givens.map(({square}) => square)) : made;
	},
	practice: ({
		rule,
		seed,
	}: {
		rule: Rule;
		seed: number;
	}): {position: PracticePosition | undefined} => ({
		position: practicePosition(rule, new Random(seed, 0)),
	}),
	solve: (parts: PuzzleParts): SolutionCount => countSolutions(unwrap(Puzzle.create(parts))),
	print: makeBooklet,
	hint: ({puzzle, marks}: MarkedPuzzle): Hint => nextHint(unwrap(Puzzle.create(puzzle)), marks),
	check: ({puzzle, marks}: MarkedPuzzle): {mistakes: Mistakes | undefined} => ({
		mistakes: findMistakes(unwrap(Puzzle.create(puzzle)), marks),
	}),
	/** Grades and rates a puzzle, if its explanation finishes it. */
	rate(puzzle: PuzzleParts): {difficulty: Difficulty | undefined} {
		return {difficulty: rate(unwrap(Puzzle.create(puzzle)))};
	},
};
