// Resumes a saved network game, as host or guest.
import {fail, ok, type Result} from '../../common/result.js';
import {opponentOf} from '../../engine/player.js';
import {isClosed} from '../../network/record.js';
import {playerOf, type StoredGame} from './game.js';
import {GuestSession} from './guest.js';
import {HostSession} from './host.js';
import type {Session, SessionOptions} from './session.js';

/** Whether a save's match record and network record agree. */
function isConsistent({record: {seats, game}, network}: StoredGame): boolean {
	const me = playerOf(network);
	const peer = opponentOf(me);
	const {ready, fleets} = game.view(me);
	return (
		seats[me].kind === 'person' &&
		seats[peer].kind === 'remote' &&
		ready[me] === (fleets[me] !== undefined) &&
		ready[peer] === (network.commitment !== undefined) &&
		(network.verdict !== undefined) === (fleets[peer] !== undefined) &&
		(network.token !== undefined || (network.role === 'host' && game.events().length === 0))
	);
}

/** The session that rejoins the game, or a sentence on why it cannot be rejoined. */
export function resumeSession(
	stored: StoredGame,
	options: SessionOptions,
): Result<Session, string> {
	if (isClosed(stored.network))
		return fail('That network game has ended, so it cannot be rejoined.');
	if (!isConsistent(stored))
		return fail('The save is damaged: its game and its connection disagree.');
	return ok(
		stored.network.role === 'host'
			? new HostSession(stored, options)
			: new GuestSession(stored, options),
	);
}
