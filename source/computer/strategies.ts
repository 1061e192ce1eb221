// How each level shoots and hides. A level that is missing from the table does not compile.
import type {Random} from '../common/random.js';
import {unwrap} from '../common/result.js';
import {squareAt, type Square} from '../common/square.js';
import type {Board} from '../engine/board.js';
import {Fleet} from '../engine/fleet.js';
import {Geometry} from '../engine/geometry.js';
import {completeAtRandom} from '../engine/random-layout.js';
import type {Rules} from '../engine/rules.js';
import {biasFleet} from './hiding/bias-fleet.js';
import {easyScores, mediumScores} from './shooting/easy-medium.js';
import {Evidence} from './shooting/evidence.js';
import {hideFromEnemy} from './expert/hide.js';
import {pickExpertShots} from './expert/shoot.js';
import {pickHardShots} from './shooting/hard.js';
import type {Level} from './level.js';
import {memoryFor, noMemory, type Memory} from './expert/memory.js';
import {PlacementModel} from './expert/placement-model.js';
import {ShotPicker} from './shooting/shot-picker.js';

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

/**
 * Gives `count` different open squares of the enemy's board, all chosen before any is answered. The
 * same board and random source give the same shots.
 */
type Shooter = (board: Board, count: number, random: Random) => Square[];

/** A level's shooter for one config. Only a level that learns uses the memory. */
export function shooterFor(level: Level, memory: Memory): Shooter {
	let geometry: Geometry | undefined;
	let model: PlacementModel | undefined;
	return (board, count, random) => {
		const evidence = new Evidence(board, (geometry ??= new Geometry(board.rules.config)));
		const picker = new ShotPicker(evidence, random);
		strategies[level].shoot({
			board,
			evidence,
			picker,
			count: Math.min(count, board.openCount),
			model: () => (model ??= new PlacementModel(memoryFor(memory, board.rules.config))),
		});
		return picker.cells.map(cell => squareAt(cell, evidence.geometry));
	};
}

/** One turn's shots of a level that remembers nothing. */
export function chooseShots(level: Level, board: Board, count: number, random: Random): Square[] {
	return shooterFor(level, noMemory)(board, count, random);
}

/** A complete fleet, with every legal layout equally likely. */
export function uniformFleet(rules: Rules, random: Random): Fleet {
	return unwrap(completeAtRandom(Fleet.empty(rules), random));
}

/** A complete fleet, for any rules that are playable. Only a level that learns uses the memory. */
export function hideFleet(
	level: Level,
	rules: Rules,
	random: Random,
	memory: Memory = noMemory,
): Fleet {
	return strategies[level].hide(uniformFleet(rules, random), random, memory);
}
