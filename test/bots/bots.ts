// Bots for tests, and ways to see what became of their processes.
import fs from 'node:fs';
import path from 'node:path';
import process from 'node:process';
import {expect} from 'vitest';
import {cli, root, scratchFile} from '../program.js';

/** Whether a process exists and is no zombie, which only Linux tells. */
export function isRunning(pid: number) {
	try {
		process.kill(pid, 0);
		return (
			!fs.existsSync('/proc/self') || !/\) Z /.test(fs.readFileSync(`/proc/${pid}/stat`, 'utf8'))
		);
	} catch {
		return false;
	}
}

/** A run of scripted-bot.mjs. */
export function scriptedBot(script: object = {}) {
	const log = scratchFile('log', '');
	const file = path.join(root, 'test/bots/scripted-bot.mjs');
	const encoded = Buffer.from(JSON.stringify(script)).toString('base64url');
	const command = `"${process.execPath}" "${file}" "${log}" ${encoded}`;
	const logged = () => fs.readFileSync(log, 'utf8').split('\n').slice(0, -1);
	const pids = () =>
		logged().flatMap(line => (line.startsWith('pid ') ? Number(line.slice(4)) : []));
	return {
		command,
		player: `run:${command}`,
		pids,
		/** The lines that it was sent. */
		lines: () => logged().filter(line => !line.startsWith('pid ')),
		async expectEnded() {
			expect(pids()).not.toEqual([]);
			await expect.poll(() => pids().filter(isRunning)).toEqual([]);
		},
	};
}

/** One of our levels as a bot. */
export function levelBot(level: string) {
	return `run:"${process.execPath}" "${cli}" bot ${level}`;
}

/** The objects on the lines of a program's output. */
export function jsonLines({stdout}: {stdout: string}) {
	return stdout
		.trimEnd()
		.split('\n')
		.map(line => JSON.parse(line));
}
