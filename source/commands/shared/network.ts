// What `host`, `join` and `resume` share when they play a network game in line mode.
import type {Session, SessionOptions} from '../../match/remote/session.js';
import type {Dialogue} from '../../plain/dialogue.js';
import {playSession} from '../../plain/network.js';
import {exitOnSignals} from '../../signals.js';
import {gameSaver} from '../../storage/saves/saved-game.js';
import type {Saves} from '../../storage/saves/saves.js';
import {exitStatus, Failure} from './failure.js';
import {warnOfSaves} from './line-mode.js';

/** Line mode's session options. Each game gets its own save, with a warning if it cannot be written. */
export function savingIn(saves: Saves, dialogue: Dialogue): SessionOptions {
	warnOfSaves(saves, dialogue);
	return {newSaver: () => gameSaver(saves.create('game')), isLineMode: true};
}

/** Plays to the end of the session. If the program is interrupted, the peer is told to wait. */
export async function playOverNetwork(dialogue: Dialogue, session: Session): Promise<void> {
	exitOnSignals(async () => session.close());
	const played = await playSession(dialogue, session);
	if (!played.ok) throw new Failure(played.fault, exitStatus.unfinished);
}
