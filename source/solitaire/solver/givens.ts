// Enters a puzzle's given squares on a chart.
import type {Given} from '../puzzle.js';
import {widen} from './bits.js';
import type {SolverState} from './solver-state.js';

/** Marks the end of a ship that goes on along the line, to higher squares or to lower ones. */
function markEnd(chart: SolverState, line: number, square: number, step: 1 | -1): void {
	if (square + step < 0) chart.isBroken = true;
	else chart.markShip(line, 1 << (square + step));
	if (square - step >= 0) chart.markWater(line, 1 << (square - step));
}

/** Rules out every ship along the line that starts or ends at the square. */
function forbidEnds(chart: SolverState, line: number, square: number): void {
	for (const [kind, length] of chart.lengths.entries()) {
		chart.forbid(kind, line, (1 << square) | ((1 << square) >>> (length - 1)));
	}
}

/** Enters one hint, with what it says of the squares next to it. */
export function markHint(chart: SolverState, {square: {row, column}, kind}: Given): void {
	const rowLine = chart.firstRow + row;
	const columnLine = chart.firstColumn + column;
	if (kind !== 'water') chart.markShip(rowLine, 1 << column);
	switch (kind) {
		case 'water':
			chart.markWater(rowLine, 1 << column);
			break;
		case 'ship':
			break;
		case 'single':
			chart.markWater(rowLine, widen(1 << column) & ~(1 << column));
			chart.markWater(columnLine, widen(1 << row) & ~(1 << row));
			break;
		case 'middle':
			forbidEnds(chart, rowLine, column);
			forbidEnds(chart, columnLine, row);
			break;
		case 'top':
		case 'bottom':
			markEnd(chart, columnLine, row, kind === 'top' ? 1 : -1);
			break;
		case 'left':
		case 'right':
			markEnd(chart, rowLine, column, kind === 'left' ? 1 : -1);
			break;
	}
}
