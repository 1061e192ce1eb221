// The parts of an explanation, as plain data.
import type {Square} from '../common/square.js';
import type {SquareState} from './puzzle.js';
import type {Rule, TechniqueLevel} from './techniques.js';

export const grades = ['easy', 'medium', 'hard', 'expert'] as const;
export type Grade = (typeof grades)[number];

/** A square with its new state. */
export type Mark = {readonly square: Square; readonly state: 'water' | 'ship'};

/** One deduction. Only a trial of the places of several ships can have both cases and ways. */
export type Step = {
	readonly rule: Rule;
	/** The level of its technique, or 6 if suppositions nest in it. */
	readonly level: TechniqueLevel;
	/** 0 for a direct deduction, 1 for one supposition, and more when suppositions nest. */
	readonly depth: number;
	/** A sentence that says where to look, and no more. */
	readonly look: string;
	/** The reason, and what follows from it. */
	readonly text: string;
	/** The squares that the reason rests on. */
	readonly basis: readonly Square[];
	/** The squares that it decides, all unknown before. A step that rules out places may have none. */
	readonly marks: readonly Mark[];
	/** The places that it rules out, if any: no ship lies on exactly those squares. */
	readonly ruledOut?: readonly (readonly Square[])[];
	/** Every arrangement that is possible, if the reason is that they all agree. Six at most. */
	readonly ways: readonly Way[];
	/** What is supposed in turn. At depth 0, each case has a conflict and no steps. */
	readonly cases: readonly Case[];
};

/** One arrangement of some ships, or of the ship squares in one or two lines. */
export type Way = {
	/** Where its ship squares are, with a capital and a full stop: `Row 3, columns 1 and 2.` */
	readonly text: string;
	/** All its ship squares, including those that are already known. */
	readonly ships: readonly Square[];
	/** What it would make of unknown squares: its new ship squares, and the water that they force. */
	readonly marks: readonly Mark[];
};

/** One supposition, and where it leads. */
export type Case = {
	readonly suppose: string;
	/** The squares that are supposed. At depth 0, also the squares that this forces at once. */
	readonly marks: readonly Mark[];
	readonly steps: readonly Step[];
	/** The contradiction, if it ends in one. */
	readonly conflict?: string;
	/** The squares where the contradiction shows, such as a line whose count is broken. */
	readonly clash: readonly Square[];
};

/** The report on a position that has no solution. */
export type Contradiction = {
	readonly rule: Rule | 'given';
	readonly text: string;
	/** The change that was refused. A fault of a whole line or of the fleet has none. */
	readonly change?: {readonly square: Square; readonly from: SquareState; readonly to: SquareState};
};

/** The length of a step: one line for each step, way and case in it, at any depth. */
export function lineCount({ways, cases}: Step): number {
	const inner = cases.flatMap(({steps}) => steps.map(lineCount));
	return inner.reduce((sum, lines) => sum + lines, 1 + ways.length + cases.length);
}
