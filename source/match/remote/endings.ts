// The status that follows each way in which a link or a game ends early.
import type {LinkFault} from '../../network/link.js';
import type {ByeReason} from './connection.js';
import type {RemoteGame} from './game.js';
import type {Status} from './state.js';

/** The status when the peer broke the rules. `reason` is a sentence on how. */
export function breachStatus({peerName}: RemoteGame, reason: string): Status {
	return {kind: 'failed', sentence: `${peerName} broke the rules. ${reason}`};
}

/** The status when the peer has more of our moves than our save does. */
export function oldSaveStatus({peerName}: RemoteGame): Status {
	const sentence = `${peerName} has moves of yours that this save lacks. Resume a newer save, or start a new game.`;
	return {kind: 'failed', sentence};
}

/** The status after the peer's `bye`. Only a pause leaves something to wait for. */
export function statusAfterBye({peerName}: RemoteGame, reason: ByeReason): Status {
	switch (reason) {
		case 'paused': {
			const sentence = `${peerName} has quit for now. Waiting for them to resume the game.`;
			return {kind: 'lost', sentence};
		}
		case 'breach': {
			const sentence = `${peerName}'s program says that yours broke the rules, and has ended the game.`;
			return {kind: 'failed', sentence};
		}
		case 'left':
			return {kind: 'left', sentence: `${peerName} has left the game.`};
	}
}

/** The status after a failed read. TLS authenticates the peer, so a bad message is a breach. */
export function statusAfterFault(game: RemoteGame, fault: LinkFault): Status {
	if (fault.kind === 'closed' || fault.kind === 'silent') {
		return {kind: 'lost', sentence: `The connection to ${game.peerName} is lost. Reconnecting...`};
	}
	const cause = fault.kind === 'malformed' ? fault.cause : 'of another version';
	return breachStatus(game, `A bad message came (${cause}).`);
}
