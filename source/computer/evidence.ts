// What the answers so far say about each ship by itself: the berths in which it could still lie.
import {indexOf, squareAt} from '../common/square.js';
import type {Board} from '../engine/board.js';
import type {Ship} from '../engine/config.js';
import {berthAt, Grid, startOf, type Candidate, type Cell} from './grid.js';

/** A berth that lies on hits, with those hits in reading order. */
export type Strike = {readonly berth: Candidate; readonly hits: readonly Cell[]};

/** Ships that the answers do not tell apart: one that was named, or all unnamed ones of a size. */
export type Group = {
	readonly size: number;
	readonly count: number;
	readonly isSunk: boolean;
	/** The berths that lie wholly on open squares. */
	readonly free: readonly Candidate[];
	readonly strikes: readonly Strike[];
};

/** A sunk ship whose berth is known. */
export type Wreck = {readonly size: number; readonly berth: Candidate};

/** A ship that an answer named, with the cells of the shots that did. */
type Named = {readonly ship: Ship; readonly cells: Cell[]};

/** `spent` is a miss, clear water or a wreck. A hit is `named` if its answer gave the ship. */
const open = 0;
const spent = 1;
const unnamed = 2;
const named = 3;

/**
 * A layout fits the answers exactly when each ship outside `wrecks` is in one of its group's berths,
 * no two collide, and all of `hits` are covered.
 */
export class Evidence {
	readonly grid: Grid;
	/** How far apart ships must keep: 1 when they may not touch. */
	readonly margin: number;
	readonly wrecks: Wreck[] = [];
	/** The named ships, and then the others from the shortest. */
	readonly groups: Group[] = [];
	/** The hits that are on no wreck, in reading order. */
	readonly hits: readonly Cell[];
	readonly #board: Board;
	readonly #states: number[];
	/** For each hit, the index of its shot. */
	readonly #times: number[];

	constructor(board: Board) {
		const {config, touching} = board.rules;
		this.grid = new Grid(config);
		this.margin = touching ? 0 : 1;
		this.#board = board;
		this.#states = this.grid.counts();
		this.#times = this.grid.counts();
		const {hits, namedShips} = this.#readShots();
		this.#addNamed(namedShips);
		this.hits = hits.filter(cell => this.#states[cell] !== spent).sort((one, other) => one - other);
		this.#addUnnamed(config.ships.filter(ship => !namedShips.some(known => known.ship === ship)));
	}

	/** How many of `hits` came with no ship's name. */
	get unnamedHits(): number {
		return this.hits.filter(hit => this.#states[hit] === unnamed).length;
	}

	/** Whether a cell can be fired at. */
	isOpen(cell: Cell): boolean {
		return this.#states[cell] === open;
	}

	/** Sets every cell's state, and gathers the hits. */
	#readShots(): {hits: Cell[]; namedShips: Named[]} {
		const {rules, shots} = this.#board;
		const {config} = rules;
		const hits: Cell[] = [];
		const cellsByMark = new Map<string, Cell[]>();
		for (let cell = 0; !rules.touching && cell < this.grid.area; cell++) {
			if (this.#board.stateAt(squareAt(cell, config)) === 'clear') this.#states[cell] = spent;
		}
		for (let time = 0; time < shots.length; time++) {
			const {square, answer} = shots[time];
			const cell = indexOf(square, config);
			this.#states[cell] = spent;
			if (answer.result === 'miss') continue;
			hits.push(cell);
			this.#times[cell] = time;
			this.#states[cell] = answer.mark === undefined ? unnamed : named;
			if (answer.mark === undefined) continue;
			const cells = cellsByMark.get(answer.mark) ?? [];
			cells.push(cell);
			cellsByMark.set(answer.mark, cells);
		}
		const namedShips: Named[] = [];
		for (const ship of config.ships) {
			const cells = cellsByMark.get(ship.mark);
			if (cells) namedShips.push({ship, cells});
		}
		return {hits, namedShips};
	}

	/** Each wreck that is found takes hits from the other ships, and may so settle one more. */
	#addNamed(ships: readonly Named[]): void {
		const unsettled = ships.filter(ship => !this.#settle(ship));
		if (unsettled.length < ships.length) {
			this.#addNamed(unsettled);
			return;
		}
		for (const known of unsettled) {
			const isSunk = this.#board.isSunk(known.ship);
			const strikes = this.#strikesOf(known);
			this.groups.push({size: known.ship.size, count: 1, isSunk, free: [], strikes});
		}
	}

	/** Makes a wreck of a sunk ship that has only one berth, and says whether it did. */
	#settle(known: Named): boolean {
		const {ship, cells} = known;
		if (!this.#board.isSunk(ship)) return false;
		if (cells.length === ship.size) {
			const isVertical = ship.size > 1 && (cells[0] - cells[1]) % this.grid.columns === 0;
			this.#addWreck(ship.size, berthAt(Math.min(...cells), isVertical), cells);
			return true;
		}
		const strikes = this.#strikesOf(known);
		if (strikes.length === 1) this.#addWreck(ship.size, strikes[0].berth, strikes[0].hits);
		return strikes.length === 1;
	}

	/** Takes a sunk ship's cells out of play. */
	#addWreck(size: number, berth: Candidate, cells: readonly Cell[]): void {
		this.wrecks.push({size, berth});
		for (const cell of cells) this.#states[cell] = spent;
	}

	/** A named ship lies on all the shots that named it. A sunk one was completed by the last. */
	#strikesOf({ship, cells}: Named): Strike[] {
		const last = cells[cells.length - 1];
		const isSunk = this.#board.isSunk(ship);
		const strikes: Strike[] = [];
		for (const berth of this.grid.berthsThrough(last, ship.size)) {
			const hits = this.#hitsUnder(berth, ship.size, cells);
			if (!hits || !cells.every(cell => hits.includes(cell))) continue;
			const isComplete =
				hits.length === ship.size && hits.every(hit => this.#times[hit] <= this.#times[last]);
			if (isComplete === isSunk) strikes.push({berth, hits});
		}
		return strikes;
	}

	/** Adds a group for each size. */
	#addUnnamed(ships: readonly Ship[]): void {
		const sizes = ships.map(ship => ship.size).sort((one, other) => one - other);
		const room = this.#measureRoom();
		for (let first = 0; first < sizes.length;) {
			const size = sizes[first];
			const count = sizes.lastIndexOf(size) + 1 - first;
			const free: Candidate[] = [];
			for (let berth = 0; berth < room.length; berth += size === 1 ? 2 : 1) {
				if (room[berth] >= size) free.push(berth);
			}
			this.groups.push({size, count, isSunk: false, free, strikes: this.#unnamedStrikes(size)});
			first += count;
		}
	}

	/** For each berth, the longest ship that could lie in it with no hit. */
	#measureRoom(): number[] {
		const {grid} = this;
		const {area, columns} = grid;
		const barred = this.margin === 0 ? this.#states : this.#barHitsNeighbours();
		const room = new Array<number>(area * 2).fill(0);
		for (let first = area - columns; first >= 0; first -= columns) {
			let across = 0;
			for (let cell = first + columns - 1; cell >= first; cell--) {
				across = barred[cell] === open ? across + 1 : 0;
				if (across === 0) continue;
				const below = cell + columns < area ? room[berthAt(cell + columns, true)] : 0;
				room[berthAt(cell, false)] = across;
				room[berthAt(cell, true)] = below + 1;
			}
		}
		return room;
	}

	/** The states, with every cell that touches a hit spent. */
	#barHitsNeighbours(): number[] {
		const states = this.#states.slice();
		const {columns} = this.grid;
		for (const hit of this.hits) {
			const {top, bottom, left, right} = this.grid.boxOf(berthAt(hit, false), 1, 1);
			for (let row = top; row <= bottom; row++) {
				states.fill(spent, row * columns + left, row * columns + right + 1);
			}
		}
		return states;
	}

