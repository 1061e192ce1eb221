// How each level shoots and hides. A level that is missing from the table does not compile.
import type {Random} from '../common/random.js';
import type {Board} from '../engine/board.js';
import type {Fleet} from '../engine/fleet.js';
import {biasFleet} from './hiding/bias-fleet.js';
import {easyScores, mediumScores} from './shooting/easy-medium.js';
import type {Evidence} from './shooting/evidence.js';
import {hideFromEnemy} from './expert/hide.js';
import {pickExpertShots} from './expert/shoot.js';
import {pickHardShots} from './shooting/hard.js';
import type {Level} from './level.js';
import type {Memory} from './expert/memory.js';
import type {PlacementModel} from './expert/placement-model.js';
import type {ShotPicker} from './shooting/shot-picker.js';

/** What a level is given for one turn. None of it shows the enemy's fleet. */
type Turn = {
	readonly board: Board;
	readonly evidence: Evidence;
	readonly picker: ShotPicker;
	readonly count: number;
	/** The model of this enemy, which is made when it is first asked for. */
	readonly model: () => PlacementModel;
};

type Strategy = {
	/** Whether it uses a memory of earlier games. */
	readonly learns: boolean;
	/** Picks the turn's `count` shots with its picker. */
	readonly shoot: (turn: Turn) => void;
	/** Turns a uniform fleet into the level's own. */
	readonly hide: (uniform: Fleet, random: Random, memory: Memory) => Fleet;
};

export const strategies: Readonly<Record<Level, Strategy>> = {
	easy: {
		learns: false,
		shoot: ({evidence, picker, count}) => picker.take(easyScores(evidence), count),
		// Towards the middle, where shooters look first.
		hide: (uniform, random) => biasFleet(uniform, coverage => coverage * coverage, random),
	},
	medium: {
		learns: false,
		shoot: ({board, evidence, picker, count}) => picker.take(mediumScores(evidence, board), count),
		hide: uniform => uniform,
	},
	hard: {
		learns: false,
		shoot: ({evidence, picker, count}) => pickHardShots(evidence, picker, count),
		// Towards the squares that shooters try last. A stronger lean would be a habit to learn.
		hide: (uniform, random) => biasFleet(uniform, coverage => 1 / (coverage * coverage), random),
	},
	expert: {
		learns: true,
		shoot: ({board, evidence, picker, count, model}) =>
			pickExpertShots(evidence, board, model(), picker, count),
		hide: hideFromEnemy,
	},
};
