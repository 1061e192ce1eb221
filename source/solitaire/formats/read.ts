// Reads the puzzles in a text, whichever format it has.
import {fail} from '../../common/result.js';
import {quote} from '../../common/text.js';
import {isCsplib, readCsplib} from './csplib.js';
import type {Located, PuzzleEntry, ReaderOutput, ReadFault} from './entry.js';
import {puzzleId} from './id.js';
import {isJanko, readJanko} from './janko.js';
import {isJson, readJsonDocument} from './json.js';
import {linesOf} from './lines.js';
import {isLisbon, readLisbon} from './lisbon.js';
import {isListLine, joinBrokenIds, readList, readListLine, startsWithPuzzle} from './list.js';
import {isMinizinc, readMinizinc} from './minizinc.js';
import {looksLikeData} from './notes.js';
import {isOwn, readOwn} from './own-reader.js';
import {isRensselaer, readRensselaer} from './rensselaer.js';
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
function recognize(original: string): ReaderOutput | undefined {
	const text = normalize(original);
	if (isCsplib(text)) return readCsplib(text);
	if (isMinizinc(text)) return readMinizinc(text);
	const lines = linesOf(text);
	if (isJson(text)) return readJsonDocument(text, lines[0]) ?? readList(lines);
	if (isRensselaer(lines)) return readRensselaer(lines);
	if (isLisbon(lines)) return readLisbon(lines);
	if (isJanko(lines)) return readJanko(lines);
	if (isToronto(lines)) return readToronto(lines);
	if (isOwn(lines)) return readOwn(lines);
	return lines.some(isListLine) ? readList(linesOf(joinBrokenIds(text))) : undefined;
}

/** Whether the text is meant as a puzzle, even a faulty one. A game config is not. */
export function looksLikePuzzle(text: string): boolean {
	return brokenLimit(text) === undefined && recognize(text) !== undefined;
}

/** The fault of an unused line, unless it is a title, a note or a comment. */
function faultOfUnused(line: Located): ReadFault | undefined {
	if (line.text.endsWith('/*'))
		return {line: line.line, cause: 'the comment that starts here has no end'};
	if (!looksLikeData(line)) return undefined;
	return {
		line: line.line,
		cause: `${quote(line.text)} is not part of a puzzle in this file's format; if it is a note, put # before it`,
	};
}

/**
 * Accounts for the lines that a reader did not use. One with a whole puzzle on it is read, unless it
 * repeats a puzzle of the file. Other puzzle data is a fault, reported once for consecutive lines.
 */
function* checkUnused(output: readonly (PuzzleEntry | Located)[]): Generator<PuzzleEntry> {
	let ids: ReadonlySet<string> | undefined;
	let isAfterFault = false;
	for (const item of output) {
		if ('ok' in item) {
			yield item;
		} else if (startsWithPuzzle(item)) {
			const known = (ids ??= new Set(
				output.flatMap(each => ('value' in each ? [puzzleId(each.value.puzzle)] : [])),
			));
			yield* readListLine(item).filter(
				entry => !entry.ok || !known.has(puzzleId(entry.value.puzzle)),
			);
		} else {
			const fault = faultOfUnused(item);
			if (fault && !isAfterFault) yield fail(fault);
			isAfterFault = fault !== undefined;
			continue;
		}
		isAfterFault = false;
	}
}

/** The items, or nothing if more than the limit of them are puzzles or faults. */
function collect<Item extends PuzzleEntry | Located>(items: Iterable<Item>): Item[] | undefined {
	const collected: Item[] = [];
	let entries = 0;
	for (const item of items) {
		if ('ok' in item && ++entries > mostPuzzles) return undefined;
		collected.push(item);
	}
	return collected;
}

/** Each puzzle in the text, or its fault. There is always at least one entry. */
export function readPuzzles(text: string): PuzzleEntry[] {
	const limit = brokenLimit(text);
	if (limit) return [fail(limit)];
	const output = collect(recognize(text) ?? []);
	const entries = output && collect(checkUnused(output));
	if (!entries) return [fail({cause: `it holds more than the limit of ${mostPuzzles} puzzles`})];
	if (entries.length > 0) return entries;
	const cause =
		text.trim() === ''
			? 'it is empty'
			: 'it holds no puzzle in a known format (ours, CSPLib, MiniZinc, Lisbon, Toronto, janko.at, Rensselaer, Boats, puzz.link or IDs)';
	return [fail({cause})];
}
