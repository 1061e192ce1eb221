// Chooses a level's shots.
import type {Random} from '../common/random.js';
import {squareAt, type Square} from '../common/square.js';
import type {Board} from '../engine/board.js';
import {Evidence} from './shooting/evidence.js';
import type {Level} from './level.js';
import {noMemory, type Memory} from './expert/memory.js';
import {ShotPicker} from './shooting/shot-picker.js';
import {strategies} from './strategies.js';

/**
 * `count` different open squares of the enemy's board, all chosen before any is answered. The same
 * board, random source and memory give the same shots. Only a level that learns uses the memory.
 */
export function chooseShots(
	level: Level,
	board: Board,
	count: number,
	random: Random,
	memory: Memory = noMemory,
): Square[] {
	const evidence = new Evidence(board);
	const picker = new ShotPicker(evidence, random);
	strategies[level].shoot({
		board,
		evidence,
		picker,
		count: Math.min(count, board.openCount),
		memory,
	});
	return picker.cells.map(cell => squareAt(cell, evidence.geometry));
}
