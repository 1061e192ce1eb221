// The review's estimate of shots lost, beside what each level truly loses against hard.
import {Random} from '../../source/common/random.js';
import {uniformFleet} from '../../source/computer/strategies.js';
import type {Level} from '../../source/computer/level.js';
import {shotsLost} from '../../source/computer/review/review-cost.js';
import type {Rules} from '../../source/engine/rules.js';
import {bundled, positionsOf, shooterOf} from '../computer/games.js';
import {printMachine, report} from './measure.js';

/** The measure was fitted on seed 1. */
const seed = 2;
const gamesPlayed = 6000;
const gamesReviewed = 600;

/** A level's mean shots against uniform fleets, and the mean of its estimated losses. */
function measure(level: Level, rules: Rules) {
	let shots = 0;
	let lost = 0;
	for (let game = 0; game < gamesPlayed; game++) {
		const random = new Random(seed, game);
		const boards = positionsOf(uniformFleet(rules, random), shooterOf(level, random.seed()));
		const fired = boards[boards.length - 1].shots;
		shots += fired.length;
		if (game >= gamesReviewed) continue;
		for (const [index, {square}] of fired.entries()) lost += shotsLost(boards[index], [square])[0];
	}
	return {shots: shots / gamesPlayed, lost: lost / gamesReviewed};
}

printMachine();
for (const announce of ['hits', 'sunk'] as const) {
	const rules = bundled('classic', {announce});
	const hard = measure('hard', rules);
	report(`hard, --announce ${announce}: estimated`, hard.lost.toFixed(2), '0', hard.lost === 0);
	for (const level of ['medium', 'easy'] as const) {
		const {shots, lost} = measure(level, rules);
		const gap = shots - hard.shots;
		const error = lost / gap - 1;
		report(
			`${level}, --announce ${announce}: estimated, true`,
			`${lost.toFixed(1)}, ${gap.toFixed(1)} (${error > 0 ? '+' : ''}${(100 * error).toFixed(0)}%)`,
			'within 25%',
			Math.abs(error) <= 0.25,
		);
	}
}
