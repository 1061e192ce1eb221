// A shell's editing of one line, as pure functions. The cursor moves by grapheme.
import type {Key} from 'ink';
import {printable} from '../../common/text.js';
import {isNarrow, widthOf} from '../terminal/width.js';

/** A line of text, split at the cursor. */
export type Line = {readonly before: string; readonly after: string};

/** The grapheme that contains an index, with its start. Plain text skips the segmenter, which is slow to load. */
function graphemeAt(text: string, index: number): {segment: string; index: number} {
	const simple = {segment: text.charAt(index), index};
	if (isNarrow(text.slice(Math.max(0, index - 1), index + 2))) return simple;
	return new Intl.Segmenter().segment(text).containing(index) ?? simple;
}

/** The first grapheme of a text, or '' if it is empty. */
export function firstGrapheme(text: string): string {
	return graphemeAt(text, 0).segment;
}

/** The last grapheme of a text, or '' if it is empty. */
function lastGrapheme(text: string): string {
	return graphemeAt(text, text.length - 1).segment;
}

/** The length of the first word, with the separators before it. Spaces and slashes separate words. */
function wordLength(characters: readonly string[]): number {
	return /^[\s/\\]*[^\s/\\]*/.exec(characters.join(''))?.[0].length ?? 0;
}

/** How many code units a key moves over or erases: negative before the cursor, and positive after it. */
function reachOf({before, after}: Line, key: Key): number {
	if (key.home) return -before.length;
	if (key.end) return after.length;
	const isByWord = key.ctrl || key.meta;
	if (key.leftArrow || key.backspace) {
		return -(isByWord ? wordLength(Array.from(before).reverse()) : lastGrapheme(before).length);
	}
	if (key.rightArrow || key.delete) {
		return isByWord ? wordLength(Array.from(after)) : firstGrapheme(after).length;
	}
	return 0;
}

/** The line after a key that moves or erases. Ctrl+Home and Ctrl+End erase, as Ctrl+U and Ctrl+K do. */
export function edit(line: Line, key: Key): Line {
	const text = line.before + line.after;
	const cursor = line.before.length;
	const target = cursor + reachOf(line, key);
	const isErasing = key.backspace || key.delete || (key.ctrl && (key.home || key.end));
	return {
		before: text.slice(0, isErasing ? Math.min(cursor, target) : target),
		after: text.slice(isErasing ? Math.max(cursor, target) : target),
	};
}

/** The line with text inserted at the cursor: as many whole graphemes as keep it within `longest` code units. */
export function insert({before, after}: Line, text: string, longest: number): Line {
	const free = Math.max(0, longest - before.length - after.length);
	const end = text.length <= free ? text.length : graphemeAt(text, free).index;
	return {before: before + printable(text.slice(0, end)), after};
}

/** Pasted text on one line. Line ends at its start and end are dropped, and others become spaces. */
export function joinLines(text: string): string {
	return text
		.split('\n')
		.filter(line => line !== '')
		.join(' ');
}

/** The longest end of a text that fits a width. */
function endThatFits(text: string, width: number): string {
	let start = text.length;
	for (let used = 0; start > 0;) {
		const grapheme = lastGrapheme(text.slice(0, start));
		used += Math.max(1, widthOf(grapheme));
		if (used > width) break;
		start -= grapheme.length;
	}
	return text.slice(start);
}

/** The longest start of a text that fits a width. */
function startThatFits(text: string, width: number): string {
	let end = 0;
	for (let used = 0; end < text.length;) {
		const grapheme = firstGrapheme(text.slice(end));
		used += Math.max(1, widthOf(grapheme));
		if (used > width) break;
		end += grapheme.length;
	}
	return text.slice(0, end);
}

/** The part of a line that fits a width, with the cursor and some of what follows it in view. */
export function visiblePart({before, after}: Line, width: number): Line {
	const reserved = Math.max(1, widthOf(startThatFits(after, width >> 2)));
	const shown = endThatFits(before, width - reserved);
	return {before: shown, after: startThatFits(after, width - widthOf(shown))};
}
