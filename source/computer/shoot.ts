// How each level chooses its shots.
import type {Random} from '../common/random.js';
import {squareAt, type Square} from '../common/square.js';
import type {Board} from '../engine/board.js';
import {Aim} from './aim.js';
import {easyScores, mediumScores} from './casual.js';
import {Evidence} from './evidence.js';
import {aimHard} from './hard.js';
import type {Level} from './level.js';

/**
 * `count` different open squares of the enemy's waters, all chosen before any is answered.
 * Nothing is kept between calls, so the same board and random source give the same shots.
 */
export function chooseShots(level: Level, board: Board, count: number, random: Random): Square[] {
	const evidence = new Evidence(board);
	const aim = new Aim(evidence, random);
	const due = Math.min(count, board.openCount);
	if (level === 'hard') aimHard(evidence, aim, due);
	else aim.take(level === 'easy' ? easyScores(evidence) : mediumScores(evidence, board), due);
	return aim.cells.map(cell => squareAt(cell, evidence.grid));
}
