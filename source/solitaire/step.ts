// The parts of an explanation, as plain data.
import type {Square} from '../common/square.js';
import type {SquareState} from './puzzle.js';

export const grades = ['easy', 'medium', 'hard', 'expert'] as const;
export type Grade = (typeof grades)[number];

export type TechniqueLevel = 1 | 2 | 3 | 4 | 5 | 6;

/** A square with its new state. */
export type Mark = {readonly square: Square; readonly state: 'water' | 'ship'};

/** One deduction. */
export type Step = {
	readonly rule: string;
	readonly level: TechniqueLevel;
	/** 0 for a direct deduction, 1 for one supposition, and more when suppositions nest. */
	readonly depth: number;
	/** A sentence that says where to look, and no more. */
	readonly look: string;
	/** The reason, and what follows from it. */
	readonly text: string;
	/** The squares that the reason rests on. */
	readonly basis: readonly Square[];
	/** The squares that it decides, all unknown before. */
	readonly marks: readonly Mark[];
	/** Empty for a direct deduction. */
	readonly cases: readonly Case[];
};

/** One supposition, and where it leads. */
export type Case = {
	readonly suppose: string;
	/** The squares that are supposed. */
	readonly marks: readonly Mark[];
	readonly steps: readonly Step[];
	/** The contradiction, if it ends in one. */
	readonly conflict?: string;
};

/** The verification's report on a position that has no solution. */
export type Contradiction = {
	readonly rule: string;
	readonly text: string;
	/** The change that was refused. A fault of a whole line or of the fleet has none. */
	readonly change?: {readonly square: Square; readonly from: SquareState; readonly to: SquareState};
};
