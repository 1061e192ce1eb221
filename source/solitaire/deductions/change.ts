// A square with its new state, or a place that is ruled out, as one number.
import type {Cell, Grid, Line, Mask} from '../grid.js';
import type {Position} from '../position.js';
import {lowestBit} from '../solver/bits.js';

/** Twice the cell, plus 1 for a ship. Negative numbers rule out places: see `Segment.exclusion`. */
export type Change = number;

/** Whether the change decides a square. Only such a change has a cell and a state. */
export function isOfSquare(change: Change): boolean {
	return change >= 0;
}

/** Whether the change is to a square that is already decided. */
export function isRefused(position: Position, change: Change): boolean {
	return isOfSquare(change) && !position.isUnknown(changedCell(change));
}

/** A ship part at this square. */
export function shipAt(cell: Cell): Change {
	return cell * 2 + 1;
}

/** Water at this square. */
export function waterAt(cell: Cell): Change {
	return cell * 2;
}

/** The square that changes. */
export function changedCell(change: Change): Cell {
	return change >> 1;
}

/** What the square becomes. */
export function newState(change: Change): 'ship' | 'water' {
	return (change & 1) === 1 ? 'ship' : 'water';
}

/** The other state for the same square. */
export function opposite(change: Change): Change {
	return change ^ 1;
}

/** Whether the position already has the change. */
export function isKnown(position: Position, change: Change): boolean {
	const cell = changedCell(change);
	return !position.isUnknown(cell) && position.isShip(cell) === (newState(change) === 'ship');
}

/** The changes that make some squares of a line ship, and some water. */
export function changesIn(grid: Grid, line: Line, ships: Mask, water: Mask): Change[] {
	const changes: Change[] = [];
	for (let rest = ships | water; rest !== 0; rest &= rest - 1) {
		const cell = grid.cellAt(line, lowestBit(rest));
		changes.push((ships & rest & -rest) === 0 ? waterAt(cell) : shipAt(cell));
	}
	return changes;
}
