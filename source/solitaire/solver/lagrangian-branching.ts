// Branching and pruning by Lagrangian relaxation, for puzzles that the longest-first search cannot finish.
import {lowestBit} from './bits.js';
import type {Decision, Branching} from './branching.js';
import {Multipliers, stride} from './multipliers.js';
import type {SolverState} from './solver-state.js';

/** Rounds of multiplier updates: when starting from the parent node's values, and at the start of a dive. */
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
 * Distributes each type's ships over its candidates by a softmax of their scores, and updates the
 * multipliers until that fractional layout nearly meets the constraints. The weights then estimate
 * each candidate's probability. The Lagrangian bound is valid for any multipliers: if the ships
 * score less than the constraints demand even at their best candidates, there is no solution.
 */
export class LagrangianBranching implements Branching {
	work = 0;
	readonly #state: SolverState;
	readonly #multipliers: Multipliers;
	/** By depth: the multipliers with which to start there. */
	readonly #saved: Float64Array[] = [];
	/** Each candidate as `line * stride + start`. Those of a type begin at `#firsts[type]`. */
	readonly #candidates: Int32Array;
	readonly #firsts: Int32Array;
	/** By candidate: its reduced cost (its score below the best of its type), and its softmax weight. */
	readonly #losses: Float64Array;
	readonly #weights: Float64Array;
	readonly #starting: Float64Array;
	readonly #stopping: Float64Array;

	constructor(state: SolverState) {
		const squares = state.lineCount * stride;
		this.#state = state;
		this.#multipliers = new Multipliers(state);
		this.#candidates = new Int32Array(squares * state.lengths.length);
		this.#firsts = new Int32Array(state.lengths.length + 1);
		this.#losses = new Float64Array(this.#candidates.length);
		this.#weights = new Float64Array(this.#candidates.length);
		this.#starting = new Float64Array(squares);
		this.#stopping = new Float64Array(squares);
	}

	/** Also removes the candidates whose reduced cost exceeds the bound's gap (reduced-cost fixing). */
	decide(depth: number): Decision | undefined {
		const multipliers = this.#multipliers;
		const earlier = this.#saved.at(depth);
		multipliers.resume(earlier ?? multipliers.values.fill(0));
		this.#listCandidates();
		let gap = this.#weigh();
		for (let round = earlier ? warmRounds : coldRounds; round > 1 && gap >= 0; round--) {
			multipliers.adjust(this.#starting, this.#stopping);
			gap = this.#weigh();
		}
		if (gap < 0) return undefined;
		for (const level of [depth, depth + 1]) {
			(this.#saved[level] ??= new Float64Array(multipliers.values.length)).set(multipliers.values);
		}
		return this.#choose(gap);
	}

	/** The next dive starts from multipliers of zero. */
	reset(): void {
		this.#saved.length = 0;
	}

	/** Lists the state's candidates, grouped by type. */
	#listCandidates(): void {
		const {lengths, starts, lineCount} = this.#state;
		let count = 0;
		for (let type = 0; type < lengths.length; type++) {
			for (let line = 1; line < lineCount - 1; line++) {
				for (let rest = starts[type * lineCount + line]; rest !== 0; rest &= rest - 1) {
					this.#candidates[count++] = line * stride + lowestBit(rest);
				}
			}
			this.#firsts[type + 1] = count;
		}
	}

	/** Computes every weight, and returns the gap: the best total score minus the demanded one. */
	#weigh(): number {
		const {shipsLeft, puzzle} = this.#state;
		let gap = tolerance - this.#multipliers.sum();
		this.#starting.fill(0);
		this.#stopping.fill(0);
		for (let type = 0; type < shipsLeft.length; type++) {
			if (shipsLeft[type] > 0) gap += shipsLeft[type] * this.#weighType(type);
		}
		this.work += this.#firsts[shipsLeft.length] + 2 * (puzzle.rows + 2) * (puzzle.columns + 2);
		return gap;
	}

	/** Computes the softmax weights of one type's candidates, and returns their best score. */
	#weighType(type: number): number {
		const {before, upTo} = this.#multipliers;
		const candidates = this.#candidates;
		const losses = this.#losses;
		const weights = this.#weights;
		const length = this.#state.lengths[type];
		const first = this.#firsts[type];
		const end = this.#firsts[type + 1];
		let best = -Infinity;
		for (let index = first; index < end; index++) {
			losses[index] = upTo[candidates[index] + length] - before[candidates[index]];
			if (losses[index] > best) best = losses[index];
		}
		let total = 0;
		for (let index = first; index < end; index++) {
			losses[index] = best - losses[index];
			weights[index] = decay(losses[index]);
			total += weights[index];
		}
		const scale = this.#state.shipsLeft[type] / total;
		for (let index = first; index < end; index++) {
			weights[index] *= scale;
			this.#starting[candidates[index]] += weights[index];
			this.#stopping[candidates[index] + length] += weights[index];
		}
		return best;
	}

	/** Picks the candidate with the highest weight times squared length, since a long ship decides more. */
	#choose(gap: number): Decision | undefined {
		const state = this.#state;
		let decision: Decision | undefined;
		let bestPriority = -1;
		for (const [type, length] of state.lengths.entries()) {
			for (let index = this.#firsts[type]; index < this.#firsts[type + 1]; index++) {
				const line = Math.floor(this.#candidates[index] / stride);
				const start = this.#candidates[index] % stride;
				const priority = this.#weights[index] * length * length;
				if (this.#losses[index] > gap) {
					state.forbid(type, line, 1 << start);
				} else if (priority > bestPriority) {
					bestPriority = priority;
					decision = {candidate: {type, line, start}, chance: this.#weights[index]};
				}
			}
		}
		return decision;
	}
}
