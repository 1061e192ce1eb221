// Lock files, which mark the saves that are open in a running process. A dead process's lock is ignored.
// No library serves: proper-lockfile frees a killed process's lock only after seconds, and takes a
// suspended one's, and those that call flock are native code, which cannot be bundled.
import {createHash, randomUUID} from 'node:crypto';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import process from 'node:process';
import {errorCode} from '../../common/result.js';
import {listFolder, realPath, removeQuietly, statOf} from '../files.js';

/**
 * One process's lock on one save. It is an empty file named `<save's key>.<pid>.<startTime>.<unique>`,
 * with `.held` added if its owner holds it open. Releases up to 1.1.0 read and write the first four parts.
 */
type Lock = {
	readonly file: string;
	readonly key: string;
	readonly pid: number;
	readonly startTime: string;
	readonly isHeld: boolean;
};

/** Flags for `open`: `hold` locks a file until its process ends, and `probe` fails while it is locked. */
type LockFlags = {readonly hold: number; readonly probe: number};

/** Node has no names for these: libuv's UV_FS_O_EXLOCK, and macOS's O_EXLOCK and O_SHLOCK. Linux has none. */
const flagsBySystem: Partial<Record<NodeJS.Platform, LockFlags>> = {
	win32: {hold: 0x10_00_00_00, probe: 0},
	darwin: {hold: 0x20, probe: 0x10 | fs.constants.O_NONBLOCK},
};
const lockFlags = flagsBySystem[process.platform];

/**
 * Distinguishes a process from a later one with the same ID: on Linux, by the boot ID and its start
 * time. Undefined for a process that is dead, even if its parent has not noticed yet.
 */
function startTimeOf(pid: number): string | undefined {
	try {
		if (process.platform !== 'linux') {
			process.kill(pid, 0);
			return 'alive';
		}
		const stat = fs.readFileSync(`/proc/${pid}/stat`, 'utf8');
		const fields = stat.slice(stat.lastIndexOf(')') + 2).split(' ');
		const boot = fs.readFileSync('/proc/sys/kernel/random/boot_id', 'utf8').slice(0, 8);
		return ['Z', 'X'].includes(fields[0]) ? undefined : `${boot}-${fields[19]}`;
	} catch {
		return undefined;
	}
}

/** Whether the process that made a lock is still running. */
function isLive({file, pid, startTime, isHeld}: Lock): boolean {
	if (isHeld && lockFlags) {
		try {
			fs.closeSync(fs.openSync(file, fs.constants.O_RDONLY | lockFlags.probe));
			return false;
		} catch (error) {
			return ['EBUSY', 'EAGAIN'].includes(errorCode(error));
		}
	}
	if (startTimeOf(pid) !== startTime) return false;
	// A process ID alone may have been given out again since the machine started.
	return startTime !== 'alive' || (statOf(file)?.mtimeMs ?? 0) > Date.now() - os.uptime() * 1000;
}

/** A name for a save that is the same by whichever path it is reached. */
function keyOf(save: string): string {
	return createHash('sha256').update(realPath(save)).digest('hex').slice(0, 24);
}

/** The locks on saves. Each process makes its own file and then looks for others, so two cannot both succeed. */
export class Locks {
	readonly #folder: string;

	constructor(folder: string) {
		this.#folder = folder;
	}

	/** A test of whether a save is open in another live process, as things stand now. */
	busyTest(): (save: string) => boolean {
		const keys = new Set(this.#othersLocks().map(lock => lock.key));
		return save => keys.size > 0 && keys.has(keyOf(save));
	}

	/** Locks a save, and returns the function that unlocks it. Undefined if another process has locked it. */
	acquire(save: string): (() => void) | undefined {
		const key = keyOf(save);
		const name = [key, process.pid, startTimeOf(process.pid) ?? '', randomUUID()].join('.');
		const file = path.join(this.#folder, lockFlags ? `${name}.held` : name);
		const {O_CREAT, O_WRONLY} = fs.constants;
		let descriptor: number | undefined;
		try {
			fs.mkdirSync(this.#folder, {recursive: true, mode: 0o700});
			const flags = O_CREAT | O_WRONLY | (lockFlags?.hold ?? 0);
			descriptor = fs.openSync(file, flags, 0o600);
		} catch {
			// Where no lock can be written no save can be either, and the first save gives the warning.
		}

		/** Removes the lock. Later calls do nothing. */
		function release(): void {
			if (descriptor === undefined) return;
			fs.closeSync(descriptor);
			descriptor = undefined;
			removeQuietly(file);
		}

		if (!this.#othersLocks().some(lock => lock.key === key)) return release;
		release();
		return undefined;
	}

	/** The locks of other running processes. Those of dead ones are deleted. */
	#othersLocks(): Lock[] {
		const locks = listFolder(this.#folder).map((name): Lock => {
			const [key, pid, startTime] = name.split('.');
			const file = path.join(this.#folder, name);
			return {file, key, pid: Number(pid), startTime, isHeld: name.endsWith('.held')};
		});
		const dead = locks.filter(lock => !isLive(lock));
		for (const lock of dead) removeQuietly(lock.file);
		return locks.filter(lock => lock.pid !== process.pid && !dead.includes(lock));
	}
}
