// The folder of saved games and puzzles.
import {randomBytes} from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import {Observable} from '../../common/observable.js';
import {fail, ok, type Result} from '../../common/result.js';
import {printable} from '../../common/text.js';
import {dataFolder, listFolder, realPath, removeQuietly, readStart, statOf} from '../files.js';
import {Locks} from './locks.js';
import {SaveFile} from './save-file.js';
import {startsAsFinished} from './save-format.js';
import {readSave, readSummary, type Save, type Summary} from './save.js';
import {describeFileError} from '../user-files/text-file.js';

/** One file of the folder. A bad one has a sentence in place of its summary. */
export type Entry = {
	readonly path: string;
	readonly savedAt: Date;
	readonly summary: Result<Summary, string>;
	/** Whether another live process has it open. */
	readonly isBusy: boolean;
};

/** A save that this process has locked. */
type Opened = {readonly save: Save; readonly file: SaveFile};

const firstLineLength = 100;

/** The saves folder. Its observable state is a warning, while saves cannot be written. */
export class Saves extends Observable<string | undefined> {
	readonly folder: string;
	readonly #locks: Locks;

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
	open(given: string): Result<Opened, string> {
		const file = this.#lock(realPath(given));
		if (!file) return fail(busy(given));
		const save = readSave(given);
		if (save.ok) return ok({save: save.value, file});
		file.close();
		return save;
	}

	/** Deletes a save, unless another process has it open. */
	remove(given: string): Result<undefined, string> {
		const file = this.#lock(given);
		if (!file) return fail(busy(given));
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

	/** The saves, newest first, each read only when it is reached. */
	*entries(which: 'all' | 'unfinished'): Generator<Entry, undefined> {
		const isBusy = this.#locks.busyTest();
		const files = listFolder(this.folder)
			.filter(name => name.endsWith('.json'))
			.map(name => `${this.folder}${path.sep}${name}`)
			.filter(file => which === 'all' || !startsAsFinished(readStart(file, firstLineLength)))
			.map(file => ({file, time: statOf(file)?.mtimeMs ?? 0}))
			.sort((one, other) => other.time - one.time || (one.file < other.file ? 1 : -1));
		for (const {file, time} of files) {
			const summary = readSummary(file);
			if (which === 'unfinished' && summary.ok && summary.value.finished) continue;
			yield {path: file, savedAt: new Date(time), summary, isBusy: isBusy(file)};
		}
	}

	/** Locks a file for writing, unless another process has it open. */
	#lock(file: string): SaveFile | undefined {
		const release = this.#locks.acquire(file);
		return release && new SaveFile(file, {release, report: error => this.#report(file, error)});
	}

	/** Sets the warning once, and clears it when a write succeeds again. */
	#report(file: string, error: unknown): void {
		if ((error === undefined) === (this.state === undefined)) return;
		const folder = printable(path.dirname(file));
		this.publish(
			error === undefined ? undefined : `Not saved, since ${describeFileError(error)}: ${folder}`,
		);
	}
}

/** The refusal of a save that is in use. */
function busy(file: string): string {
	return `${printable(file)}: it is open in another running battleship-tui.`;
}
