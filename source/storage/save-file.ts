// One save that this process holds open.
import fs from 'node:fs';
import path from 'node:path';
import {removeQuietly} from './files.js';

/** A stretch of a file. */
export type Piece = string | Uint8Array;

/** What a save needs from the folder that it belongs to. */
type Holder = {
	/** Gives up the claim on the file. */
	readonly release: () => void;
	/** Hears of each write: the error that stopped it, or nothing if it went well. */
	readonly report: (error?: unknown) => void;
};

/** Every bundled config's games are far smaller. Past this size, the wait for the disk would be felt. */
const largestAwaited = 64 * 1024;

/** Has the disk take what was written, in the background. */
function flushAndClose(descriptor: number): void {
	fs.fsync(descriptor, () => fs.close(descriptor, () => undefined));
}

/** A rename reaches the disk with its folder. Until then a power cut leaves the save before it. */
function flushFolder(folder: string): void {
	fs.open(folder, 'r', (error, descriptor) => {
		if (!error) flushAndClose(descriptor);
	});
}

/** Writes a file for its owner alone, and has the disk take it: now, or in the background if it is large. */
function writeThrough(file: string, pieces: readonly Piece[]): void {
	const descriptor = fs.openSync(file, 'w', 0o600);
	const isAwaited = pieces.reduce((size, piece) => size + piece.length, 0) <= largestAwaited;
	try {
		for (const piece of pieces) fs.writeFileSync(descriptor, piece);
		if (isAwaited) fs.fsyncSync(descriptor);
	} finally {
		if (isAwaited) fs.closeSync(descriptor);
		else flushAndClose(descriptor);
	}
}

/** A file that is replaced whole at each move, so that it is never seen half written. */
export class SaveFile {
	readonly #holder: Holder;

	constructor(
		readonly path: string,
		holder: Holder,
	) {
		this.#holder = holder;
	}

	/**
	 * Returns once the save would outlive this process. A failure is reported and leaves the last good save.
	 * The usual library, write-file-atomic, takes a short write on a full disk for a whole one.
	 */
	write(pieces: readonly Piece[]): void {
		const draft = `${this.path}.part`;
		try {
			fs.mkdirSync(path.dirname(this.path), {recursive: true, mode: 0o700});
			writeThrough(draft, pieces);
			fs.renameSync(draft, this.path);
			flushFolder(path.dirname(this.path));
			this.#holder.report();
		} catch (error) {
			removeQuietly(draft);
			this.#holder.report(error);
		}
	}

	/** Lets other processes open the save. */
	close(): void {
		this.#holder.release();
	}
}
