// A position with caches of what the deductions compute from it.
import type {Cell, Line} from '../grid.js';
import {Position, type Clash} from '../position.js';
import {changedCell, isOfSquare, newState, type Change} from './change.js';
import type {Effort} from './effort.js';
import {Fillings} from './lines/fillings.js';
import {Places} from './ships/places.js';
import {RemainingShips} from './ships/remaining-ships.js';
import {Segment} from './segment.js';

/** What deductions read. Its position is to be changed only through `apply`. */
export class Analysis {
	#unsettledShapes: readonly Cell[] | undefined;
	#remaining: RemainingShips | undefined;
	#places: Places | undefined;
	#fillings: (Fillings | undefined)[] = [];

	constructor(
		readonly position: Position,
		readonly effort: Effort,
	) {}

	/** The shaped parts from which something may still follow. */
	get unsettledShapes(): readonly Cell[] {
		return (this.#unsettledShapes ??= [...this.position.shapes.keys()]);
	}

	/** Drops ends and submarines from that list. Call it only when no level 1 deduction applies. */
	settleShapes(): void {
		const {shapes} = this.position;
		this.#unsettledShapes = this.unsettledShapes.filter(cell => shapes.get(cell) === 'middle');
	}

	/** The finished ships, and those that are left. */
	get remaining(): RemainingShips {
		return (this.#remaining ??= new RemainingShips(this.position));
	}

	/** Where the ships that are left fit. */
	get places(): Places {
		return (this.#places ??= new Places(this.position, this.remaining));
	}

	/** The ways of filling a line, unless there are too many to list. */
	fillings(line: Line): Fillings | undefined {
		return (this.#fillings[line] = Fillings.of(this, line, this.#fillings[line]));
	}

	/** A copy to try something on. It shares the budget of effort. */
	copy(): Analysis {
		const copy = new Analysis(new Position(this.position), this.effort);
		copy.#unsettledShapes = this.#unsettledShapes;
		copy.#remaining = this.#remaining;
		copy.#fillings = this.#fillings.slice();
		return copy;
	}

	/** Makes all the changes, and returns the first clash. */
	apply(changes: readonly Change[]): Clash | undefined {
		this.#remaining = undefined;
		this.#places = undefined;
		this.effort.spend(changes.length);
		let first: Clash | undefined;
		for (const change of changes) {
			if (isOfSquare(change)) {
				const clash = this.position.set(changedCell(change), newState(change));
				first ??= clash;
			} else {
				const {line, start, length} = Segment.excludedBy(this.position.grid, change);
				this.position.ruleOut(line, start, length);
			}
		}
		return first;
	}
}
