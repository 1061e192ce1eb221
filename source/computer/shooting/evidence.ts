// Lists the candidates of each ship: the positions that the answers allow it, ignoring the other
// ships.
import {indexOf, squareAt} from '../../common/square.js';
import type {Board} from '../../engine/board.js';
import type {Ship} from '../../engine/config.js';
import {
	candidateAt,
	Geometry,
	startOf,
	type Candidate,
	type CellIndex,
} from '../../engine/geometry.js';

/** A candidate that lies on hits, with those hits in reading order. */
export type HitCandidate = {readonly candidate: Candidate; readonly hits: readonly CellIndex[]};

/** Ships that the answers do not tell apart: one that was named, or all unnamed ones of a size. */
export type Group = {
	/** The first of them in the config. */
	readonly ship: Ship;
	readonly size: number;
	readonly count: number;
	readonly isSunk: boolean;
	/** The candidates that lie wholly on open squares. */
	readonly free: readonly Candidate[];
	readonly onHits: readonly HitCandidate[];
};

/** A sunk ship whose position is known. */
type LocatedShip = {readonly size: number; readonly candidate: Candidate};

/** A ship that an answer named, with the cells of the shots that did. */
type Named = {readonly ship: Ship; readonly cells: CellIndex[]};

/**
 * A cell's state. `excluded` is a miss, clear water or a located ship. A hit is `named` if its
 * answer gave the ship.
 */
const open = 0;
const excluded = 1;
const unnamed = 2;
const named = 3;

/**
 * What a board's answers imply. A layout fits them exactly when each ship outside `located` is on
 * one of its group's candidates, no two collide, and all of `hits` are covered.
 */
export class Evidence {
	/** How far apart ships must keep: 1 when they may not touch. */
	readonly margin: number;
	readonly located: LocatedShip[] = [];
	/** A group for each named ship that is not located. */
	readonly namedGroups: Group[] = [];
	/** The hits that are on no located ship, in reading order. */
	readonly hits: readonly CellIndex[];
	readonly #board: Board;
	readonly #states: number[];
	/** For each hit, the index of its shot. */
	readonly #times: number[];
	readonly #unnamedShips: readonly Ship[];
	#groups: readonly Group[] | undefined;

	constructor(
		board: Board,
		readonly geometry = new Geometry(board.rules.config),
	) {
		const {config, touching} = board.rules;
		this.margin = touching ? 0 : 1;
		this.#board = board;
		this.#states = this.geometry.counts();
		this.#times = this.geometry.counts();
		const {hits, namedShips} = this.#readShots();
		this.#addNamed(namedShips);
		this.hits = hits
			.filter(cell => this.#states[cell] !== excluded)
			.sort((one, other) => one - other);
		this.#unnamedShips = config.ships.filter(
			ship => !namedShips.some(known => known.ship === ship),
		);
	}

