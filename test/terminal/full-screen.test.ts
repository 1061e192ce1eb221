// The terminal adapter in a real pty, under a small app of its own.
import process from 'node:process';
import {expect, test} from 'vitest';
import {keys} from './keys.js';
import {start} from './start.js';

async function startCounter() {
	const command = [process.execPath, '--import', 'tsx', 'test/terminal/counter-app.ts'];
	const terminal = start([], {command});
	await terminal.sees('0 keys');
	return terminal;
}

test('a burst of keys is safe when an effect sets state after each', async () => {
	const terminal = await startCounter();
	terminal.type(`${'x'.repeat(2000)}b`);
	await terminal.sees(screen => screen.includes('2000 keys') || terminal.hasExited);
	expect(terminal.screen).toContain('2000 keys');
	expect(terminal.output).not.toContain('Maximum update depth');
	expect(terminal.output).toContain('\u0007');
});

test.each([
	['q', 'q'],
	['Ctrl+C', keys.interrupt],
])('after %s no key is handled, and the last exit message is printed once', async (_, key) => {
	const terminal = await startCounter();
	terminal.type(`xx${key}xxx`);
	await terminal.exited;
	expect(terminal.screen.trim()).toBe('Counted 2.\nBye?[2J');
});
