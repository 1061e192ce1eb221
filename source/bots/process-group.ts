// Runs a shell command in a process group of its own, which is killed however this program ends.
// execa is not used: it kills only the shell, and leaves detached children alone at exit.
import {
	spawn,
	spawnSync,
	type ChildProcess,
	type ChildProcessWithoutNullStreams,
} from 'node:child_process';
import type {Socket} from 'node:net';
import process from 'node:process';
import {exitOnSignals} from '../signals.js';

/** How a process ended: its exit status, the signal that killed it, or the error that kept it from starting. */
export type Exit = {readonly status: number | null; readonly cause: string | null};

/** The statuses with which sh and Windows say that they cannot run or find a program. */
export const shellFailures: readonly number[] = [126, 127, 9009];

const hasProcessGroups = process.platform !== 'win32';

/** Kills a process and the processes that it started. */
function killGroup(pid: number): void {
	if (!hasProcessGroups) {
		spawnSync('taskkill', ['/pid', String(pid), '/t', '/f'], {windowsHide: true});
		return;
	}
	try {
		process.kill(-pid, 'SIGKILL');
	} catch {
		// The group has already ended.
	}
}

/**
 * Starts a shell that kills the group when its standard input closes. That covers SIGKILL and
 * crashes, where no handler of ours runs.
 */
function startWatchdog(pid: number): ChildProcess {
	const watchdog = spawn('/bin/sh', ['-c', `read line; kill -s KILL -- -${pid}`], {
		detached: true,
		stdio: ['pipe', 'ignore', 'ignore'],
	});
	// Without a watchdog, the exit handler still covers every ordinary way out.
	watchdog.on('error', () => undefined);
	watchdog.unref();
	return watchdog;
}

/** Runs `cleanUp` when this program exits or is interrupted, until the returned function is called. */
function onExit(cleanUp: () => void): () => void {
	process.setMaxListeners(process.getMaxListeners() + 1);
	process.on('exit', cleanUp);
	const restoreSignals = exitOnSignals();
	return () => {
		process.off('exit', cleanUp);
		restoreSignals();
		process.setMaxListeners(process.getMaxListeners() - 1);
	};
}

/** A running command with all its descendants. It does not keep this program alive. */
export class ProcessGroup {
	readonly child: ChildProcessWithoutNullStreams;
	#kill: (() => void) | undefined;

	/** Without a folder, it runs in the current one. */
	constructor(command: string, folder?: string) {
		this.child = spawn(command, {
			cwd: folder,
			shell: true,
			detached: hasProcessGroups,
			windowsHide: true,
		});
		const {pid, stdin, stdout, stderr} = this.child;
		this.child.unref();
		for (const pipe of [stdin, stdout, stderr]) (pipe as Socket).unref();
		if (pid === undefined) return;

		const watchdog = hasProcessGroups ? startWatchdog(pid) : undefined;
		const removeHandlers = onExit(() => this.kill());
		this.#kill = () => {
			// On Windows a tree is found from its live root, and the ID of one that has ended may be reused.
			if (hasProcessGroups || this.child.exitCode === null) killGroup(pid);
			watchdog?.kill('SIGKILL');
			removeHandlers();
		};
		this.child.on('exit', () => this.kill());
	}

	/** Kills the group. Later calls do nothing, since its ID may be given to another process. */
	kill(): void {
		this.#kill?.();
		this.#kill = undefined;
	}
}
