// Replaces a file atomically: the new content is written beside it, flushed, and renamed over it.
// The usual libraries, write-file-atomic and atomically, take a short write on a full disk for a whole one.
import fs from 'node:fs';
import path from 'node:path';
import process from 'node:process';
import stubbornFs from 'stubborn-fs';
import {realPath, removeQuietly, statOf} from './files.js';

/** One part of a file's content. */
export type Piece = string | Uint8Array;

/** A file's content as one text. */
export function textOf(pieces: readonly Piece[]): string {
	return Buffer.concat(pieces.map(piece => Buffer.from(piece))).toString();
}

type Options = {
	/** Makes a new file, and any missing folder above it, for its owner alone. Otherwise the folder must exist. */
	readonly isPrivate?: boolean;
	/**
	 * For a locked save, which is written at every move. A slow flush is left to the background, and the
	 * temporary file has a fixed name, so that kills leave no more than one.
	 */
	readonly isInPlay?: boolean;
};

const isWindows = process.platform === 'win32';

/** On Windows a rename fails while anything has the file open, as a virus scanner may for a moment. */
const renameMilliseconds = isWindows ? 500 : 0;

/**
 * Whether to flush a save after the rename, in the background. On macOS every flush is slow, since it
 * empties the drive's cache. On Windows a file that is being flushed could not be replaced.
 */
function isFlushedLater(pieces: readonly Piece[]): boolean {
	const size = pieces.reduce((sum, piece) => sum + piece.length, 0);
	return !isWindows && (process.platform === 'darwin' || size > 64 * 1024);
}

/** Flushes a file or a folder in the background. */
function flushLater(file: string): void {
	fs.open(file, 'r', (error, descriptor) => {
		if (!error) fs.fsync(descriptor, () => fs.close(descriptor, () => undefined));
	});
}

/** Gives an open file the permissions and the owner of the one that it replaces. */
function copyAccess(descriptor: number, {mode, uid, gid}: fs.Stats): void {
	try {
		fs.fchmodSync(descriptor, mode & 0o777);
		fs.fchownSync(descriptor, uid, gid);
	} catch {
		// Only root can give a file away, and some file systems have neither.
	}
}

/**
 * Replaces the file, or the one that it links to, and keeps its permissions. It returns once the new
 * content would survive a kill. It throws the system's error, and then the old file is intact.
 */
export function replaceFile(
	given: string,
	pieces: readonly Piece[],
	{isPrivate = false, isInPlay = false}: Options = {},
): void {
	const file = realPath(given);
	const folder = path.dirname(file);
	const temporary = isInPlay ? `${file}.part` : `${file}.${process.pid}.part`;
	const isLater = isInPlay && isFlushedLater(pieces);
	// A Windows file's mode only says whether it is read-only, and then it cannot be replaced.
	const old = isWindows ? undefined : statOf(file);
	try {
		if (isPrivate) fs.mkdirSync(folder, {recursive: true, mode: 0o700});
		const descriptor = fs.openSync(temporary, 'w', old?.mode ?? (isPrivate ? 0o600 : 0o666));
		try {
			if (old) copyAccess(descriptor, old);
			for (const piece of pieces) fs.writeFileSync(descriptor, piece);
			if (!isLater) fs.fsyncSync(descriptor);
		} finally {
			fs.closeSync(descriptor);
		}
		stubbornFs.retry.renameSync({timeout: renameMilliseconds})(temporary, file);
	} catch (error) {
		removeQuietly(temporary);
		throw error;
	}
	if (isLater) flushLater(file);
	// This makes the rename durable. Until then a power cut leaves the old file. Windows cannot flush a folder.
	if (!isWindows) flushLater(folder);
}
