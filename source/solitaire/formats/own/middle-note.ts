// Detects a puzzle that was probably copied from Boats, whose `#` is a middle where ours is any part.
import type {Puzzle} from '../../puzzle.js';
import {solve, type SolveResult} from '../../solver/solve.js';

/** The note for a puzzle that has several solutions (`result`), but only one if each `#` is a middle. */
export function middleNote(
	puzzle: Puzzle,
	result: SolveResult,
	effort?: number,
): string | undefined {
	const kinds = new Set(puzzle.givens.map(({kind}) => kind));
	// Water or a middle is written differently in the two formats, so the format was not in doubt.
	const isAmbiguous = kinds.has('ship') && !kinds.has('water') && !kinds.has('middle');
	if (result.status !== 'multiple' || !isAmbiguous) return undefined;
	const givens = puzzle.givens.map(given =>
		given.kind === 'ship' ? {...given, kind: 'middle' as const} : given,
	);
	return solve(puzzle.withOnlyGivens(givens), effort).status === 'unique'
		? 'Reading # as a middle, as Boats does, gives one solution. For that, write + in place of #.'
		: undefined;
}
