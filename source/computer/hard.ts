// The hard level: fires where following up a hit and hunting are together worth most.
import type {Aim} from './aim.js';
import type {Evidence} from './evidence.js';
import {Habits} from './habits.js';
import {explainHits} from './hit-assignments.js';
import {huntValues, type HiddenShips} from './hunt.js';

/** What a sure hit on a ship that is already found is worth, on the scale of the hunt's values. */
const followUp = 0.7;

/** Below this, a count of hidden ships is only rounding. */
const negligible = 1e-4;

/** The cells of berths that a salvo may weigh in all. */
const salvoEffort = 1_000_000;

/** Once a salvo crosses every berth, this trace of the hunt still keeps it where ships can be. */
const trace = 1e-3;

/** Chooses `count` shots. Each shot of a salvo hunts as if those before it had missed. */
export function aimHard(evidence: Evidence, aim: Aim, count: number): void {
	const {grid, groups} = evidence;
	const habits = new Habits(evidence);
	const {struck, hidden} = explainHits(evidence, habits);
	let quarries: HiddenShips[] = groups
		.map(({size, free}, group) => ({group, size, count: hidden[group], berths: free}))
		.filter(quarry => quarry.count > negligible);
	const work = quarries.reduce((total, {size, berths}) => total + size * berths.length, grid.area);
	const shotsAtOnce = Math.ceil(count / Math.ceil(salvoEffort / work));
	for (;;) {
		const scores = huntValues(grid, quarries, habits);
		for (let cell = 0; cell < grid.area; cell++) {
			const hunting = scores[cell];
			scores[cell] += followUp * struck[cell];
			struck[cell] += hunting * trace;
		}
		aim.take(scores, Math.min(shotsAtOnce, count - aim.cells.length));
		if (aim.cells.length === count) return;
		quarries = quarries.map(quarry => ({
			...quarry,
			berths: quarry.berths.filter(berth => grid.countUnder(aim.chosen, berth, quarry.size) === 0),
		}));
	}
}
