// Turns a fatal signal into an ordinary exit, so that `exit` listeners run.
import os from 'node:os';
import process from 'node:process';
import {onExit} from 'signal-exit';

/** Ends the process with the status that a shell gives for the signal. */
export function exitOn(signal: NodeJS.Signals): never {
	process.exit(128 + os.constants.signals[signal]);
}

/**
 * Makes a fatal signal exit with 128 plus its number, after `finish` if that is given, until the
 * returned function is called. Meanwhile a signal waits for synchronous work to end.
 */
export function exitOnSignals(finish?: () => Promise<void>): () => void {
	// signal-exit leaves alone a signal that has another listener. This one only means a failed write.
	if (process.listenerCount('SIGXFSZ') === 0) process.on('SIGXFSZ', () => undefined);
	return onExit(
		(_, signal) => {
			if (!signal) return undefined;
			if (!finish) exitOn(signal);
			void finish().then(() => exitOn(signal));
			return true;
		},
		{alwaysLast: !finish},
	);
}
