// Reads the puzzles in a text, whichever format it has.
import {fail, ok} from '../../common/result.js';
import {isCsplib, readCsplib} from './collections/csplib.js';
import type {Located, PuzzleEntry, ReaderItem, ReaderOutput, ReadFault} from './entry.js';
import {hasHeadedGrid, readHeadedGrids} from './collections/headed-grids.js';
import {puzzleId} from './id.js';
import {janko} from './collections/janko.js';
import {isJson, readJsonDocument} from './json.js';
import {linesOf, normalize} from './lines.js';
import {isLisbon, readLisbon} from './collections/lisbon.js';
import {isListLine, joinBrokenIds, readList, readListLine, startsWithPuzzle} from './list.js';
import {isMinizinc, readMinizinc} from './collections/minizinc.js';
import {skippedLineWarning} from './notes.js';
import {isOwn, readOwn} from './own/reader.js';
import {isPuzzLinkFile, readPuzzLinkFile} from './puzz-link/file-reader.js';
import {isRensselaer, readRensselaer} from './collections/rensselaer.js';
import {toronto} from './collections/toronto.js';

export type {NamedPuzzle, PuzzleEntry, ReadFault} from './entry.js';

const mostPuzzles = 20_000;
const mostLines = 100_000;
const longestLine = 10_000;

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

/** The output of each reader that recognises the text. A note may make more than one do so. */
function* readings(text: string): Generator<ReaderOutput, undefined> {
	if (isCsplib(text)) yield readCsplib(text);
	if (isMinizinc(text)) yield readMinizinc(text);
	const lines = linesOf(text);
	const document = readJsonDocument(text, lines);
	if (document) yield document;
	else if (isJson(text)) yield readList(lines);
	if (isPuzzLinkFile(lines)) yield readPuzzLinkFile(lines, readBetweenBoards);
	yield* gridReadings(lines);
}

/** The same, for the formats that may stand between puzz.link's saved boards. */
function* gridReadings(lines: readonly Located[]): Generator<ReaderOutput, undefined> {
	if (isRensselaer(lines)) yield readRensselaer(lines);
	if (isLisbon(lines)) yield readLisbon(lines);
	for (const format of [janko, toronto]) {
		if (hasHeadedGrid(lines, format)) yield readHeadedGrids(lines, format);
	}
	if (isOwn(lines)) yield readOwn(lines);
}

/** Whether the text is meant as a puzzle, even a faulty one. A game config is not. */
export function looksLikePuzzle(original: string): boolean {
	if (brokenLimit(original)) return false;
	const text = normalize(original);
	return !readings(text).next().done || linesOf(text).some(isListLine);
}

/** The items, as far as the first puzzle or fault that is past the limit. */
function collect(output: ReaderOutput): ReaderItem[] {
	const items: ReaderItem[] = [];
	let entries = 0;
	for (const item of output) {
		items.push(item);
		if ('ok' in item && ++entries > mostPuzzles) break;
	}
	return items;
}

/** The first reading that finds a puzzle, or else the first that finds a faulty one. */
function bestOf(outputs: Iterable<ReaderOutput>): ReaderItem[] | undefined {
	let faulty: ReaderItem[] | undefined;
	for (const reading of outputs) {
		const items = collect(reading);
		if (items.some(item => 'value' in item)) return items;
		if (items.some(item => 'fault' in item)) faulty ??= items;
	}
	return faulty;
}

/** Reads the lines between saved boards. Of lines that hold a faulty board, only whole puzzles are kept. */
function readBetweenBoards(lines: readonly Located[], holdsBoard = false): ReaderItem[] {
	return (bestOf(gridReadings(lines)) ?? lines).filter(
		item => !holdsBoard || 'value' in item || ('text' in item && startsWithPuzzle(item)),
	);
}

/** A list comes last, so that the ID in a title never stands in for a faulty grid below it. */
function bestReading(text: string): ReaderItem[] {
	return bestOf(readings(text)) ?? collect(readList(linesOf(joinBrokenIds(text))));
}

/**
 * Accounts for the lines that a reader did not use. One with a whole puzzle on it is read, unless it
 * repeats a puzzle of the file. Other puzzle data gets a warning, once for consecutive lines.
 */
function* checkUnused(items: readonly ReaderItem[]): Generator<PuzzleEntry | ReadFault> {
	let ids: ReadonlySet<string> | undefined;
	let warnedLine = -1;
	for (const item of items) {
		if (!('text' in item)) {
			yield item;
		} else if (startsWithPuzzle(item)) {
			ids ??= new Set(items.flatMap(each => ('value' in each ? puzzleId(each.value.puzzle) : [])));
			for (const entry of readListLine(item)) {
				if (!entry.ok) yield entry.fault;
				else if (!ids.has(puzzleId(entry.value.puzzle))) yield entry;
			}
		} else {
			const warning = skippedLineWarning(item);
			if (!warning) continue;
			if (item.line > warnedLine + 1) yield warning;
			warnedLine = item.line;
		}
	}
}

/** Gives each warning to the next puzzle that was read, and those after the last puzzle to that one. */
function attachWarnings(items: readonly (PuzzleEntry | ReadFault)[]): PuzzleEntry[] {
	const last = items.findLast(item => 'value' in item);
	let start = 0;
	return items.flatMap((item, index) => {
		if (!('value' in item)) return 'ok' in item ? item : [];
		const near = items.slice(start, item === last ? undefined : index);
		const warnings = [...near.filter(each => 'cause' in each), ...(item.value.warnings ?? [])];
		start = index;
		return warnings.length > 0 ? ok({...item.value, warnings}) : item;
	});
}

/** Each puzzle in the text, or its fault. There is always at least one entry. */
export function readPuzzles(text: string): PuzzleEntry[] {
	const limit = brokenLimit(text);
	if (limit) return [fail(limit)];
	const entries = attachWarnings([...checkUnused(bestReading(normalize(text)))]);
	if (entries.length > mostPuzzles) {
		return [fail({cause: `it holds more than the limit of ${mostPuzzles} puzzles`})];
	}
	if (entries.length > 0) return entries;
	const cause =
		text.trim() === ''
			? 'it is empty'
			: 'it holds no puzzle in a known format (ours, CSPLib, MiniZinc, Lisbon, Toronto, janko.at, Rensselaer, Boats, puzz.link or IDs)';
	return [fail({cause})];
}
