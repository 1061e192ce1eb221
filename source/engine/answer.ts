// Answering shots: the one job during play that needs a fleet, and it needs only one.
import {isSameSquare, type Square} from '../common/square.js';
import type {Answer, Board} from './board.js';
import type {Fleet} from './fleet.js';
import {squaresOf} from './placement.js';

/** The true answers to one turn's shots at `board`, the waters that hold `fleet`. */
export function answerShots(fleet: Fleet, board: Board, squares: readonly Square[]): Answer[] {
	return squares.map((square, index): Answer => {
		const placement = fleet.at(square);
		if (!placement) return {result: 'miss'};
		const {mark} = placement.ship;
		const fired = squares.slice(0, index + 1);
		const sinks = squaresOf(placement).every(
			part => board.shotAt(part) ?? fired.some(other => isSameSquare(other, part)),
		);
		if (sinks) return {result: 'sunk', mark};
		return fleet.rules.announce === 'hits' ? {result: 'hit', mark} : {result: 'hit'};
	});
}

/** Whether both say the same. */
export function isSameAnswer(one: Answer, other: Answer): boolean {
	return one.result === other.result && one.mark === other.mark;
}
