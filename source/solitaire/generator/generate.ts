// Makes a puzzle with one solution and few givens, by the same deductions that explain it.
import type {Random} from '../../common/random.js';
import {fail, ok, type Result} from '../../common/result.js';
import type {Size} from '../../common/square.js';
import {GivenChooser, needsSupposition} from './choose-givens.js';
import {Effort} from '../deductions/effort.js';
import {rate} from '../explain/explain.js';
import {Puzzle} from '../puzzle.js';
import {randomLayout} from './random-layout.js';
import {ratingBands, type Difficulty} from '../explain/rating.js';
import type {Grade} from '../step.js';

/** The kind of puzzle that is wanted. */
export type GenerateOptions = {
	readonly size: Size;
	readonly fleet: readonly number[];
	readonly grade: Grade;
};

/** A new puzzle, with the grade and the rating that `explain` gives it. */
export type GeneratedPuzzle = Difficulty & {readonly puzzle: Puzzle};

/** Called with the number of layouts tried so far, often the same one. The total is not known. */
export type OnProgress = (layoutsTried: number) => void;

/** Layouts, and units of work, after which the search gives up. */
const mostLayouts = 1000;
export const mostEffort = 150_000_000;
/** Up to so many puzzles are compared for the fewest givens, while that takes little work. */
const mostCandidates = 6;
const comparisonEffort = 200_000;

/** Why the fleet cannot be hidden in the grid, where simple arithmetic shows it. */
function whyFleetCannotFit({rows, columns, fleet}: Puzzle): string | undefined {
	const [longest] = fleet;
	if (longest > Math.max(rows, columns)) {
		return `A ship of length ${longest} does not fit in a ${rows}x${columns} grid.`;
	}
	// With half of the water round it, a ship takes 2 x (length + 1) squares of a grid one larger.
	const area = fleet.reduce((sum, length) => sum + 2 * (length + 1), 0);
	if (area <= (rows + 1) * (columns + 1)) return undefined;
	return `The fleet does not fit in a ${rows}x${columns} grid, since ships may not touch.`;
}

/** The puzzle with its rating, if the explanation finishes it within the grade and its band. */
export function rateWithin(puzzle: Puzzle, wanted: Grade): GeneratedPuzzle | undefined {
	const difficulty = rate(puzzle);
	const isWithin = difficulty?.grade === wanted && difficulty.rating <= ratingBands[wanted].most;
	return isWithin ? {puzzle, ...difficulty} : undefined;
}

/** Generate and test: makes puzzles on random layouts of a blank one, until one has the grade. */
function search(
	blank: Puzzle,
	grade: Grade,
	random: Random,
	onProgress?: OnProgress,
): Result<GeneratedPuzzle, string> {
	const grid = `${blank.rows}x${blank.columns} grid`;
	const effort = new Effort(mostEffort);
	// Few layouts give a puzzle that needs a supposition, so the first is taken.
	const isSupposing = needsSupposition(grade);
	const candidates: Puzzle[] = [];
	for (let tries = 1; tries <= mostLayouts && !effort.isSpent; tries++) {
		const layout = randomLayout(blank, effort, random);
		if (!layout && tries === 1) {
			return fail(
				`No way was found to fit the fleet in a ${grid}. Try fewer ships, or a larger grid.`,
			);
		}
		const chooser =
			layout && new GivenChooser(blank, layout, effort, random, () => onProgress?.(tries));
		const candidate = chooser?.choose(grade);
		if (candidate) candidates.push(candidate);
		const isTimeToChoose =
			isSupposing ||
			candidates.length >= mostCandidates ||
			effort.spent >= comparisonEffort ||
			tries === mostLayouts;
		if (!isTimeToChoose) continue;
		const best = candidates.splice(0).sort((one, other) => one.givens.length - other.givens.length);
		for (const puzzle of best) {
			const rated = rateWithin(puzzle, grade);
			if (rated) return ok(rated);
		}
	}
	return fail(
		`No ${grade} puzzle was found for this fleet in a ${grid}. Try another grade, size or fleet.`,
	);
}

/** A puzzle of exactly the grade that was asked for, or a sentence on why there is none. */
export function generatePuzzle(
	{size, fleet, grade}: GenerateOptions,
	random: Random,
	onProgress?: OnProgress,
): Result<GeneratedPuzzle, string> {
	const blank = Puzzle.create({
		rowCounts: Array.from({length: size.rows}, () => undefined),
		columnCounts: Array.from({length: size.columns}, () => undefined),
		fleet,
		givens: [],
	});
	if (!blank.ok) return fail(`No puzzle can be made: ${blank.fault}.`);
	const fault = whyFleetCannotFit(blank.value);
	return fault === undefined ? search(blank.value, grade, random, onProgress) : fail(fault);
}
