// What every direct deduction, of levels 1 to 4, has in common.
import type {Cell} from '../grid.js';
import type {Rule} from '../techniques.js';
import type {Analysis} from './analysis.js';
import type {Change} from './change.js';

/** Where a deduction looks: a line, a cell or a ship's length, as it chooses. */
export type Spot = number;

/**
 * The changes that must be made, or that no solution is left. A change may contradict the
 * position, which is then reported as a clash, but none repeats what is known.
 */
export type Inference = readonly Change[] | 'impossible';

export const nothing: readonly Change[] = [];

/** Whether nothing follows. */
export function isEmpty(inference: Inference): boolean {
	return inference !== 'impossible' && inference.length === 0;
}

/** An inference in words. */
export type Wording = {
	/** What to look at: `row 4`. */
	readonly subject: string;
	/** Why, in lower case and with no full stop. It is all there is to say of an impossibility. */
	readonly because: string;
	/** Opens a new sentence for what follows, in place of `so`: `Wherever it lies`. */
	readonly lead?: string;
	/** What follows, where that reads better than a list of the squares. */
	readonly so?: string;
	/** The squares that the reason rests on. */
	readonly basis: readonly Cell[];
};

/** One way to reason. It is sound on any position, whatever easier steps were left out. */
export type Deduction = {
	readonly rule: Rule;
	readonly level: 1 | 2 | 3 | 4;
	/** How much of a burden one such step is to a reader, where that is more than its level says. */
	readonly weight?: number;
	/** Every spot where something may follow. */
	spots(analysis: Analysis): readonly Spot[];
	/** What follows at one spot. */
	infer(analysis: Analysis, spot: Spot): Inference;
	/** How many alternatives a person must compare at a spot. The spot with the fewest is shown. */
	alternatives?(analysis: Analysis, spot: Spot): number;
	/** Puts into words an inference that is about to be kept. */
	describe(analysis: Analysis, spot: Spot, inference: Inference): Wording;
};
