// One save that this process has locked for writing.
import {replaceFile, type Piece} from '../replace-file.js';

/** What a save needs from the folder that it belongs to. */
type SaveFolder = {
	/** Releases the lock on the file. */
	readonly release: () => void;
	/** Called after each write, with the error if it failed. */
	readonly report: (error?: unknown) => void;
};

/** A file that is replaced whole at each move, so that it is never seen half written. */
export class SaveFile {
	readonly #folder: SaveFolder;

	constructor(
		readonly path: string,
		folder: SaveFolder,
	) {
		this.#folder = folder;
	}

	/**
	 * Writes the save, and returns once it would survive a kill. A failure is reported, and leaves
	 * the last good save.
	 */
	write(pieces: readonly Piece[]): void {
		try {
			replaceFile(this.path, pieces, {isPrivate: true, temporary: `${this.path}.part`});
			this.#folder.report();
		} catch (error) {
			this.#folder.report(error);
		}
	}

	/** Lets other processes open the save. */
	close(): void {
		this.#folder.release();
	}
}
