// Runs a command's conversation in line mode.
import {Dialogue, InputEnded} from '../plain/dialogue.js';
import {exitStatus, Failure, type ExitStatus} from './failure.js';

/** Lends `talk` a dialogue, and ends the command properly if the input runs out. */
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
