// The puzzle's jobs for the worker thread. A puzzle is sent to it as plain `PuzzleParts`.
import {Random} from '../../common/random.js';
import {unwrap, type Result} from '../../common/result.js';
import type {Square} from '../../common/square.js';
import {generate, type PuzzleOptions} from '../../solitaire/generate.js';
import {findMistakes, nextHint, type Hint, type Marks} from '../../solitaire/hint.js';
import {Puzzle, type PuzzleParts} from '../../solitaire/puzzle.js';
import {defaultEffort, solve, type SolveResult} from '../../solitaire/solver/solve.js';

type Position = {readonly puzzle: PuzzleParts; readonly marks: Marks};

/** Solutions are counted in the background, so a low limit keeps hints from queueing behind that. */
const solveEffort = defaultEffort / 20;

export const puzzleJobs = {
	generate: ({
		options,
		seed,
	}: {
		options: PuzzleOptions;
		seed: number;
	}): Result<PuzzleParts, string> => generate(options, new Random(seed, 0)),
	solve: (puzzle: PuzzleParts): SolveResult => solve(unwrap(Puzzle.create(puzzle)), solveEffort),
	hint: ({puzzle, marks}: Position): Hint => nextHint(unwrap(Puzzle.create(puzzle)), marks),
	check: ({puzzle, marks}: Position): {wrong: Square[] | undefined} => ({
		wrong: findMistakes(unwrap(Puzzle.create(puzzle)), marks),
	}),
};
