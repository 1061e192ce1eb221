// The puzzle's jobs for the worker thread. A puzzle is sent to it as plain `PuzzleParts`.
import {Random} from '../../common/random.js';
import {ok, unwrap, type Result} from '../../common/result.js';
import type {Square} from '../../common/square.js';
import {generatePuzzle, type GenerateOptions} from '../../solitaire/generate.js';
import {findMistakes, nextHint, type Hint, type Marks} from '../../solitaire/hint.js';
import {Puzzle, type PuzzleParts} from '../../solitaire/puzzle.js';
import {defaultEffort, solve, type SolveResult} from '../../solitaire/solver/solve.js';

type MarkedPuzzle = {readonly puzzle: PuzzleParts; readonly marks: Marks};

/** Solutions are counted in the background, so a low limit keeps hints from queueing behind that. */
const solveEffort = defaultEffort / 20;

export const puzzleJobs = {
	/** Reports the number of layouts tried. Their total is not known. */
	generate(
		{options, seed}: {options: GenerateOptions; seed: number},
		report: (done: number, total: number) => void,
	): Result<PuzzleParts, string> {
		const made = generatePuzzle(options, new Random(seed, 0), tried => report(tried, Infinity));
		return made.ok ? ok(made.value.puzzle) : made;
	},
	solve: (puzzle: PuzzleParts): SolveResult => solve(unwrap(Puzzle.create(puzzle)), solveEffort),
	hint: ({puzzle, marks}: MarkedPuzzle): Hint => nextHint(unwrap(Puzzle.create(puzzle)), marks),
	check: ({puzzle, marks}: MarkedPuzzle): {wrong: Square[] | undefined} => ({
		wrong: findMistakes(unwrap(Puzzle.create(puzzle)), marks),
	}),
};
