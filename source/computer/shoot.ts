// How each level chooses its shots.
import type {Random} from '../common/random.js';
import {squareAt, type Square} from '../common/square.js';
import type {Board} from '../engine/board.js';
import {easyScores, mediumScores} from './easy-medium.js';
import {Evidence} from './evidence.js';
import {pickHardShots} from './hard.js';
import type {Level} from './level.js';
import {ShotPicker} from './shot-picker.js';

/**
 * `count` different open squares of the enemy's waters, all chosen before any is answered.
 * Nothing is kept between calls, so the same board and random source give the same shots.
 */
export function chooseShots(level: Level, board: Board, count: number, random: Random): Square[] {
	const evidence = new Evidence(board);
	const picker = new ShotPicker(evidence, random);
	const due = Math.min(count, board.openCount);
	if (level === 'hard') pickHardShots(evidence, picker, due);
	else picker.take(level === 'easy' ? easyScores(evidence) : mediumScores(evidence, board), due);
	return picker.cells.map(cell => squareAt(cell, evidence.grid));
}
