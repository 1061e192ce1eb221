// Picks a turn's shots from a map of scores, best first.
import type {Random} from '../../common/random.js';
import type {Evidence} from './evidence.js';
import type {CellIndex} from '../../engine/geometry.js';

/** Scores that differ by less than this differ only by rounding. */
const tolerance = 1e-12;

/** The cells picked so far in a turn. Whatever the scores, they are open and all different. */
export class ShotPicker {
	readonly cells: CellIndex[] = [];
	/** 1 on the chosen cells. */
	readonly chosen: number[];
	readonly #evidence: Evidence;
	readonly #random: Random;

	constructor(evidence: Evidence, random: Random) {
		this.#evidence = evidence;
		this.#random = random;
		this.chosen = evidence.geometry.counts();
	}

	/** Adds the `count` cells that score most, with ties drawn at random. */
	take(scores: readonly number[], count: number): void {
		for (let shot = 0; shot < count; shot++) {
			const cell = this.#random.pick(this.#bestOf(scores));
			this.cells.push(cell);
			this.chosen[cell] = 1;
		}
	}

	/** The cells that tie for the top score, of those that can still be chosen. */
	#bestOf(scores: readonly number[]): CellIndex[] {
		let best: CellIndex[] = [];
		let top = -Infinity;
		for (let cell = 0; cell < scores.length; cell++) {
			const score = scores[cell];
			if (score < top - tolerance || this.chosen[cell] > 0) continue;
			if (!this.#evidence.isOpen(cell)) continue;
			if (score > top + tolerance) {
				top = score;
				best = [];
			}
			best.push(cell);
		}
		return best;
	}
}
