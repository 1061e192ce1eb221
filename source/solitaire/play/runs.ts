// Marks several squares in one move.
import type {Square} from '../../common/square.js';
import type {Attempt, MarkState} from './attempt.js';

/** The squares of the rectangle with these corners. */
export function between(one: Square, other: Square): Square[] {
	const squares: Square[] = [];
	for (let row = Math.min(one.row, other.row); row <= Math.max(one.row, other.row); row++) {
		const last = Math.max(one.column, other.column);
		for (let column = Math.min(one.column, other.column); column <= last; column++)
			squares.push({row, column});
	}
	return squares;
}

/** Marks the blank squares, so that a run passes over earlier marks; or all of them, if none is blank. */
export function markRun(attempt: Attempt, squares: readonly Square[], state: MarkState): Attempt {
	const blank = squares.filter(square => attempt.stateAt(square) === 'unknown');
	const marked = state === 'unknown' || blank.length === 0 ? squares : blank;
	return attempt.mark(marked.map(square => ({square, state})));
}
