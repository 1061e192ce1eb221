// Runs a command's conversation in line mode.
import {Dialogue, InputEnded} from '../../plain/dialogue.js';
import type {Saves} from '../../storage/saves/saves.js';
import {exitStatus, Failure, type ExitStatus} from './failure.js';

/** Says so whenever a save or a result cannot be written. */
export function warnOfSaves(saves: Saves, dialogue: Dialogue): void {
	saves.subscribe(() => {
		if (saves.state !== undefined) dialogue.remark(saves.state);
	});
}

/** Calls `talk` with a dialogue, and turns an early end of input into a `Failure`. */
export async function inLineMode(talk: (dialogue: Dialogue) => Promise<void>): Promise<ExitStatus> {
	const dialogue = new Dialogue();
	try {
		await talk(dialogue);
		return exitStatus.done;
	} catch (error) {
		throw error instanceof InputEnded ? new Failure(error.message, exitStatus.unfinished) : error;
	} finally {
		dialogue.close();
	}
}
