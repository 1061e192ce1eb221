// The hypotheses about how an enemy places ships. Each gives the chance of every position in the next game.
import type {Box, Candidate} from '../../engine/geometry.js';
import type {CandidateTable, Values} from './candidate-table.js';
import {cellsCovered} from './past-games.js';

/** What the habits predict from. Each `Values` is a distribution over every size's positions. */
export type HabitInput = {
	readonly table: CandidateTable;
	/** The enemy's fleets, newest first. */
	readonly fleets: readonly (readonly Candidate[])[];
	readonly uniform: Values;
	readonly people: Values;
	/** For each position, how many of its ends are on the border. */
	readonly borderEnds: Values;
	/** Where a ship goes when the habit does not decide it: a mix of `uniform` and `people`. */
	readonly fresh: Values;
	readonly regression: Values;
};

type Habit = {
	/** Its probability before any game. */
	readonly prior: number;
	readonly predict: (input: HabitInput) => Values;
};

/** The weight of a position that breaks a habit, where one that keeps it has 1. */
const exceptionWeight = 0.01;

/** The fresh distribution, restricted to the positions that pass a test. */
function restrict(
	{table, fresh}: HabitInput,
	passes: (candidate: Candidate, size: number, entry: number) => boolean,
): Values {
	return table.normalise(
		table.map(
			(candidate, size, entry) =>
				fresh[entry] * (passes(candidate, size, entry) ? 1 : exceptionWeight),
		),
	);
}

/**
 * The distribution when a ship takes a position from one of these fleets with the chance `share`,
 * and otherwise a fresh one.
 */
function reuse({table, fresh}: HabitInput, fleets: HabitInput['fleets'], share: number): Values {
	if (fleets.length === 0) return fresh;
	const chances = fresh.slice();
	for (let entry = 0; entry < chances.length; entry++) chances[entry] *= 1 - share;
	for (const [index, size] of table.sizes.entries()) {
		const section = table.sectionOf(size);
		if (!section) continue;
		for (const ships of fleets)
			chances[section.entries[ships[index]]] += share / (fleets.length * section.ships);
	}
	return chances;
}

/** Reuse of any past position, by a Dirichlet process: fresh ones count as `concentration` games. */
function favourites(input: HabitInput, concentration: number): Values {
	const {fleets} = input;
	return reuse(input, fleets, fleets.length / (fleets.length + concentration));
}

/** The distribution when ships keep off the squares of the last fleet. */
function avoidLast(input: HabitInput): Values {
	const {geometry, sizes} = input.table;
	const covered = cellsCovered(geometry, input.fleets.at(0) ?? [], sizes);
	return restrict(input, (candidate, size) => geometry.countUnder(covered, candidate, size) === 0);
}

/** The distribution when ships keep within the smallest rectangle round the last few fleets. */
function sameRegion(input: HabitInput): Values {
	const {geometry, sizes} = input.table;
	const boxes = input.fleets
		.slice(0, 6)
		.flatMap(ships => ships.map((ship, index) => geometry.boxOf(ship, sizes[index], 0)));
	const region: Box = {
		top: Math.min(...boxes.map(box => box.top)),
		bottom: Math.max(...boxes.map(box => box.bottom)),
		left: Math.min(...boxes.map(box => box.left)),
		right: Math.max(...boxes.map(box => box.right)),
	};
	return restrict(input, (candidate, size) => {
		const {top, bottom, left, right} = geometry.boxOf(candidate, size, 0);
		return (
			top >= region.top && bottom <= region.bottom && left >= region.left && right <= region.right
		);
	});
}

export const habits: readonly Habit[] = [
	{prior: 0.12, predict: ({uniform}) => uniform},
	{prior: 0.5, predict: ({people}) => people},
	{prior: 0.1, predict: ({regression}) => regression},
	// Every ship reaches the border, lies along it, or keeps off it.
	{prior: 0.005, predict: input => restrict(input, (_, __, entry) => input.borderEnds[entry] > 0)},
	{
		prior: 0.005,
		predict: input => restrict(input, (_, __, entry) => input.borderEnds[entry] === 2),
	},
	{
		prior: 0.005,
		predict: input => restrict(input, (_, __, entry) => input.borderEnds[entry] === 0),
	},
	// The last fleet again, exactly or with some ships moved, and the one before it.
	{prior: 0.05, predict: input => reuse(input, input.fleets.slice(0, 1), 0.99)},
	{prior: 0.05, predict: input => reuse(input, input.fleets.slice(0, 1), 0.6)},
	{prior: 0.01, predict: input => reuse(input, input.fleets.slice(1, 2), 0.95)},
	{prior: 0.03, predict: input => favourites(input, 1)},
	{prior: 0.03, predict: input => favourites(input, 10)},
	{prior: 0.03, predict: input => favourites(input, 100)},
	{prior: 0.04, predict: avoidLast},
	{prior: 0.025, predict: sameRegion},
];
