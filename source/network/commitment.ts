// A hash commitment to a fleet before the first shot, and its check against the revealed fleet.
import {createHash} from 'node:crypto';
import {fail, ok, unwrap, type Result} from '../common/result.js';
import type {Square} from '../common/square.js';
import {answerShots, isSameAnswer} from '../engine/answer.js';
import {Board, type Answer, type Shot} from '../engine/board.js';
import type {Fleet} from '../engine/fleet.js';
import type {Game} from '../engine/game.js';
import {completeFleetFromJson, type FleetJson} from '../engine/json.js';
import type {Player} from '../engine/player.js';

export type RevealFault =
	| {readonly kind: 'illegal'; readonly reason: string}
	| {readonly kind: 'moved'}
	/** `number` counts the shots at the fleet from 1. */
	| {
			readonly kind: 'false-answer';
			readonly number: number;
			readonly shot: Shot;
			readonly truth: Answer;
	  };

/** The salted SHA-256 of a fleet. It includes the player, so a peer cannot reuse our commitment. */
export function commitmentTo(fleet: Fleet, player: Player, salt: string): string {
	const positions = fleet.placements.map(
		({start, orientation}) => `${start.row},${start.column},${orientation[0]}`,
	);
	return createHash('sha256')
		.update([player + 1, salt, ...positions].join(' '))
		.digest('hex');
}

/** The first answer of `owner` that contradicts the fleet. */
function firstFalseAnswer(game: Game, owner: Player, fleet: Fleet): RevealFault | undefined {
	let board = Board.empty(game.rules);
	let squares: readonly Square[] = [];
	for (const event of game.events()) {
		if (event.kind === 'fired') squares = event.player === owner ? [] : event.squares;
		if (event.kind !== 'answered' || squares.length === 0) continue;
		const truths = answerShots(fleet, board, squares);
		const shots = squares.map((square, index) => ({square, answer: event.answers[index]}));
		const lie = shots.findIndex(({answer}, index) => !isSameAnswer(answer, truths[index]));
		if (lie >= 0) {
			const number = board.shots.length + lie + 1;
			return {kind: 'false-answer', number, shot: shots[lie], truth: truths[lie]};
		}
		board = unwrap(board.record(shots));
	}
	return undefined;
}

/** The revealed fleet, if it is legal, matches the commitment, and agrees with every answer. */
export function verifyReveal(
	game: Game,
	owner: Player,
	commitment: string | undefined,
	revealed: {readonly fleet: FleetJson; readonly salt: string},
): Result<Fleet, RevealFault> {
	const read = completeFleetFromJson(revealed.fleet, game.rules);
	if (!read.ok) return fail({kind: 'illegal', reason: read.fault});
	const fleet = read.value;
	if (commitmentTo(fleet, owner, revealed.salt) !== commitment) return fail({kind: 'moved'});
	const lie = firstFalseAnswer(game, owner, fleet);
	return lie ? fail(lie) : ok(fleet);
}
