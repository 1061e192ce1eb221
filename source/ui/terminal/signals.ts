// Restores the terminal however the process ends or is suspended.
import process from 'node:process';
import {exitOn, exitOnSignals} from '../../signals.js';
import type {Display} from './display.js';

/**
 * Installs the handlers, and returns the function that Ctrl+Z calls. `redraw` draws a whole frame,
 * and `unmount` lets the screens finish before the process ends.
 */
export function handleSignals(
	display: Display,
	redraw: () => void,
	unmount: () => void,
): () => void {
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

	// This comes first, so that what other listeners print is not lost with the alternate screen.
	process.prependListener('exit', () => {
		unmount();
		display.close();
	});
	process.prependListener('uncaughtException', () => display.close());
	exitOnSignals();
	process.on('SIGTSTP', suspend);
	process.on('SIGCONT', resume);
	process.stdin.on('end', () => exitOn('SIGHUP'));
	process.stdin.on('error', () => exitOn('SIGHUP'));
	process.stdout.on('resize', redraw);
	return suspend;
}
