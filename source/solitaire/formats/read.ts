// Reads the puzzles in a text, whichever format it has.
import {fail} from '../../common/result.js';
import {isCsplib, readCsplib} from './csplib.js';
import type {PuzzleEntry, ReadFault} from './entry.js';
import {linesOf} from './lines.js';
import {isLisbon, readLisbon} from './lisbon.js';
import {isListItem, readList} from './list.js';
import {isMinizinc, readMinizinc} from './minizinc.js';
import {isOwn, readOwn} from './own-reader.js';
import {isToronto, readToronto} from './toronto.js';

export type {NamedPuzzle, PuzzleEntry} from './entry.js';

const mostPuzzles = 20_000;
const mostLines = 100_000;
const longestLine = 10_000;

/** Undoes what editors insert: invisible marks, full-width digits, and an ellipsis for three dots. */
function normalize(text: string): string {
	return text
		.replace(/[\u200B-\u200D\u2060\uFEFF]/g, '')
		.replace(/[\u2026\uFF01-\uFF5E]/g, sign => sign.normalize('NFKC'));
}

/** Which limit on its lines the text breaks, if any. They bound the time and memory of reading. */
function brokenLimit(text: string): ReadFault | undefined {
	const lineEnds = /\r\n|[\n\r]|$/g;
	for (let line = 1, start = 0; start < text.length; line++, start = lineEnds.lastIndex) {
		if (line > mostLines) return {cause: `it has more than the limit of ${mostLines} lines`};
		const end = lineEnds.exec(text)?.index ?? text.length;
		if (end - start > longestLine) {
			return {line, cause: `the line is longer than the limit of ${longestLine} characters`};
		}
	}
	return undefined;
}

/** The puzzles, each read when it is asked for, if the text is in a format that we know. */
function recognize(original: string): Iterable<PuzzleEntry> | undefined {
	const text = normalize(original);
	if (isCsplib(text)) return readCsplib(text);
	if (isMinizinc(text)) return readMinizinc(text);
	const lines = linesOf(text);
	if (isLisbon(lines)) return readLisbon(lines);
	if (isToronto(lines)) return readToronto(lines);
	if (isOwn(lines)) return readOwn(lines);
	return lines.some(isListItem) ? readList(lines) : undefined;
}

/** Whether the text is meant as a puzzle, even a faulty one. A game config is not. */
export function looksLikePuzzle(text: string): boolean {
	return brokenLimit(text) === undefined && recognize(text) !== undefined;
}

/** Each puzzle in the text, or its fault. There is always at least one entry. */
export function readPuzzles(text: string): PuzzleEntry[] {
	const excess = brokenLimit(text);
	if (excess) return [fail(excess)];
	const entries: PuzzleEntry[] = [];
	for (const entry of recognize(text) ?? []) {
		if (entries.length === mostPuzzles) {
			return [fail({cause: `it holds more than the limit of ${mostPuzzles} puzzles`})];
		}
		entries.push(entry);
	}
	if (entries.length > 0) return entries;
	const cause =
		text.trim() === ''
			? 'it is empty'
			: 'it holds no puzzle in a known format (ours, CSPLib, MiniZinc, Lisbon, Toronto or IDs)';
	return [fail({cause})];
}
