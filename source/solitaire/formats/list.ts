// Reads the formats that fit on one line: our IDs, puzz.link addresses, Boats' game IDs and JSON.
import {boatsIdPattern, readBoatsId} from './boats-id.js';
import {
	ReadError,
	tryRead,
	type Located,
	type NamedPuzzle,
	type PuzzleEntry,
	type ReaderOutput,
} from './entry.js';
import {looksLikePuzzleId, parsePuzzleId, puzzleId} from './id.js';
import {readJsonLine} from './json.js';
import {cellsOf} from './lines.js';
import {isComment, titleIn} from './notes.js';
import {puzzLinkPattern, readPuzzLink} from './puzz-link/address-reader.js';

/** Within other words, only a long word that starts with `p1` is taken for an ID. */
const idPattern = /\bp1[\da-z]{10,}\b/;
const itemPattern = new RegExp(
	[puzzLinkPattern, boatsIdPattern, idPattern].map(({source}) => source).join('|'),
	'gi',
);

/** The text without the punctuation or the label "ID" that set it off from an address or an ID. */
function trimPunctuation(text: string): string {
	const words = text.replace(/\(\s*\)|<\s*>/g, ' ').split(/\s+/);
	return words
		.filter(word => !/^[-,;:|".]*$/.test(word))
		.join(' ')
		.replace(/(^| )ID:?$|:$/i, '');
}

/** Each address or ID in a line, and the line's other words. */
function splitLine(line: Located): {items: Located[]; rest: Located} {
	const items: Located[] = [];
	const first = cellsOf(line).at(0);
	let {text} = line;
	if (first && looksLikePuzzleId(first.text)) {
		items.push(first);
		text = text.replace(first.text, ' ');
	}
	const rest = text.replace(itemPattern, item => {
		items.push({text: item, line: line.line});
		return ' ';
	});
	return {items, rest: {text: trimPunctuation(rest), line: line.line}};
}

/** Whether the line is meant as one of `generate --json`. */
function isJsonLine({text}: Located): boolean {
	return text.startsWith('{') && /"(rows|cols)"/.test(text);
}

/** Whether the line is one of `generate --json`, or has an address or an ID in it. */
export function isListLine(line: Located): boolean {
	if (line.text.startsWith('{')) return isJsonLine(line);
	return !isComment(line) && splitLine(line).items.length > 0;
}

/** Whether the line starts with a whole puzzle, and so is more than a title that mentions one. */
export function startsWithPuzzle(line: Located): boolean {
	return line.text.startsWith('{')
		? isListLine(line)
		: line.text.replace(/^ID:?\s+/i, '').search(itemPattern) === 0;
}

/** The text with each ID that is broken over lines or by spaces, as a long one is in print, made whole. */
export function joinBrokenIds(text: string): string {
	return text.replace(/\bp1[\da-z]{20,}(?:\s+(?!p1|ID\b)[\da-z]+\b){1,50}/gi, run => {
		let id = '';
		for (const {0: piece, index} of run.matchAll(/\S+/g)) {
			id += piece;
			const end = index + piece.length;
			// The line ends move behind the ID, so that later lines keep their numbers.
			if (parsePuzzleId(id).ok) return id + run.slice(0, end).replace(/\S/g, '') + run.slice(end);
		}
		return run;
	});
}

/** Reads one of our IDs. */
function readId(id: Located): NamedPuzzle {
	const puzzle = parsePuzzleId(id.text);
	if (!puzzle.ok) throw new ReadError(id, puzzle.fault);
	return {id: puzzleId(puzzle.value), puzzle: puzzle.value};
}

/** Reads an address or an ID. The puzzle's name is our ID for it. */
function readItem(item: Located): NamedPuzzle {
	if (!/[?:#]/.test(item.text)) return readId(item);
	const read = puzzLinkPattern.test(item.text) ? readPuzzLink(item) : {puzzle: readBoatsId(item)};
	return {id: puzzleId(read.puzzle), ...read};
}

/** Reads every puzzle on one line. The title is the line's other words, or else one from `above`. */
export function readListLine(line: Located, above: readonly Located[] = []): PuzzleEntry[] {
	if (isJsonLine(line)) return [tryRead(() => ({title: titleIn(above), ...readJsonLine(line)}))];
	const {items, rest} = splitLine(line);
	const title = titleIn([...above, rest]);
	return items.map(item => tryRead(() => ({title, ...readItem(item)})));
}

/** Whether the line starts as an ID or an address of Battleship does, or is one that has lost its start. */
function isMeantAsPuzzle(line: Located): boolean {
	const [{text: first}] = cellsOf(line);
	return (
		isJsonLine(line) ||
		looksLikePuzzleId(first) ||
		/^\d+x\d+f\d+\w*(,|[:#])|^\S*[?&]battleship|^(?=.*\d[a-z]+\d)[\da-z]{15,}$/i.test(line.text)
	);
}

/**
 * Reads every puzzle in the lines. An ID or an address that cannot be read is only a warning where it
 * may be part of a note, unless the text holds nothing else.
 */
export function* readList(lines: readonly Located[]): ReaderOutput {
	const hasList = lines.some(isMeantAsPuzzle);
	let above: Located[] = [];
	for (const line of lines) {
		const isPuzzle = !isComment(line) && isMeantAsPuzzle(line);
		if (!isPuzzle && !isListLine(line)) {
			above.push(line);
			continue;
		}
		yield* above;
		const entries = isListLine(line) ? readListLine(line, above) : [tryRead(() => readId(line))];
		yield* entries.map((entry, index) =>
			entry.ok || !hasList || (isPuzzle && index === 0) ? entry : entry.fault,
		);
		above = [];
	}
	yield* above;
}