	/** A ship that was never named is afloat, so at least one of its squares is open. */
	#unnamedStrikes(size: number): Strike[] {
		const strikes: Strike[] = [];
		for (const hit of this.hits) {
			if (this.#states[hit] !== unnamed) continue;
			for (const berth of this.grid.berthsThrough(hit, size)) {
				if (!this.#isOpenUpTo(berth, hit)) continue;
				const hits = this.#hitsUnder(berth, size, []);
				if (hits && hits.length < size) strikes.push({berth, hits});
			}
		}
		return strikes;
	}

	/** Whether a berth is open from its start until a cell, so that it is found from one hit only. */
	#isOpenUpTo(berth: Candidate, end: Cell): boolean {
		const step = this.grid.stepOf(berth);
		for (let cell = end - step; cell >= startOf(berth); cell -= step) {
			if (this.#states[cell] !== open) return false;
		}
		return true;
	}

	/** The hits under a ship that was named at its `own` cells, unless it cannot lie there. */
	#hitsUnder(berth: Candidate, size: number, own: readonly Cell[]): Cell[] | undefined {
		const step = this.grid.stepOf(berth);
		const hits: Cell[] = [];
		for (let part = 0, cell = startOf(berth); part < size; part++, cell += step) {
			const state = this.#states[cell];
			if (state === spent || (state === named && !own.includes(cell))) return undefined;
			if (state !== open) hits.push(cell);
		}
		return this.margin === 0 || this.#countHitsNear(berth, size) === hits.length ? hits : undefined;
	}

	/** The hits on and round a ship. */
	#countHitsNear(berth: Candidate, size: number): number {
		const {top, bottom, left, right} = this.grid.boxOf(berth, size, 1);
		let count = 0;
		for (let row = top; row <= bottom; row++) {
			for (let column = left; column <= right; column++) {
				if (this.#states[row * this.grid.columns + column] >= unnamed) count++;
			}
		}
		return count;
	}
}
