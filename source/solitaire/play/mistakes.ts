// Finds a player's wrong marks with the exact solver, and the last position that had none.
import {indexOf, squareAt, type Square} from '../../common/square.js';
import type {Attempt, Marks} from './attempt.js';
import type {Given, Layout, Puzzle} from '../puzzle.js';
import {defaultEffort, solve, type SolveResult} from '../solver/solve.js';

export type Mistakes = {
	/** The marks to take back. There may be none. */
	readonly squares: readonly Square[];
	/** A solution that agrees with all the other marks. */
	readonly solution: Layout;
};

/** A player is waiting, so the exact solver gets less than the `solve` command gives it. */
export const interactiveEffort = defaultEffort / 4;

/** The player's marks on squares that are not given, as if the puzzle gave them. */
export function asGivens(puzzle: Puzzle, marks: Marks): Given[] {
	return puzzle.givenStates().flatMap((given, index) => {
		const kind = marks[index];
		return given === 'unknown' && kind !== 'unknown' ? {square: squareAt(index, puzzle), kind} : [];
	});
}

/** The marks that differ from a solution. */
function differingFrom(puzzle: Puzzle, marked: readonly Given[], solution: Layout): Given[] {
	return marked.filter(({square, kind}) => solution[indexOf(square, puzzle)] !== (kind === 'ship'));
}

/** The squares whose marks differ from a solution. */
export function wrongSquares(puzzle: Puzzle, marks: Marks, solution: Layout): Square[] {
	return differingFrom(puzzle, asGivens(puzzle, marks), solution).map(({square}) => square);
}

/** Greedily changes solution to keep more of the marks, until no wrong one can be kept as well. */
function closestSolution(puzzle: Puzzle, marked: readonly Given[], first: Layout): Layout {
	const suspects = differingFrom(puzzle, marked, first);
	let solution = first;
	for (const mark of suspects) {
		const wrong = differingFrom(puzzle, marked, solution);
		if (!wrong.includes(mark)) continue;
		const kept = marked.filter(each => each === mark || !wrong.includes(each));
		const result = solve(puzzle.withGivens(kept), interactiveEffort / suspects.length);
		if ('solution' in result) solution = result.solution;
	}
	return solution;
}

/**
 * The wrong marks. Marks that some solution agrees with are no mistake. It is `undefined` if the
 * puzzle has no solution, or is too hard to decide. `solved` is the solver's result for the puzzle.
 */
export function findMistakes(
	puzzle: Puzzle,
	marks: Marks,
	solved: SolveResult = solve(puzzle, interactiveEffort),
): Mistakes | undefined {
	if (!('solution' in solved)) return undefined;
	const marked = asGivens(puzzle, marks);
	let {solution} = solved;
	if (solved.status === 'multiple' && differingFrom(puzzle, marked, solution).length > 0) {
		const withMarks = solve(puzzle.withGivens(marked), interactiveEffort);
		if (withMarks.status === 'undecided') return undefined;
		solution =
			'solution' in withMarks ? withMarks.solution : closestSolution(puzzle, marked, solution);
	}
	return {squares: wrongSquares(puzzle, marks, solution), solution};
}

/**
 * Undoes moves until no mark differs from the solution. That passes a wrong mark that was later
 * corrected, too, if the grid has not been right since it was made.
 */
export function undoToBeforeMistakes(attempt: Attempt, solution: Layout): Attempt {
	let earlier = attempt;
	while (wrongSquares(attempt.puzzle, earlier.marks, solution).length > 0) earlier = earlier.undo();
	return earlier;
}
