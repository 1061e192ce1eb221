// Lock files, which mark the saves that are open in a running process. A dead process's lock is ignored.
import {createHash} from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import process from 'node:process';
import {listFolder, realPath, removeQuietly} from '../files.js';

/** One process's lock on one save. It is an empty file named `<save's key>.<pid>.<startTime>.<count>`. */
type Lock = {
	readonly file: string;
	readonly key: string;
	readonly pid: number;
	readonly startTime: string;
};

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

/** The locks on saves. Each process makes its own file and then looks for others, so two cannot both succeed. */
export class Locks {
	readonly #folder: string;
	/** The lock files that this process has made and not yet removed. */
	readonly #ownFiles = new Set<string>();
	/** One listener serves all the locks, since Node warns of a leak at the eleventh. */
	readonly #onExit = this.#releaseAll.bind(this);
	#lockCount = 0;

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
		const file = path.join(
			this.#folder,
			`${key}.${process.pid}.${startTimeOf(process.pid) ?? ''}.${this.#lockCount++}`,
		);
		try {
			fs.mkdirSync(this.#folder, {recursive: true, mode: 0o700});
			fs.writeFileSync(file, '', {mode: 0o600});
		} catch {
			// Where no lock can be written no save can be either, and the first save gives the warning.
		}

		if (this.#ownFiles.size === 0) process.on('exit', this.#onExit);
		this.#ownFiles.add(file);
		if (!this.#othersLocks().some(lock => lock.key === key)) return () => this.#release(file);
		this.#release(file);
		return undefined;
	}

	/** Removes one of this process's locks. */
	#release(file: string): void {
		removeQuietly(file);
		this.#ownFiles.delete(file);
		if (this.#ownFiles.size === 0) process.off('exit', this.#onExit);
	}

	/** Removes all of this process's locks. */
	#releaseAll(): void {
		for (const file of this.#ownFiles) this.#release(file);
	}

	/** The locks of other running processes. Those of dead ones are deleted. */
	#othersLocks(): Lock[] {
		const locks = listFolder(this.#folder).map((name): Lock => {
			const [key, pid, startTime] = name.split('.');
			return {file: path.join(this.#folder, name), key, pid: Number(pid), startTime};
		});
		const dead = locks.filter(
			lock => lock.pid !== process.pid && startTimeOf(lock.pid) !== lock.startTime,
		);
		for (const lock of dead) removeQuietly(lock.file);
		return locks.filter(lock => lock.pid !== process.pid && !dead.includes(lock));
	}
}

/** A name for a save that is the same by whichever path it is reached. */
function keyOf(save: string): string {
	return createHash('sha256').update(realPath(save)).digest('hex').slice(0, 24);
}
