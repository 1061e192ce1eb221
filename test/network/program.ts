// The built program in line mode, as a process that a test talks to.
import {spawn} from 'node:child_process';
import {once} from 'node:events';
import process from 'node:process';
import {expect, onTestFinished} from 'vitest';
import {cli, environment} from '../program.js';

export const placing = ['h', '0 0', 'h', '2 0', 'h', '4 0'];
export const ships = ['0 0', '0 1', '0 2', '2 0', '2 1', '4 0', '4 1'];

export class Program {
	stdout = '';
	stderr = '';
	readonly child;
	readonly status;

	constructor(
		args: string[],
		readonly env = environment(),
		entry = cli,
	) {
		this.child = spawn(process.execPath, [entry, ...args], {env});
		this.child.stdout.on('data', data => (this.stdout += data));
		this.child.stderr.on('data', data => (this.stderr += data));
		this.child.stdin.on('error', () => undefined);
		this.status = once(this.child, 'close').then(([status]) => status);
		onTestFinished(() => void this.child.kill('SIGKILL'));
	}

	/** What was announced about the shots and the winner. */
	get announcements() {
		return this.stdout.match(/(Ada|Grace) (missed|hit|destroyed|won).*/g) ?? [];
	}

	type(...lines: string[]) {
		this.child.stdin.write(lines.map(line => `${line}\n`).join(''));
		return this;
	}

	async says(text: string, stream: 'stdout' | 'stderr' = 'stdout') {
		await expect.poll(() => this[stream]).toContain(text);
	}
}
