// One-sided games, in which a shooter fires at a fleet and nobody fires back.
import {unwrap} from '../../source/common/result.js';
import type {Square} from '../../source/common/square.js';
import {answerShots} from '../../source/engine/answer.js';
import {Board} from '../../source/engine/board.js';
import type {Fleet} from '../../source/engine/fleet.js';

/** Chooses a turn's squares from public knowledge alone. */
export type Shooter = (board: Board, count: number) => Square[];

/**
 * Plays until the fleet is sunk, and returns its board. The shooter loses no ship, so every salvo
 * is full.
 */
export function sinkFleet(fleet: Fleet, shooter: Shooter): Board {
	const {rules} = fleet;
	const salvo = rules.turns === 'salvo' ? rules.config.ships.length : 1;
	let board = Board.empty(rules);
	while (!board.isDefeated) {
		const squares = shooter(board, Math.min(salvo, board.openCount));
		const answers = answerShots(fleet, board, squares);
		board = unwrap(
			board.record(squares.map((square, index) => ({square, answer: answers[index]}))),
		);
	}
	return board;
}
