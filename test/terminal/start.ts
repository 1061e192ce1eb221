// Starts the built program in a pty for the length of one test.
import {onTestFinished} from 'vitest';
import {Terminal} from './pty.js';

export function start(...parameters: ConstructorParameters<typeof Terminal>) {
	const terminal = new Terminal(...parameters);
	onTestFinished(async () => terminal.kill());
	return terminal;
}
