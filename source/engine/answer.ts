// Answers shots. During play nothing else needs a fleet, and this needs only the target's.
import {isAmong, type Square} from '../common/square.js';
import type {Answer, Board} from './board.js';
import type {Fleet} from './fleet.js';
import {squaresOf} from './placement.js';

/** The true answers to one turn's shots at `fleet`, given the earlier shots on its `board`. */
export function answerShots(fleet: Fleet, board: Board, squares: readonly Square[]): Answer[] {
	return squares.map((square, index): Answer => {
		const placement = fleet.at(square);
		if (!placement) return {result: 'miss'};
		const {mark} = placement.ship;
		const fired = squares.slice(0, index + 1);
		const sinks = squaresOf(placement).every(part => board.shotAt(part) ?? isAmong(part, fired));
		if (sinks) return {result: 'sunk', mark};
		return fleet.rules.announce === 'hits' ? {result: 'hit', mark} : {result: 'hit'};
	});
}

/** Whether two answers are equal. */
export function isSameAnswer(one: Answer, other: Answer): boolean {
	return one.result === other.result && one.mark === other.mark;
}
