// The folder of saved games and puzzles.
import {randomBytes} from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import {Observable} from '../../common/observable.js';
import {errorCode, fail, ok, type Result} from '../../common/result.js';
import {printable} from '../../common/text.js';
import {dayOf} from '../../common/time.js';
import {Match} from '../../match/match.js';
import {dataFolder, listFolder, realPath, removeQuietly, statOf} from '../files.js';
import {RecordFile} from '../record/record-file.js';
import {resultOf, type AnyResult} from '../record/results.js';
import {Locks} from './locks.js';
import {SaveWriter, type SaveFile} from './save-file.js';
import {parseEnvelope, readEnvelope, startsAsFinished} from './save-format.js';
import {gameSaver} from './saved-game.js';
import {
	isFirstTryInPlay,
	openSave,
	readSave,
	readSummary,
	type OpenedSave,
	type Save,
	type Summary,
} from './save.js';
import {describeFileError} from '../user-files/text-file.js';

/** One file of the folder. A bad one has a sentence in place of its summary. */
export type SaveEntry = {
	readonly path: string;
	readonly savedAt: Date;
	readonly summary: Result<Summary, string>;
	/** Whether another live process has it open. */
	readonly isBusy: boolean;
};

/** How many of the newest saves have their shots lost counted when the record is filled. */
const mostJudged = 100;

/** The saves folder. Its observable state is a warning, while saves cannot be written. */
export class Saves extends Observable<string | undefined> {
	readonly folder: string;
	/** Gets the result of each save that is finished here, and outlives it. */
	readonly record: RecordFile;
	readonly #locks: Locks;
	readonly #now: () => Date;
	readonly #writer = new SaveWriter(
		warning => {
			if (warning !== this.state) this.publish(warning);
		},
		(file, text) => this.#addResult(file, text),
	);

	/** `home` is the platform's usual folder for a user's data, unless a test gives another. `now` dates the results. */
	constructor(home = dataFolder(), now = (): Date => new Date()) {
		super(undefined);
		this.folder = path.join(home, 'saves');
		this.record = new RecordFile(home, this.#results());
		this.#locks = new Locks(path.join(home, 'locks'));
		this.#now = now;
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

	/** Deletes a save, unless another process has it open. A daily fleet that was fired at is given up. */
	remove(given: string): Result<undefined, string> {
		const file = this.#lock(given);
		if (!file) return fail(busy(given));
		// The record may still have to be filled from this save.
		this.record.fill();
		const summary = readSummary(given);
		const save = summary.ok && isFirstTryInPlay(summary.value) ? readSave(given) : undefined;
		if (save?.ok && save.value.kind === 'game') {
			new Match(save.value.record, gameSaver(file)).apply({kind: 'resigned', player: 0});
		}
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
	*entries(which: 'all' | 'unfinished'): Generator<SaveEntry, undefined> {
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
		const files = this.#pathsOf(names).filter(file => which === 'all' || !startsAsFinished(file));
		for (const {file, time} of this.#byTime(files)) {
			const summary = readSummary(file);
			if (which === 'unfinished' && summary.ok && summary.value.finished) continue;
			yield {path: file, savedAt: new Date(time), summary, isBusy: isBusy(file)};
		}
	}

	/** The paths of these saves with the times of their last writes, newest first. */
	#byTime(files: readonly string[]): {file: string; time: number}[] {
		return files
			.map(file => ({file, time: statOf(file)?.mtimeMs ?? 0}))
			.sort((one, other) => other.time - one.time || (one.file < other.file ? 1 : -1));
	}

	/** The paths of the saves among these names. */
	#pathsOf(names: readonly string[]): string[] {
		return names
			.filter(name => name.endsWith('.json'))
			.map(name => `${this.folder}${path.sep}${name}`);
	}

	/** The result of each save that is there, oldest first. A save is read only when it is reached. */
	*#results(): Generator<AnyResult | undefined, undefined> {
		const files = this.#byTime(this.#pathsOf(listFolder(this.folder))).reverse();
		for (const [index, {file, time}] of files.entries()) {
			const envelope = readEnvelope(file);
			const isJudged = index >= files.length - mostJudged;
			yield envelope.ok
				? resultOf(envelope.value, file, dayOf(new Date(time)), isJudged)
				: undefined;
		}
	}

	/** Adds the result of a save that is about to be written, if it has one. */
	#addResult(file: string, text: string): string | undefined {
		const envelope = parseEnvelope(text);
		const result = envelope.ok
			? resultOf(envelope.value, file, dayOf(this.#now()), true)
			: undefined;
		return result && this.record.add(result);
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
