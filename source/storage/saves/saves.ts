// The folder of saved games and puzzles.
import {randomBytes} from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import {Observable} from '../../common/observable.js';
import {errorCode, fail, ok, type Result} from '../../common/result.js';
import {printable} from '../../common/text.js';
import {dataFolder, realPath, removeQuietly, statOf} from '../files.js';
import {Locks} from './locks.js';
import {SaveWriter, type SaveFile} from './save-file.js';
import {startsAsFinished} from './save-format.js';
import {openSave, readSummary, type OpenedSave, type Save, type Summary} from './save.js';
import {describeFileError} from '../user-files/text-file.js';

/** One file of the folder. A bad one has a sentence in place of its summary. */
export type Entry = {
	readonly path: string;
	readonly savedAt: Date;
	readonly summary: Result<Summary, string>;
	/** Whether another live process has it open. */
	readonly isBusy: boolean;
};

/** The saves folder. Its observable state is a warning, while saves cannot be written. */
export class Saves extends Observable<string | undefined> {
	readonly folder: string;
	readonly #locks: Locks;
	readonly #writer = new SaveWriter(warning => {
		if (warning !== this.state) this.publish(warning);
	});

	/** `home` is the platform's usual folder for a user's data, unless a test gives another. */
	constructor(home = dataFolder()) {
		super(undefined);
		this.folder = path.join(home, 'saves');
		this.#locks = new Locks(path.join(home, 'locks'));
	}

	/** A save with a name of its own. The file appears at its first write. */
	create(kind: Save['kind']): SaveFile {
		const time = new Date().toISOString().slice(0, 19).replaceAll(':', '');
		const file = path.join(this.folder, `${time}-${kind}-${randomBytes(4).toString('hex')}.json`);
		return this.#lock(file) ?? this.create(kind);
	}

	/** Locks a save and reads it. The fault is a sentence that names the file and the cause. */
	open(given: string): Result<OpenedSave, string> {
		const file = this.#lock(realPath(given));
		if (!file) return fail(busy(given));
		this.retry();
		const opened = openSave(given, file);
		if (!opened.ok) file.close();
		return opened;
	}

	/** Tries again any write that failed, and returns whether all is saved. */
	retry(): boolean {
		return this.#writer.retry();
	}

	/** Deletes a save, unless another process has it open. */
	remove(given: string): Result<undefined, string> {
		const file = this.#lock(given);
		if (!file) return fail(busy(given));
		this.#writer.forget(given);
		try {
			fs.unlinkSync(given);
			removeQuietly(`${given}.part`);
			return ok(undefined);
		} catch (error) {
			return fail(`${printable(given)} could not be deleted: ${describeFileError(error)}.`);
		} finally {
			file.close();
		}
	}

	/** The saves, newest first, each read only when it is reached. A folder that cannot be read is one bad entry. */
	*entries(which: 'all' | 'unfinished'): Generator<Entry, undefined> {
		const isBusy = this.#locks.busyTest();
		let names: string[] = [];
		try {
			names = fs.readdirSync(this.folder);
		} catch (error) {
			if (errorCode(error) === 'ENOENT') return;
			const fault = `${printable(this.folder)}: the folder of saves cannot be read: ${describeFileError(error)}.`;
			const savedAt = statOf(this.folder)?.mtime ?? new Date();
			yield {path: this.folder, savedAt, summary: fail(fault), isBusy: false};
		}
		const files = names
			.filter(name => name.endsWith('.json'))
			.map(name => `${this.folder}${path.sep}${name}`)
			.filter(file => which === 'all' || !startsAsFinished(file))
			.map(file => ({file, time: statOf(file)?.mtimeMs ?? 0}))
			.sort((one, other) => other.time - one.time || (one.file < other.file ? 1 : -1));
		for (const {file, time} of files) {
			const summary = readSummary(file);
			if (which === 'unfinished' && summary.ok && summary.value.finished) continue;
			yield {path: file, savedAt: new Date(time), summary, isBusy: isBusy(file)};
		}
	}

	/** Whether any puzzle here is solved. It reads only first lines. */
	hasSolvedPuzzle(): boolean {
		try {
			return fs
				.readdirSync(this.folder)
				.some(name => name.includes('-puzzle-') && startsAsFinished(path.join(this.folder, name)));
		} catch {
			return false;
		}
	}

	/** Locks a file for writing, unless another process has it open. */
	#lock(file: string): SaveFile | undefined {
		const release = this.#locks.acquire(file);
		return release && this.#writer.open(file, release);
	}
}

/** The refusal of a save that is in use. */
function busy(file: string): string {
	return `${printable(file)}: it is open in another running battleship-tui.`;
}
