// What every direct deduction, of levels 1 to 4, has in common.
import type {Cell} from '../grid.js';
import {techniques, type Rule, type TechniqueLevel} from '../techniques.js';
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

/** A direct step lists at most so many ways, or cases. */
export const mostWays = 6;

/** One of the arrangements that a step rests on. */
export type WayWording = {
	/** Where it puts ships, in lower case and with no full stop. */
	readonly name: string;
	/** All its ship squares, known or not. */
	readonly ships: readonly Cell[];
	/** What it makes of unknown squares. */
	readonly changes: readonly Change[];
};

/** A state of one square, and the contradiction that it causes at once. */
export type CaseWording = {
	readonly guess: Change;
	/** What the guess forces on the way to the contradiction. */
	readonly forced: readonly Change[];
	/** In lower case and with no full stop. */
	readonly conflict: string;
	/** The squares where the contradiction shows. */
	readonly clash: readonly Cell[];
};

/** A reason in full, and then in ever fewer words. */
export type Reasons = readonly [string, ...string[]];

/** Some reasons, each completed in the same way, as part of a wording. */
export function reasoned(
	reasons: Reasons,
	complete: (reason: string) => string = reason => reason,
): Pick<Wording, 'because' | 'shorter'> {
	const [because, ...shorter] = reasons.map(complete);
	return {because, shorter};
}

/** An inference in words. */
export type Wording = {
	/** What to look at: `row 4`. */
	readonly subject: string;
	/** Why, in lower case and with no full stop. It is all there is to say of an impossibility. */
	readonly because: string;
	/** The same reason in ever fewer words, for when the step would be too long. */
	readonly shorter?: readonly string[];
	/** Opens a new sentence for what follows, in place of `so`: `Wherever it lies`. */
	readonly lead?: string;
	/** What follows, where that reads better than a list of the squares. */
	readonly so?: string;
	/** What follows for ship squares alone, where there is more to say than that they are ship. */
	readonly parts?: string | undefined;
	/** The squares that the reason rests on. */
	readonly basis: readonly Cell[];
	readonly ways?: readonly WayWording[];
	readonly cases?: readonly CaseWording[];
};

/** One way to reason. It is sound on any position, whatever easier steps were left out. */
export type Deduction = {
	readonly rule: Rule;
	/** How many more lines one such step is worth than it has, for being hard to check. */
	readonly weight?: number;
	/** Every spot where something may follow. */
	spots(analysis: Analysis): readonly Spot[];
	/** What follows at one spot. */
	infer(analysis: Analysis, spot: Spot): Inference;
	/** How many ways or cases `describe` lists for these changes. It is much quicker to ask this. */
	listLength?(analysis: Analysis, spot: Spot, changes: readonly Change[]): number;
	/** Puts into words an inference that is about to be kept. */
	describe(analysis: Analysis, spot: Spot, inference: Inference): Wording;
};

/** The level of the deduction's technique. */
export function levelOf({rule}: Deduction): TechniqueLevel {
	return techniques[rule].level;
}
