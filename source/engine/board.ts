// What both players know about one player's board: the shots fired at it, and the answers.
import {fail, ok, unwrap, type Result} from '../common/result.js';
import {around, indexOf, isAmong, isInside, type Square} from '../common/square.js';
import {squaresCovered, type Ship} from './config.js';
import type {Rules} from './rules.js';

/** The answer to a shot. A ship is given by its mark. */
export type Answer =
	| {readonly result: 'miss'; readonly mark?: undefined}
	| {readonly result: 'hit'; readonly mark?: string | undefined}
	| {readonly result: 'sunk'; readonly mark: string};

export type Shot = {readonly square: Square; readonly answer: Answer};

/**
 * `sunk` is a hit that is known to be on a sunk ship.
 * `clear` is water that needs no shot, round a sunk ship when ships may not touch.
 */
export type SquareState = 'open' | 'miss' | 'hit' | 'sunk' | 'clear';

/** Why a square cannot be fired at. */
export type ShotFault = {
	readonly kind: 'off-board' | 'repeated' | 'clear';
	readonly square: Square;
};

/** An answer that cannot be true, whatever the fleet. */
export type AnswerFault = {readonly kind: 'impossible-answer'; readonly shot: Shot};

const open = 0;
const noHits: ReadonlyMap<string, number> = new Map();
const noMarks: ReadonlySet<string> = new Set();

/** The public record of one board. It has nothing about a ship that was not announced. */
export class Board {
	/**
	 * For each square: open, the number of its shot from 1, or minus the number of the shot that made it
	 * clear. This and the log are shared with the boards that follow, which only add to them, so that a
	 * shot copies neither.
	 */
	readonly #cells: Int16Array;
	#log: Shot[] = [];
	#shotCount = 0;
	#shots: readonly Shot[] | undefined;
	#namedHits: ReadonlyMap<string, number> = noHits;
	#sunk: ReadonlySet<string> = noMarks;
	#hits = 0;
	#openCount: number;

	private constructor(
		readonly rules: Rules,
		cells: Int16Array,
	) {
		this.#cells = cells;
		this.#openCount = cells.length;
	}

	/** A board that nobody has fired at. */
	static empty(rules: Rules): Board {
		return new Board(rules, new Int16Array(rules.config.rows * rules.config.columns));
	}

