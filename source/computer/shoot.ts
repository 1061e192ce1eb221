// Chooses a level's shots.
import type {Random} from '../common/random.js';
import {squareAt, type Square} from '../common/square.js';
import type {Board} from '../engine/board.js';
import {Geometry} from '../engine/geometry.js';
import {Evidence} from './shooting/evidence.js';
import type {Level} from './level.js';
import {memoryFor, noMemory, type Memory} from './expert/memory.js';
import {PlacementModel} from './expert/placement-model.js';
import {ShotPicker} from './shooting/shot-picker.js';
import {strategies} from './strategies.js';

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
