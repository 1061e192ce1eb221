// Referees a one-sided game, in which a shooter fires at a hider's fleet and nobody fires back.
import {unwrap} from '../common/result.js';
import {answerShots} from '../engine/answer.js';
import {Board} from '../engine/board.js';
import type {Fleet} from '../engine/fleet.js';
import type {Contestant, Forfeit, GameStart} from '../match/contestant.js';

/** A contestant, or a function that gives fleets and is sent no results. */
export type Hider = Contestant | ((start: GameStart) => Fleet);

export type OneSidedGame = {
	/** Missing if the hider forfeited. */
	readonly fleet?: Fleet;
	readonly board: Board;
	readonly forfeit?: Forfeit & {readonly by: 'shooter' | 'hider'};
};

/** Has the shooter fire until the fleet is sunk. It loses no ship, so every salvo is a full one. */
async function shootAt(fleet: Fleet, shooter: Contestant, start: GameStart): Promise<OneSidedGame> {
	const {rules} = start;
	const salvo = rules.turns === 'salvo' ? rules.config.ships.length : 1;
	let board = Board.empty(rules);
	const begun = await shooter.begin(start);
	while (!board.isDefeated) {
		const reply = begun.ok ? await shooter.fire(board, Math.min(salvo, board.openCount)) : begun;
		if (!reply.ok) return {fleet, board, forfeit: {...reply.fault, by: 'shooter'}};
		const answers = answerShots(fleet, board, reply.value);
		const shots = reply.value.map((square, index) => ({square, answer: answers[index]}));
		board = unwrap(board.record(shots));
		shooter.noteResults(shots);
	}
	shooter.finish(true, fleet);
	return {fleet, board};
}

/** Plays one game. The shooter is never asked to place, and the hider never to fire. */
export async function playOneSided(
	shooter: Contestant,
	hider: Hider,
	starts: Readonly<Record<'shooter' | 'hider', GameStart>>,
): Promise<OneSidedGame> {
	if (typeof hider === 'function') return shootAt(hider(starts.hider), shooter, starts.shooter);
	const begun = await hider.begin(starts.hider);
	const fleet = begun.ok ? await hider.place() : begun;
	if (!fleet.ok) {
		return {board: Board.empty(starts.hider.rules), forfeit: {...fleet.fault, by: 'hider'}};
	}
	const game = await shootAt(fleet.value, shooter, starts.shooter);
	hider.noteIncoming(game.board.shots.map(shot => shot.square));
	hider.finish(game.forfeit !== undefined, undefined);
	return game;
}
