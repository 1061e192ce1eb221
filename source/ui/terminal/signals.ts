// Restores the terminal however the process ends or is suspended.
import os from 'node:os';
import process from 'node:process';
import type {Display} from './display.js';

const fatalSignals = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'] as const;

/** Ends the process with the status that a shell gives for the signal. */
export function exitOn(signal: (typeof fatalSignals)[number]): never {
	process.exit(128 + os.constants.signals[signal]);
}

/** Installs the handlers, and returns the function that Ctrl+Z calls. `redraw` draws a whole frame. */
export function handleSignals(display: Display, redraw: () => void): () => void {
	/** Enters full-screen mode again. */
	function resume(): void {
		display.open();
		redraw();
	}

	/** Stops the process group, as the terminal does outside raw mode. `kill` returns after `fg`. */
	function suspend(): void {
		if (process.platform === 'win32') return;
		display.suspend();
		process.off('SIGTSTP', suspend);
		process.kill(0, 'SIGTSTP');
		process.on('SIGTSTP', suspend);
		resume();
	}

	process.on('exit', () => display.close());
	process.prependListener('uncaughtException', () => display.close());
	for (const signal of fatalSignals) process.on(signal, () => exitOn(signal));
	process.on('SIGTSTP', suspend);
	process.on('SIGCONT', resume);
	process.stdin.on('end', () => exitOn('SIGHUP'));
	process.stdin.on('error', () => exitOn('SIGHUP'));
	process.stdout.on('resize', redraw);
	return suspend;
}
