// A branching that weighs every candidate by multipliers, for the boards that plain search cannot finish.
import {lowestBit} from './bits.js';
import type {Decision, Branching} from './branching.js';
import {Multipliers, stride} from './multipliers.js';
import type {SolverState} from './solver-state.js';

/** Rounds of weighing for a state that follows on from the last, and for the first of a dive. */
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
 * Spreads each type's ships over its candidates, favouring high scores, and moves the multipliers until the
 * spread meets the rules. The weights then say which candidate is likely. And whatever the multipliers are,
 * ships that score less than the rules demand even in their best candidates prove a dead end.
 */
export class LagrangianBranching implements Branching {
	work = 0;
	readonly #state: SolverState;
	readonly #multipliers: Multipliers;
	/** By depth: the multipliers with which to start there. */
	readonly #saved: Float64Array[] = [];
	/** Each candidate as `line * stride + start`. Those of a type run from `#firsts[type]`. */
	readonly #candidates: Int32Array;
	readonly #firsts: Int32Array;
	/** By candidate: how far its score lies below the best of its type, and its share of a ship. */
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

	/** Also strikes out the candidates that would lose more than the ships can gap. */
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

	/** Reads the candidates off the state. */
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

	/** Weighs every candidate, and gives how much the best scores exceed the demand. */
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

	/** Shares out the ships of one type, and gives the best score. */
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

	/** The candidate that is both likely and long, since a long ship decides more. */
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
