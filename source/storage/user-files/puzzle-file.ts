// Loads the puzzles of a file, an argument, a paste or a stream, with messages that name the file, the line and the cause.
import fs from 'node:fs';
import path from 'node:path';
import {fail, ok, type Result} from '../../common/result.js';
import {printable, quote, splitLines} from '../../common/text.js';
import {parseConfig} from '../../engine/config-text.js';
import {looksLikePuzzleId, parsePuzzleId, puzzleId} from '../../solitaire/formats/id.js';
import {readLayout} from '../../solitaire/formats/own/drawn-layout.js';
import {startsWithPuzzle} from '../../solitaire/formats/list.js';
import {
	looksLikePuzzle,
	readPuzzles,
	type NamedPuzzle,
	type ReadFault,
} from '../../solitaire/formats/read.js';
import type {DrawingWithGivens} from '../../solitaire/generator/drawing.js';
import {decodeText, describeFileError, readTextFile} from './text-file.js';

export const largestMegabytes = 1;

/** Where its format gives a puzzle no `id`, that is the file's name without its extension. */
export type LoadedPuzzle = Omit<NamedPuzzle, 'warnings'> & {
	readonly id: string;
	/** A sentence on each piece of text that was skipped, and may have been meant as part of a puzzle. */
	readonly warnings?: readonly string[];
};

/** Each puzzle in order, or a sentence on why it cannot be read. There is always at least one. */
export type LoadedPuzzles = Result<LoadedPuzzle, string>[];

/** The sentence for a fault or a warning in the text that `shown` names. */
function faultSentence(shown: string, {line, cause}: ReadFault): string {
	return `${shown}${line === undefined ? '' : `, line ${line}`}: ${cause}.`;
}

/** The puzzles in a text that was read. `shown` names it in messages. */
function puzzlesIn(text: Result<string, string>, shown: string, id: string): LoadedPuzzles {
	if (!text.ok) return [fail(`${shown}: ${text.fault}.`)];
	const entries = readPuzzles(text.value);
	if (!entries[0].ok && !looksLikePuzzle(text.value) && parseConfig(text.value, id).ok) {
		return [
			fail(`${shown}: it is a game config, not a puzzle. Play it with "battleship-tui CONFIG".`),
		];
	}
	const hasLines = /[\n\r]/.test(text.value) || id !== '';

	/** The sentence, which names a line only if the text has several or is a file's. */
	function sentence(fault: ReadFault): string {
		return faultSentence(shown, hasLines ? fault : {cause: fault.cause});
	}

	return entries.map(entry => {
		if (!entry.ok) return fail(sentence(entry.fault));
		return ok({
			...entry.value,
			id: entry.value.id ?? id,
			warnings: entry.value.warnings?.map(sentence),
		});
	});
}

/** The puzzles in a text that is in no file, such as a paste. `shown` names it in messages. */
export function loadPuzzleText(text: string, shown: string): LoadedPuzzles {
	const entries = puzzlesIn(decodeText(Buffer.from(text), largestMegabytes), shown, '');
	return entries.map(entry =>
		entry.ok && entry.value.id === ''
			? ok({...entry.value, id: puzzleId(entry.value.puzzle)})
			: entry,
	);
}

/** Whether an argument that names no file is a puzzle itself: several lines, an address, or an ID with more to it. */
function isPuzzleText(given: string): boolean {
	return (
		/[\n\r]/.test(given) ||
		(/[?:#\s]/.test(given) && startsWithPuzzle({text: given.trim(), line: 1}))
	);
}

/** The puzzles that a user named: a path, or else an ID, an address or a puzzle's text. */
export function loadPuzzles(given: string): LoadedPuzzles {
	if (looksLikePuzzleId(given) && !fs.existsSync(given)) {
		const puzzle = parsePuzzleId(given);
		if (puzzle.ok) return [ok({puzzle: puzzle.value, id: puzzleId(puzzle.value)})];
		return [fail(`${quote(given)}: there is no such file, and ${puzzle.fault}.`)];
	}
	if (isPuzzleText(given) && !fs.existsSync(given))
		return loadPuzzleText(given, quote(splitLines(given)[0]));
	if (/^(https?:\/\/|www\.)/i.test(given) && !fs.existsSync(given)) {
		return [
			fail(
				`${quote(given)}: only puzz.link addresses, such as "https://puzz.link/p?battleship/...", can be read, and nothing is fetched. Copy the puzzle into a file, or type it in.`,
			),
		];
	}
	return puzzlesIn(readTextFile(given, largestMegabytes), printable(given), path.parse(given).name);
}

/** A stream's text. It is read no further than one chunk past the limit. */
async function readStream(stream: AsyncIterable<Uint8Array>): Promise<Result<string, string>> {
	const chunks: Uint8Array[] = [];
	let length = 0;
	try {
		for await (const chunk of stream) {
			chunks.push(chunk);
			length += chunk.length;
			if (length > largestMegabytes * 2 ** 20) break;
		}
	} catch (error) {
		return fail(describeFileError(error));
	}
	return decodeText(Buffer.concat(chunks), largestMegabytes);
}

/** The fleet that is drawn in a text, or a sentence on why it cannot be read. `shown` names it. */
export function loadLayoutText(text: string, shown: string): Result<DrawingWithGivens, string> {
	const read = readLayout(text);
	return read.ok ? read : fail(faultSentence(shown, read.fault));
}

/** The same for a file. */
export function loadLayout(file: string): Result<DrawingWithGivens, string> {
	const shown = printable(file);
	const text = readTextFile(file, largestMegabytes);
	return text.ok ? loadLayoutText(text.value, shown) : fail(`${shown}: ${text.fault}.`);
}

/** The puzzles that are piped in, and their text if it could be read. */
export async function loadPipedPuzzles(
	stream: AsyncIterable<Uint8Array>,
): Promise<{entries: LoadedPuzzles; text: string | undefined}> {
	const text = await readStream(stream);
	return {entries: puzzlesIn(text, 'standard input', '-'), text: text.ok ? text.value : undefined};
}