	/** The named ships, and then the others from the shortest. Listing them is most of the work, so it waits for a call. */
	get groups(): readonly Group[] {
		return (this.#groups ??= this.namedGroups.concat(this.#unnamedGroups()));
	}

	/** How many of `hits` came with no ship's name. */
	get unnamedHits(): number {
		return this.hits.filter(hit => this.#states[hit] === unnamed).length;
	}

	/** Whether a cell can be fired at. */
	isOpen(cell: CellIndex): boolean {
		return this.#states[cell] === open;
	}

	/** Sets every cell's state, and gathers the hits. */
	#readShots(): {hits: CellIndex[]; namedShips: Named[]} {
		const {rules, shots} = this.#board;
		const {config} = rules;
		const hits: CellIndex[] = [];
		const cellsByMark = new Map<string, CellIndex[]>();
		for (let cell = 0; !rules.touching && cell < this.geometry.area; cell++) {
			if (this.#board.stateAt(squareAt(cell, config)) === 'clear') this.#states[cell] = excluded;
		}
		for (let time = 0; time < shots.length; time++) {
			const {square, answer} = shots[time];
			const cell = indexOf(square, config);
			this.#states[cell] = excluded;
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

	/**
	 * Adds a group for each named ship that cannot be located. It repeats, because locating one ship
	 * takes hits from the others, and may so locate another.
	 */
	#addNamed(ships: readonly Named[]): void {
		const unlocated = ships.filter(ship => !this.#locate(ship));
		if (unlocated.length < ships.length) {
			this.#addNamed(unlocated);
			return;
		}
		for (const known of unlocated) {
			const isSunk = this.#board.isSunk(known.ship);
			const onHits = this.#hitCandidatesOf(known);
			this.namedGroups.push({
				ship: known.ship,
				size: known.ship.size,
				count: 1,
				isSunk,
				free: [],
				onHits,
			});
		}
	}

	/** Locates a sunk ship that has only one candidate, and returns whether it did. */
	#locate(known: Named): boolean {
		const {ship, cells} = known;
		if (!this.#board.isSunk(ship)) return false;
		if (cells.length === ship.size) {
			const isVertical = ship.size > 1 && (cells[0] - cells[1]) % this.geometry.columns === 0;
			this.#addLocated(ship.size, candidateAt(Math.min(...cells), isVertical), cells);
			return true;
		}
		const onHits = this.#hitCandidatesOf(known);
		if (onHits.length === 1) this.#addLocated(ship.size, onHits[0].candidate, onHits[0].hits);
		return onHits.length === 1;
	}

	/** Records a located ship, and excludes its cells. */
	#addLocated(size: number, candidate: Candidate, cells: readonly CellIndex[]): void {
		this.located.push({size, candidate});
		for (const cell of cells) this.#states[cell] = excluded;
	}

	/**
	 * A named ship's candidates. It lies on all the shots that named it, and if sunk was completed
	 * by the last.
	 */
	#hitCandidatesOf({ship, cells}: Named): HitCandidate[] {
		const last = cells[cells.length - 1];
		const isSunk = this.#board.isSunk(ship);
		const onHits: HitCandidate[] = [];
		for (const candidate of this.geometry.candidatesThrough(last, ship.size)) {
			const hits = this.#hitsUnder(candidate, ship.size, cells);
			if (!hits || !cells.every(cell => hits.includes(cell))) continue;
			const isComplete =
				hits.length === ship.size && hits.every(hit => this.#times[hit] <= this.#times[last]);
			if (isComplete === isSunk) onHits.push({candidate, hits});
		}
		return onHits;
	}

	/** A group for each size of the ships that were never named. */
	#unnamedGroups(): Group[] {
		const ships = this.#unnamedShips.toSorted((one, other) => one.size - other.size);
		const sizes = ships.map(ship => ship.size);
		const longest = this.#longestFits();
		// Filling one list and copying it is quicker than growing each.
		const free: Candidate[] = longest.slice();
		const groups: Group[] = [];
		for (let first = 0; first < sizes.length;) {
			const size = sizes[first];
			const count = sizes.lastIndexOf(size) + 1 - first;
			let length = 0;
			for (let candidate = 0; candidate < longest.length; candidate += size === 1 ? 2 : 1) {
				if (longest[candidate] >= size) free[length++] = candidate;
			}
			const onHits = this.#unnamedHitCandidates(size);
			groups.push({
				ship: ships[first],
				size,
				count,
				isSunk: false,
				free: free.slice(0, length),
				onHits,
			});
			first += count;
		}
		return groups;
	}

	/** For each candidate, the longest ship that fits there on open squares. */
	#longestFits(): number[] {
		const {geometry} = this;
		const {area, columns} = geometry;
		const blocked = this.margin === 0 ? this.#states : this.#excludeHitNeighbours();
		const longest = new Array<number>(area * 2).fill(0);
		for (let first = area - columns; first >= 0; first -= columns) {
			let across = 0;
			for (let cell = first + columns - 1; cell >= first; cell--) {
				across = blocked[cell] === open ? across + 1 : 0;
				if (across === 0) continue;
				const below = cell + columns < area ? longest[candidateAt(cell + columns, true)] : 0;
				longest[candidateAt(cell, false)] = across;
				longest[candidateAt(cell, true)] = below + 1;
			}
		}
		return longest;
	}

	/** A copy of the states in which every cell that touches a hit is excluded. */
	#excludeHitNeighbours(): number[] {
		const states = this.#states.slice();
		const {columns} = this.geometry;
		for (const hit of this.hits) {
			const {top, bottom, left, right} = this.geometry.boxOf(candidateAt(hit, false), 1, 1);
			for (let row = top; row <= bottom; row++) {
				states.fill(excluded, row * columns + left, row * columns + right + 1);
			}
		}
		return states;
	}

	/** An unnamed ship's candidates on hits. It is afloat, so at least one of its squares is open. */
	#unnamedHitCandidates(size: number): HitCandidate[] {
		const onHits: HitCandidate[] = [];
		for (const hit of this.hits) {
			if (this.#states[hit] !== unnamed) continue;
			for (const candidate of this.geometry.candidatesThrough(hit, size)) {
				if (!this.#isOpenUpTo(candidate, hit)) continue;
				const hits = this.#hitsUnder(candidate, size, []);
				if (hits && hits.length < size) onHits.push({candidate, hits});
			}
		}
		return onHits;
	}

	/** Whether a candidate is open from its start up to a cell. This lists it once, at its first hit. */
	#isOpenUpTo(candidate: Candidate, end: CellIndex): boolean {
		const step = this.geometry.stepOf(candidate);
		for (let cell = end - step; cell >= startOf(candidate); cell -= step) {
			if (this.#states[cell] !== open) return false;
		}
		return true;
	}

	/** The hits under a ship that was named at its `own` cells, unless it cannot lie there. */
	#hitsUnder(
		candidate: Candidate,
		size: number,
		own: readonly CellIndex[],
	): CellIndex[] | undefined {
		const step = this.geometry.stepOf(candidate);
		const hits: CellIndex[] = [];
		for (let part = 0, cell = startOf(candidate); part < size; part++, cell += step) {
			const state = this.#states[cell];
			if (state === excluded || (state === named && !own.includes(cell))) return undefined;
			if (state !== open) hits.push(cell);
		}
		return this.margin === 0 || this.#countHitsNear(candidate, size) === hits.length
			? hits
			: undefined;
	}

	/** Counts the hits on and round a ship. */
	#countHitsNear(candidate: Candidate, size: number): number {
		const {top, bottom, left, right} = this.geometry.boxOf(candidate, size, 1);
		let count = 0;
		for (let row = top; row <= bottom; row++) {
			for (let column = left; column <= right; column++) {
				if (this.#states[row * this.geometry.columns + column] >= unnamed) count++;
			}
		}
		return count;
	}
}
