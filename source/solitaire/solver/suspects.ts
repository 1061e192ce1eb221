// Finds the suspects of a puzzle that has no solution: the givens without which it would have one.
import {indexOf, squareAt, type Square} from '../../common/square.js';
import type {Puzzle} from '../puzzle.js';
import {defaultEffort, findSolutions} from './solve.js';

export type Suspects = {
	/** In reading order. */
	readonly squares: readonly Square[];
	/** Whether the effort was enough to test every given. */
	readonly isComplete: boolean;
};

/** Solves the puzzle without each given square in turn. They share the effort equally. */
export function findSuspects(puzzle: Puzzle, effort: number = defaultEffort): Suspects {
	const tested = puzzle
		.givenStates()
		.flatMap((state, index) => (state === 'unknown' ? [] : squareAt(index, puzzle)));
	// A file may repeat a given any number of times, and applying givens is not counted as effort.
	const distinct = new Map(
		puzzle.givens.map(given => [`${indexOf(given.square, puzzle)} ${given.kind}`, given]),
	);
	const lean = puzzle.withOnlyGivens([...distinct.values()]);
	const found = tested.map(square => findSolutions(lean.without(square), effort / tested.length));
	return {
		squares: tested.filter((_, index) => found[index]?.length),
		isComplete: !found.includes(undefined),
	};
}
