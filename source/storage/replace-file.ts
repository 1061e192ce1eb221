// Replaces a file atomically: the new content is written beside it, flushed, and renamed over it.
// The usual library, write-file-atomic, takes a short write on a full disk for a whole one.
import fs from 'node:fs';
import path from 'node:path';
import process from 'node:process';
import {removeQuietly} from './files.js';

/** One part of a file's content. */
export type Piece = string | Uint8Array;

type Options = {
	/** Makes the file, and any missing folder above it, for its owner alone. Otherwise the folder must exist. */
	readonly isPrivate?: boolean;
	/** The temporary file. A fixed name suits a file that is locked, since a kill then leaves no litter. */
	readonly temporary?: string;
};

/** A larger file is flushed in the background, since the wait for the disk would delay a move. */
const largestAwaited = 64 * 1024;

/** Flushes an open file in the background, and closes it. */
function flushAndClose(descriptor: number): void {
	fs.fsync(descriptor, () => fs.close(descriptor, () => undefined));
}

/**
 * Flushes a folder in the background, which makes a rename in it durable. Until then a power cut
 * leaves the old file.
 */
function flushFolder(folder: string): void {
	fs.open(folder, 'r', (error, descriptor) => {
		if (!error) flushAndClose(descriptor);
	});
}

/** Writes a file and flushes it: now, or in the background if it is large. */
function writeAndFlush(file: string, pieces: readonly Piece[], mode: number): void {
	const descriptor = fs.openSync(file, 'w', mode);
	const isAwaited = pieces.reduce((size, piece) => size + piece.length, 0) <= largestAwaited;
	try {
		for (const piece of pieces) fs.writeFileSync(descriptor, piece);
		if (isAwaited) fs.fsyncSync(descriptor);
	} finally {
		if (isAwaited) fs.closeSync(descriptor);
		else flushAndClose(descriptor);
	}
}

/**
 * Replaces the file, and returns once the new content would survive a kill. It throws the system's
 * error, and then the old file is intact.
 */
export function replaceFile(
	file: string,
	pieces: readonly Piece[],
	{isPrivate = false, temporary = `${file}.${process.pid}.part`}: Options = {},
): void {
	const folder = path.dirname(file);
	try {
		if (isPrivate) fs.mkdirSync(folder, {recursive: true, mode: 0o700});
		writeAndFlush(temporary, pieces, isPrivate ? 0o600 : 0o666);
		fs.renameSync(temporary, file);
		flushFolder(folder);
	} catch (error) {
		removeQuietly(temporary);
		throw error;
	}
}
