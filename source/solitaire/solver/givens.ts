// Applies a puzzle's givens to the solver's state.
import type {Given} from '../puzzle.js';
import {widen} from './bits.js';
import type {SolverState} from './solver-state.js';

/** Marks the end of a ship that goes on along the line, to higher squares or to lower ones. */
function markEnd(state: SolverState, line: number, square: number, step: 1 | -1): void {
	if (square + step < 0) state.isContradictory = true;
	else state.markShip(line, 1 << (square + step));
	if (square - step >= 0) state.markWater(line, 1 << (square - step));
}

/** Rules out every ship along the line that starts or ends at the square. */
function forbidEnds(state: SolverState, line: number, square: number): void {
	for (const [type, length] of state.lengths.entries()) {
		state.forbid(type, line, (1 << square) | ((1 << square) >>> (length - 1)));
	}
}

/** Marks one given, and what it implies for the neighbouring squares. */
export function markGiven(state: SolverState, {square: {row, column}, kind}: Given): void {
	const rowLine = state.rowLine(row);
	const columnLine = state.columnLine(column);
	if (kind !== 'water') state.markShip(rowLine, 1 << column);
	switch (kind) {
		case 'water':
			state.markWater(rowLine, 1 << column);
			break;
		case 'ship':
			break;
		case 'single':
			state.markWater(rowLine, widen(1 << column) & ~(1 << column));
			state.markWater(columnLine, widen(1 << row) & ~(1 << row));
			break;
		case 'middle':
			forbidEnds(state, rowLine, column);
			forbidEnds(state, columnLine, row);
			break;
		case 'top':
		case 'bottom':
			markEnd(state, columnLine, row, kind === 'top' ? 1 : -1);
			break;
		case 'left':
		case 'right':
			markEnd(state, rowLine, column, kind === 'left' ? 1 : -1);
			break;
	}
}
