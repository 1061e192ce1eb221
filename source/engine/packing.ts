// A board being filled with ships, changed in place for the speed that layout searches need.
import type {Random} from '../common/random.js';
import {indexOf, squareAt} from '../common/square.js';
import type {Fleet} from './fleet.js';
import type {Position} from './placement.js';

/** A position as one number: twice its start's index in the packing, plus 1 if vertical. */
export type Slot = number;

/**
 * The cells that a fleet takes. When ships may not touch, each is one square longer and wider, on a
 * board one square longer and wider. Then "not touching" is "not overlapping", and one search
 * serves both rules.
 */
export class Packing {
	readonly margin: number;
	readonly rows: number;
	readonly columns: number;
	/** 1 where a square is taken. */
	readonly cells: Uint8Array;
	/** How many squares were looked at: the measure of a search's effort. */
	work = 0;

	/** Starts with the ships that the fleet already has. */
	constructor({rules, placements}: Fleet) {
		this.margin = rules.touching ? 0 : 1;
		this.rows = rules.config.rows + this.margin;
		this.columns = rules.config.columns + this.margin;
		this.cells = new Uint8Array(this.rows * this.columns);
		for (const {ship, start, orientation} of placements) {
			this.fill(ship.size, indexOf(start, this) * 2 + (orientation === 'vertical' ? 1 : 0), 1);
		}
	}

	/** How many cells a ship takes. */
	areaOf(size: number): number {
		return (size + this.margin) * (1 + this.margin);
	}

	/** Whether a ship in this slot would be on the board and clear of the others. */
	fits(size: number, slot: Slot): boolean {
		const {cells, columns, margin} = this;
		const start = slot >> 1;
		const height = (slot & 1 ? size : 1) + margin;
		const width = (slot & 1 ? 1 : size) + margin;
		const end = start + height * columns;
		this.work++;
		if ((start % columns) + width > columns || end - columns >= cells.length) return false;
		for (let first = start; first < end; first += columns) {
			for (let index = first; index < first + width; index++) {
				this.work++;
				if (cells[index] !== 0) return false;
			}
		}
		return true;
	}

	/** Puts a ship in its slot (1) or takes it out (0). */
	fill(size: number, slot: Slot, value: 0 | 1): void {
		const {cells, columns, margin} = this;
		const start = slot >> 1;
		const height = (slot & 1 ? size : 1) + margin;
		const width = (slot & 1 ? 1 : size) + margin;
		for (let first = start; first < start + height * columns; first += columns) {
			for (let index = first; index < first + width; index++) cells[index] = value;
		}
		this.work += height * width;
	}

	/** A slot drawn uniformly from those that keep the ship on the board, taken or not. */
	randomSlot(size: number, random: Random): Slot {
		const rows = this.rows - this.margin;
		const columns = this.columns - this.margin;
		const startsInRow = Math.max(0, columns - size + 1);
		const across = rows * startsInRow;
		const down = size === 1 ? 0 : columns * Math.max(0, rows - size + 1);
		const draw = random.below(across + down);
		const [index, width] = draw < across ? [draw, startsInRow] : [draw - across, columns];
		this.work += 8;
		return (
			(Math.floor(index / width) * this.columns + (index % width)) * 2 + (draw < across ? 0 : 1)
		);
	}

	/** The slot as a start square and an orientation. */
	positionOf(slot: Slot): Position {
		return {
			start: squareAt(slot >> 1, this),
			orientation: slot & 1 ? 'vertical' : 'horizontal',
		};
	}
}
