// One player's secret: where their ships lie. A fleet is always legal, though it may be unfinished.
import {fail, ok, unwrap, type Result} from '../common/result.js';
import {around, indexOf, isInside, squareAt, type Square} from '../common/square.js';
import type {Ship} from './config.js';
import {orientations, squaresOf, type Placement, type Position} from './placement.js';
import type {Rules} from './rules.js';

/** Why a ship cannot go where the player put it. */
export type PlacementFault =
	| {readonly kind: 'off-board'; readonly ship: Ship}
	| {readonly kind: 'overlap' | 'touching'; readonly ship: Ship; readonly other: Ship};

/** The first ships of a config, placed in the config's order. */
export class Fleet {
	/** For each square, 0 or one more than the index of its placement. */
	readonly #cells: Uint8Array;

	private constructor(
		readonly rules: Rules,
		readonly placements: readonly Placement[],
		cells: Uint8Array,
	) {
		this.#cells = cells;
	}

	/** Open water. */
	static empty(rules: Rules): Fleet {
		return new Fleet(rules, [], new Uint8Array(rules.config.rows * rules.config.columns));
	}

	/** The ship to place next, until the fleet is complete. */
	get nextShip(): Ship | undefined {
		return this.rules.config.ships.at(this.placements.length);
	}

	/** The ships still to place. */
	get unplaced(): Ship[] {
		return this.rules.config.ships.slice(this.placements.length);
	}

	/** Whether every ship is placed. */
	get isComplete(): boolean {
		return this.nextShip === undefined;
	}

	/** The ship that covers a square of the board, if any. */
	at(square: Square): Placement | undefined {
		const number = this.#cells[indexOf(square, this.rules.config)];
		return number === 0 ? undefined : this.placements[number - 1];
	}

	/** What stands in the way of one more ship, if anything. */
	faultOf(placement: Placement): PlacementFault | undefined {
		const {config, touching} = this.rules;
		const {ship} = placement;
		const squares = squaresOf(placement);
		if (!squares.every(square => isInside(square, config))) return {kind: 'off-board', ship};
		const under = this.#firstShipOn(squares);
		if (under) return {kind: 'overlap', ship, other: under};
		if (touching) return undefined;
		const beside = this.#firstShipOn(squares.flatMap(square => around(square, config)));
		return beside && {kind: 'touching', ship, other: beside};
	}

	/** The fleet with its next ships at these positions. */
	place(...positions: readonly Position[]): Result<Fleet, PlacementFault> {
		const {config} = this.rules;
		const placements = [...this.placements];
		const fleet = new Fleet(this.rules, placements, this.#cells.slice());
		for (const {start, orientation} of positions) {
			const ship = fleet.nextShip;
			if (!ship) throw new RangeError('More positions than ships');
			const placement = {ship, start, orientation};
			const fault = fleet.faultOf(placement);
			if (fault) return fail(fault);
			placements.push(placement);
			for (const square of squaresOf(placement)) {
				fleet.#cells[indexOf(square, config)] = placements.length;
			}
		}
		return ok(fleet);
	}

	/** The fleet as it was with only its first `count` ships. */
	firstShips(count: number): Fleet {
		return unwrap(Fleet.empty(this.rules).place(...this.placements.slice(0, count)));
	}

	/** The next ship's first place in reading order, horizontal if it can be. None if it has no room. */
	firstFit(): Placement | undefined {
		const ship = this.nextShip;
		if (!ship) return undefined;
		for (const orientation of orientations) {
			for (let index = 0; index < this.#cells.length; index++) {
				if (this.#cells[index] !== 0) continue;
				const placement = {ship, orientation, start: squareAt(index, this.rules.config)};
				if (!this.faultOf(placement)) return placement;
			}
		}
		return undefined;
	}

	/** The ship on the first of these squares that has one. */
	#firstShipOn(squares: readonly Square[]): Ship | undefined {
		const taken = squares.find(square => this.at(square));
		return taken && this.at(taken)?.ship;
	}
}