	/** Every shot so far, oldest first. */
	get shots(): readonly Shot[] {
		return (this.#shots ??= this.#log.slice(0, this.#shotCount));
	}

	/** How many of the shots hit. */
	get hits(): number {
		return this.#hits;
	}

	/** How many squares can still be fired at. */
	get openCount(): number {
		return this.#openCount;
	}

	/** The ships that have not been sunk. */
	get afloat(): Ship[] {
		return this.rules.config.ships.filter(ship => !this.isSunk(ship));
	}

	/** Whether the whole fleet is sunk. */
	get isDefeated(): boolean {
		return this.#sunk.size === this.rules.config.ships.length;
	}

	/** Whether the ship's sinking was announced. */
	isSunk(ship: Ship): boolean {
		return this.#sunk.has(ship.mark);
	}

	/** How many of the ship's squares are known to be hit. */
	damageOf(ship: Ship): number {
		return this.isSunk(ship) ? ship.size : (this.#namedHits.get(ship.mark) ?? 0);
	}

	/** The shot that fell on a square of the board, if any. */
	shotAt(square: Square): Shot | undefined {
		const cell = this.#cellAt(square);
		return cell > 0 ? this.#log[cell - 1] : undefined;
	}

	/** What is known about a square of the board. */
	stateAt(square: Square): SquareState {
		const cell = this.#cellAt(square);
		if (cell === open) return 'open';
		if (cell < 0) return 'clear';
		const {result, mark} = this.#log[cell - 1].answer;
		return mark !== undefined && this.#sunk.has(mark) ? 'sunk' : result;
	}

	/** Why the square cannot be fired at, counting those already `chosen` for the same turn. */
	faultOf(square: Square, chosen: readonly Square[] = []): ShotFault | undefined {
		if (!isInside(square, this.rules.config)) return {kind: 'off-board', square};
		const state = this.stateAt(square);
		if (state === 'clear') return {kind: 'clear', square};
		return state !== 'open' || isAmong(square, chosen) ? {kind: 'repeated', square} : undefined;
	}

	/** The board after these shots, each at a different open square. */
	record(shots: readonly Shot[]): Result<Board, AnswerFault> {
		const isLatest = this.#log.length === this.#shotCount;
		const cells = isLatest ? this.#cells : this.#cells.map(cell => this.#ownCell(cell));
		const board = new Board(this.rules, cells);
		board.#log = isLatest ? this.#log : [...this.shots];
		board.#shotCount = this.#shotCount;
		board.#namedHits = this.#namedHits;
		board.#sunk = this.#sunk;
		board.#hits = this.#hits;
		board.#openCount = this.#openCount;
		const total = squaresCovered(this.rules.config.ships);
		for (const shot of shots) {
			if (!board.#isPossible(shot.answer)) return fail({kind: 'impossible-answer', shot});
			board.#add(shot);
			if (!board.#hasRoomFor(total)) return fail({kind: 'impossible-answer', shot});
		}
		for (const shot of this.rules.touching ? [] : shots) {
			if (shot.answer.result !== 'sunk') continue;
			board.#clearAround(shot.square);
			if (!board.#hasRoomFor(total)) return fail({kind: 'impossible-answer', shot});
		}
		return ok(board);
	}

	/** A square's cell on this board. */
	#cellAt(square: Square): number {
		return this.#ownCell(this.#cells[indexOf(square, this.rules.config)]);
	}

	/** A shared cell, or open if a later board wrote it. */
	#ownCell(cell: number): number {
		return Math.abs(cell) > this.#shotCount ? open : cell;
	}

	/** Whether the answer has the form that the rules ask for, and fits the named ship's damage. */
	#isPossible({result, mark}: Answer): boolean {
		const namesHits = this.rules.announce === 'hits';
		if (result === 'miss') return true;
		if (mark === undefined) return !namesHits;
		const ship = this.rules.config.ships.find(candidate => candidate.mark === mark);
		if (!ship || this.isSunk(ship)) return false;
		if (!namesHits) return result === 'sunk';
		return (result === 'sunk') === (this.damageOf(ship) + 1 === ship.size);
	}

	/** Whether the open squares can hold what is left of the fleet, so that a game always ends. */
	#hasRoomFor(total: number): boolean {
		const unhit = total - this.#hits;
		const shipsLeft = this.rules.config.ships.length - this.#sunk.size;
		return unhit <= this.#openCount && unhit >= shipsLeft && (shipsLeft > 0 || unhit === 0);
	}

	/** Writes one shot into a board that is still being made. */
	#add(shot: Shot): void {
		const {result, mark} = shot.answer;
		this.#shotCount = this.#log.push(shot);
		this.#cells[indexOf(shot.square, this.rules.config)] = this.#shotCount;
		this.#openCount--;
		if (result !== 'miss') this.#hits++;
		if (mark === undefined) return;
		this.#namedHits = new Map(this.#namedHits).set(mark, (this.#namedHits.get(mark) ?? 0) + 1);
		if (result === 'sunk') this.#sunk = new Set(this.#sunk).add(mark);
	}

	/**
	 * Marks the open squares round a sunk ship as clear. Ships may not touch, so the hits joined to
	 * the sinking shot are that ship.
	 */
	#clearAround(sinking: Square): void {
		const {config} = this.rules;
		const hull = new Map([[indexOf(sinking, config), sinking]]);
		for (const square of hull.values()) {
			for (const next of around(square, config)) {
				const state = this.stateAt(next);
				if (state === 'hit' || state === 'sunk') hull.set(indexOf(next, config), next);
				if (state !== 'open') continue;
				this.#cells[indexOf(next, config)] = -this.#shotCount;
				this.#openCount--;
			}
		}
	}
}

/** The board that took these shots, which the engine has accepted before. */
export function boardOf({rules, shots}: Pick<Board, 'rules' | 'shots'>): Board {
	return unwrap(Board.empty(rules).record(shots));
}
