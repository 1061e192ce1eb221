// Reads a user's text file, however it was saved.
import fs from 'node:fs';
import {fail, ok, type Result, errorCode} from '../../common/result.js';

const megabyte = 1024 * 1024;

/** Why a file operation failed, as a clause. */
export function describeFileError(error: unknown): string {
	const code = errorCode(error);
	const causes: Partial<Record<string, string>> = {
		ENOENT: 'there is no such file',
		ENOTDIR: 'a part of the path is not a folder',
		// Only making a folder gives this.
		EEXIST: 'a part of the path is not a folder',
		EISDIR: 'it is a folder, not a file',
		EACCES: 'permission was denied',
		EPERM: 'permission was denied',
		EROFS: 'the disk is read-only',
		ENOSPC: 'the disk is full',
		EDQUOT: 'the disk quota is used up',
		ENAMETOOLONG: 'the path is too long',
		ERR_INVALID_ARG_VALUE: 'that is not a path',
	};
	return causes[code] ?? `the system reported ${code}`;
}

/** UTF-16 is known by its byte-order mark, or else by a zero in every other byte. */
function wideEncodingOf(bytes: Uint8Array): string | undefined {
	if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
	if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
	if (bytes.length < 4) return undefined;
	if (bytes[0] !== 0 && bytes[1] === 0 && bytes[3] === 0) return 'utf-16le';
	if (bytes[0] === 0 && bytes[1] !== 0 && bytes[2] === 0) return 'utf-16be';
	return undefined;
}

/** The text in UTF-16, UTF-8 or, failing those, Windows-1252, without any byte-order mark. */
function decode(bytes: Uint8Array): string {
	try {
		return new TextDecoder(wideEncodingOf(bytes) ?? 'utf8', {fatal: true}).decode(bytes);
	} catch {
		// Without `stream`, Node 20 takes Windows-1252 for Latin-1.
		return new TextDecoder('windows-1252').decode(bytes, {stream: true});
	}
}

/** Decodes the bytes, or gives a clause that says why they are refused. */
export function decodeText(bytes: Uint8Array, megabytes: number): Result<string, string> {
	if (bytes.length > megabytes * megabyte) {
		return fail(`it is larger than the limit of ${megabytes} MB`);
	}
	const text = decode(bytes);
	if (text.includes('\0')) return fail('it is a binary file; save it as plain text');
	// Old DOS editors end a file with Ctrl+Z.
	return ok(text.endsWith('\u001A') ? text.slice(0, -1) : text);
}

/** Reads no further than one chunk past the limit, so that an endless file is refused at once. */
function readUpTo(path: string, limit: number): Buffer {
	const descriptor = fs.openSync(path, 'r');
	try {
		const chunks: Buffer[] = [];
		for (let total = 0; total <= limit;) {
			const chunk = Buffer.allocUnsafe(64 * 1024);
			const length = fs.readSync(descriptor, chunk);
			if (length === 0) break;
			chunks.push(chunk.subarray(0, length));
			total += length;
		}
		return Buffer.concat(chunks);
	} finally {
		fs.closeSync(descriptor);
	}
}

/** Reads a file's text, or gives a clause that says why it cannot be read. The caller names the file. */
export function readTextFile(path: string, megabytes: number): Result<string, string> {
	try {
		return decodeText(readUpTo(path, megabytes * megabyte), megabytes);
	} catch (error) {
		return fail(describeFileError(error));
	}
}
