// A guide that weighs every berth by prices, for the boards that plain search cannot finish.
import {lowestBit} from './bits.js';
import type {Advice, Guide} from './guide.js';
import {Prices, stride} from './prices.js';
import type {SolverState} from './solver-state.js';

/** Rounds of weighing for a chart that follows on from the last, and for the first of a dive. */
const warmRounds = 20;
const coldRounds = 100;
/** Far above any rounding error, so that the bound never cuts off a solution. */
const tolerance = 1e-6;

/** Close to `Math.exp(-loss)`, but quicker, and the same to the last bit on every machine. */
function decay(loss: number): number {
	const sixteenth = 1 / (1 + loss * (1 / 16 + loss / 512));
	const eighth = sixteenth * sixteenth;
	const quarter = eighth * eighth;
	const half = quarter * quarter;
	return half * half;
}

/**
 * Spreads each kind's ships over its berths, favouring high scores, and moves the prices until the
 * spread meets the rules. The weights then say which berth is likely. And whatever the prices are,
 * ships that score less than the rules demand even in their best berths prove a dead end.
 */
export class PricedGuide implements Guide {
	work = 0;
	readonly #chart: SolverState;
	readonly #prices: Prices;
	/** By depth: the prices with which to start there. */
	readonly #saved: Float64Array[] = [];
	/** Each berth as `line * stride + start`. Those of a kind run from `#firsts[kind]`. */
	readonly #berths: Int32Array;
	readonly #firsts: Int32Array;
	/** By berth: how far its score lies below the best of its kind, and its share of a ship. */
	readonly #losses: Float64Array;
	readonly #weights: Float64Array;
	readonly #starting: Float64Array;
	readonly #stopping: Float64Array;

	constructor(chart: SolverState) {
		const squares = chart.lineCount * stride;
		this.#chart = chart;
		this.#prices = new Prices(chart);
		this.#berths = new Int32Array(squares * chart.lengths.length);
		this.#firsts = new Int32Array(chart.lengths.length + 1);
		this.#losses = new Float64Array(this.#berths.length);
		this.#weights = new Float64Array(this.#berths.length);
		this.#starting = new Float64Array(squares);
		this.#stopping = new Float64Array(squares);
	}

	/** Also strikes out the berths that would lose more than the ships can spare. */
	advise(depth: number): Advice | undefined {
		const prices = this.#prices;
		const earlier = this.#saved.at(depth);
		prices.resume(earlier ?? prices.values.fill(0));
		this.#listBerths();
		let spare = this.#weigh();
		for (let round = earlier ? warmRounds : coldRounds; round > 1 && spare >= 0; round--) {
			prices.adjust(this.#starting, this.#stopping);
			spare = this.#weigh();
		}
		if (spare < 0) return undefined;
		for (const level of [depth, depth + 1]) {
			(this.#saved[level] ??= new Float64Array(prices.values.length)).set(prices.values);
		}
		return this.#choose(spare);
	}

	/** The next dive starts from prices of zero. */
	reset(): void {
		this.#saved.length = 0;
	}

	/** Reads the berths off the chart. */
	#listBerths(): void {
		const {lengths, starts, lineCount} = this.#chart;
		let count = 0;
		for (let kind = 0; kind < lengths.length; kind++) {
			for (let line = 1; line < lineCount - 1; line++) {
				for (let rest = starts[kind * lineCount + line]; rest !== 0; rest &= rest - 1) {
					this.#berths[count++] = line * stride + lowestBit(rest);
				}
			}
			this.#firsts[kind + 1] = count;
		}
	}

	/** Weighs every berth, and gives how much the best scores exceed the demand. */
	#weigh(): number {
		const {left, puzzle} = this.#chart;
		let spare = tolerance - this.#prices.sum();
		this.#starting.fill(0);
		this.#stopping.fill(0);
		for (let kind = 0; kind < left.length; kind++) {
			if (left[kind] > 0) spare += left[kind] * this.#weighKind(kind);
		}
		this.work += this.#firsts[left.length] + 2 * (puzzle.rows + 2) * (puzzle.columns + 2);
		return spare;
	}

	/** Shares out the ships of one kind, and gives the best score. */
	#weighKind(kind: number): number {
		const {before, upTo} = this.#prices;
		const berths = this.#berths;
		const losses = this.#losses;
		const weights = this.#weights;
		const length = this.#chart.lengths[kind];
		const first = this.#firsts[kind];
		const end = this.#firsts[kind + 1];
		let best = -Infinity;
		for (let index = first; index < end; index++) {
			losses[index] = upTo[berths[index] + length] - before[berths[index]];
			if (losses[index] > best) best = losses[index];
		}
		let total = 0;
		for (let index = first; index < end; index++) {
			losses[index] = best - losses[index];
			weights[index] = decay(losses[index]);
			total += weights[index];
		}
		const scale = this.#chart.left[kind] / total;
		for (let index = first; index < end; index++) {
			weights[index] *= scale;
			this.#starting[berths[index]] += weights[index];
			this.#stopping[berths[index] + length] += weights[index];
		}
		return best;
	}

	/** The berth that is both likely and long, since a long ship decides more. */
	#choose(spare: number): Advice | undefined {
		const chart = this.#chart;
		let advice: Advice | undefined;
		let bestMerit = -1;
		for (const [kind, length] of chart.lengths.entries()) {
			for (let index = this.#firsts[kind]; index < this.#firsts[kind + 1]; index++) {
				const line = Math.floor(this.#berths[index] / stride);
				const start = this.#berths[index] % stride;
				const merit = this.#weights[index] * length * length;
				if (this.#losses[index] > spare) {
					chart.forbid(kind, line, 1 << start);
				} else if (merit > bestMerit) {
					bestMerit = merit;
					advice = {berth: {kind, line, start}, chance: this.#weights[index]};
				}
			}
		}
		return advice;
	}
}
