// Writes the saves that this process has locked. A write that fails is tried again, last of all at exit.
import path from 'node:path';
import process from 'node:process';
import {printable} from '../../common/text.js';
import {exitOnSignals} from '../../signals.js';
import {realPath} from '../files.js';
import {replaceFile, textOf, type Piece} from '../replace-file.js';
import {describeFileError} from '../user-files/text-file.js';
import {hasOutcome} from './save-format.js';

/** A file that is replaced whole at each move, so that it is never seen half written. */
export type SaveFile = {
	readonly path: string;
	/** Writes the save, and returns once it would survive a kill. A failure leaves the last good save. */
	readonly write: (pieces: readonly Piece[]) => void;
	/** Lets other processes open the save, as soon as it has been written. */
	readonly close: () => void;
};

/** The content that has not reached a file, and a clause on why. */
type Unsaved = {readonly pieces: readonly Piece[]; cause?: string};

/** Adds the result in a save's text to the record. It gives a sentence if it could not. */
type AddResult = (file: string, text: string) => string | undefined;

/** A lock on the save with this real path. */
type Claim = {readonly file: string; readonly release: () => void; isClosed: boolean};

/** Keeps each save's lock and its newest content until that is on the disk. */
export class SaveWriter {
	readonly #onWarning: (warning: string | undefined) => void;
	/** By the save's real path. */
	readonly #unsaved = new Map<string, Unsaved>();
	/** The texts of saves whose results are not in the record yet, by the same path. */
	readonly #unrecorded = new Map<string, string>();
	readonly #addResult: AddResult;
	readonly #claims = new Set<Claim>();
	/** One listener serves all the saves, since Node warns of a leak at the eleventh. */
	readonly #onExit = this.#finish.bind(this);
	#restoreSignals: (() => void) | undefined;

	/** `onWarning` is called after every try, with a sentence if anything is still unsaved. */
	constructor(onWarning: (warning: string | undefined) => void, addResult: AddResult) {
		this.#onWarning = onWarning;
		this.#addResult = addResult;
	}

	/** The file for a save that has just been locked. `release` unlocks it. */
	open(given: string, release: () => void): SaveFile {
		const claim = {file: realPath(given), release, isClosed: false};
		this.#claims.add(claim);
		this.#updateListeners();
		return {
			path: given,
			write: pieces => {
				this.#unsaved.set(claim.file, {pieces});
				if (hasOutcome(pieces)) this.#unrecorded.set(claim.file, textOf(pieces));
				this.retry();
			},
			close: () => {
				claim.isClosed = true;
				this.retry();
			},
		};
	}

	/** Drops whatever has not been written to a save that is being deleted. */
	forget(file: string): void {
		this.#unsaved.delete(realPath(file));
	}

	/** Tries every write that is due, and returns whether all is saved. */
	retry(): boolean {
		// A kill between the two leaves a game to finish again, whose result is then not added twice.
		const recordWarning = this.#record();
		let warning: string | undefined;
		for (const [file, unsaved] of this.#unsaved) {
			try {
				replaceFile(file, unsaved.pieces, {isPrivate: true, isInPlay: true});
				this.#unsaved.delete(file);
			} catch (error) {
				unsaved.cause = describeFileError(error);
				warning = `Not saved, since ${unsaved.cause}: ${printable(path.dirname(file))}`;
			}
		}
		for (const claim of this.#claims) {
			if (!claim.isClosed || this.#unsaved.has(claim.file)) continue;
			claim.release();
			this.#claims.delete(claim);
		}
		this.#updateListeners();
		this.#onWarning(warning ?? recordWarning);
		return warning === undefined;
	}

	/** Adds each result that is due to the record, and gives a sentence if one could not be. */
	#record(): string | undefined {
		for (const [file, text] of this.#unrecorded) {
			const fault = this.#addResult(file, text);
			if (fault !== undefined) return fault;
			this.#unrecorded.delete(file);
		}
		return undefined;
	}

	/** Listens for the exit while there is anything to do then, and for signals while one would lose a move. */
	#updateListeners(): void {
		process.off('exit', this.#onExit);
		const due = this.#claims.size + this.#unsaved.size + this.#unrecorded.size;
		if (due > 0) process.on('exit', this.#onExit);
		if (this.#unsaved.size > 0) {
			this.#restoreSignals ??= exitOnSignals();
		} else {
			this.#restoreSignals?.();
			this.#restoreSignals = undefined;
		}
	}

	/** Tries one last time, says in the shell what is lost, and releases every lock. */
	#finish(): void {
		this.retry();
		for (const [file, {cause}] of this.#unsaved) {
			process.stderr.write(
				`battleship-tui: The last moves were not saved, since ${cause}: ${printable(file)}\n`,
			);
		}
		const fault = this.#record();
		if (fault !== undefined) process.stderr.write(`battleship-tui: ${fault}\n`);
		this.#unsaved.clear();
		this.#unrecorded.clear();
		for (const claim of this.#claims) claim.isClosed = true;
		this.retry();
	}
}
