// Estimates how many shots each shot of a turn lost, by comparing it with the hard level's scores.
import {Random} from '../../common/random.js';
import {indexOf, type Square} from '../../common/square.js';
import type {Board} from '../../engine/board.js';
import {Evidence} from '../shooting/evidence.js';
import type {CellIndex} from '../../engine/geometry.js';
import {followUpWorth, hardShotValues, pickHardShots} from '../shooting/hard.js';
import {ShotPicker} from '../shooting/shot-picker.js';

/** What a shot loses as its value nears nothing. Fitted to the true gaps between the levels. */
const costOfPoorestShot = 0.65;

/** A shot at a square that cannot hold a ship finds nothing out, so it loses one whole shot. */
const costOfWastedShot = 1;

/** Values that differ by less than this differ only by rounding. */
const tolerance = 1e-9;

/** A value as a share of the best one, or 0 if no cell has any. */
function shareOf(value: number, best: number): number {
	return best > tolerance ? Math.min(1, value / best) : 0;
}

/**
 * Takes the player's cells in place of the best ones, and notes what each cost. Hard scores each shot
 * of a salvo given those before it, so this gets the very scores that hard would have used.
 */
class CostingPicker extends ShotPicker {
	readonly costs: number[] = [];
	readonly #evidence: Evidence;
	readonly #fired: readonly CellIndex[];
	readonly #followUp: readonly number[];

	constructor(evidence: Evidence, fired: readonly CellIndex[]) {
		super(evidence, new Random(0));
		this.#evidence = evidence;
		this.#fired = fired;
		this.#followUp = hardShotValues(evidence).followUp;
	}

	/** Adds the player's next `count` cells. */
	override take(scores: readonly number[], count: number): void {
		for (const cell of this.#fired.slice(this.cells.length, this.cells.length + count)) {
			this.costs.push(this.#costOf(cell, scores));
			this.cells.push(cell);
			this.chosen[cell] = 1;
		}
	}

	/**
	 * The shots lost by firing at a cell: the lesser of its losses as a searching shot and as a follow-
	 * up. Sure hits are left out of the comparison: they can be taken at any time, so leaving one
	 * loses nothing.
	 */
	#costOf(fired: CellIndex, scores: readonly number[]): number {
		const best = {score: 0, searching: 0, followUp: 0};
		for (const [cell, score] of scores.entries()) {
			if (!this.#evidence.isOpen(cell) || this.chosen[cell] > 0) continue;
			best.score = Math.max(best.score, score);
			if (this.#isSure(cell)) continue;
			best.searching = Math.max(best.searching, this.#searchingOf(cell, scores));
			best.followUp = Math.max(best.followUp, this.#followUp[cell]);
		}
		if (this.#isSure(fired) || scores[fired] >= best.score - tolerance) return 0;
		if (scores[fired] === 0) return costOfWastedShot;
		const share = Math.max(
			shareOf(this.#searchingOf(fired, scores), best.searching),
			shareOf(this.#followUp[fired], best.followUp),
		);
		return costOfPoorestShot * (1 - share);
	}

	/** Whether the cell is certain to hold a ship that is already hit. */
	#isSure(cell: CellIndex): boolean {
		return this.#followUp[cell] > 1 - tolerance;
	}

	/** The part of a cell's score that is for finding new ships. */
	#searchingOf(cell: CellIndex, scores: readonly number[]): number {
		return scores[cell] - followUpWorth * this.#followUp[cell];
	}
}

/** The shots lost by each of a turn's squares, from 0 to 1. A square that hard could have chosen loses 0. */
export function shotsLost(board: Board, squares: readonly Square[]): number[] {
	const evidence = new Evidence(board);
	const fired = squares.map(square => indexOf(square, board.rules.config));
	const picker = new CostingPicker(evidence, fired);
	pickHardShots(evidence, picker, fired.length);
	return picker.costs;
}
