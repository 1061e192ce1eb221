// Where one player's ships lie. A fleet is always legal, though it may be unfinished.
import {fail, ok, unwrap, type Result} from '../common/result.js';
import {around, indexOf, isInside, squareAt, type Square} from '../common/square.js';
import type {Ship} from './config.js';
import {orientations, squaresOf, type Placement, type Position} from './placement.js';
import type {Rules} from './rules.js';

/** Why a ship cannot go where the player put it. */
export type PlacementFault =
	| {readonly kind: 'off-board'; readonly ship: Ship}
	| {readonly kind: 'overlap' | 'touching'; readonly ship: Ship; readonly other: Ship};

/** Some or all of a config's ships, each in its place. */
export class Fleet {
	/** In the config's order, whatever order they were placed in. */
	readonly placements: readonly Placement[];
	/** For each ship of the config, its placement if it has one. */
	readonly #byShip: readonly (Placement | undefined)[];
	/** For each square, 0 or one more than the index of its ship. */
	readonly #cells: Uint8Array;

	private constructor(
		readonly rules: Rules,
		byShip: readonly (Placement | undefined)[],
		cells: Uint8Array,
	) {
		this.placements = byShip.filter(placement => placement !== undefined);
		this.#byShip = byShip;
		this.#cells = cells;
	}

	/** A fleet with no ship placed. */
	static empty(rules: Rules): Fleet {
		const {ships, rows, columns} = rules.config;
		return new Fleet(
			rules,
			ships.map(() => undefined),
			new Uint8Array(rows * columns),
		);
	}

	/** The first ship, in the config's order, that is still to place. */
	get nextShip(): Ship | undefined {
		return this.rules.config.ships.find((_, index) => !this.#byShip[index]);
	}

	/** The ships still to place. */
	get unplaced(): Ship[] {
		return this.rules.config.ships.filter((_, index) => !this.#byShip[index]);
	}

	/** Whether every ship is placed. */
	get isComplete(): boolean {
		return this.placements.length === this.#byShip.length;
	}

	/** The ship that covers a square of the board, if any. */
	at(square: Square): Placement | undefined {
		const number = this.#cells[indexOf(square, this.rules.config)];
		return number === 0 ? undefined : this.#byShip[number - 1];
	}

	/** Why one more ship cannot be placed so, if it cannot. */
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

	/** The fleet with its next ships, in the config's order, at these positions. */
	place(...positions: readonly Position[]): Result<Fleet, PlacementFault> {
		const {unplaced} = this;
		if (positions.length > unplaced.length) throw new RangeError('More positions than ships');
		return this.with(
			...positions.map(({start, orientation}, index) => ({
				ship: unplaced[index],
				start,
				orientation,
			})),
		);
	}

	/** The fleet with these ships too. None of them may be placed already. */
	with(...placements: readonly Placement[]): Result<Fleet, PlacementFault> {
		const {config} = this.rules;
		const byShip = [...this.#byShip];
		const cells = this.#cells.slice();
		// It shares both arrays, so each ship is checked against those added before it.
		const growing = new Fleet(this.rules, byShip, cells);
		for (const placement of placements) {
			const index = config.ships.findIndex(({mark}) => mark === placement.ship.mark);
			if (index < 0 || byShip[index]) throw new RangeError('Not a ship that is still to place');
			const fault = growing.faultOf(placement);
			if (fault) return fail(fault);
			byShip[index] = placement;
			for (const square of squaresOf(placement)) cells[indexOf(square, config)] = index + 1;
		}
		return ok(new Fleet(this.rules, byShip, cells));
	}

	/** The fleet with these ships taken off the board. */
	without(...ships: readonly Ship[]): Fleet {
		const kept = this.placements.filter(({ship}) => !ships.some(({mark}) => mark === ship.mark));
		return unwrap(Fleet.empty(this.rules).with(...kept));
	}

	/** A ship's first place in reading order, horizontal if it can be. None if it has no room. */
	firstFit(ship = this.nextShip): Placement | undefined {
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
