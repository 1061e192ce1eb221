// Computes a short output that changes one frame on the screen into the next, cell by cell.
import {isNarrow, styleCode} from './width.js';

/** Style codes, each after a semicolon. A plain space has no `ink`, since it looks the same in any. */
type Style = {readonly attributes: string; readonly paper: string; ink: string | undefined};

type Cell = Readonly<Style> & {readonly text: string};

/** A stretch of one line to write, all in one style. */
type Run = Style & {readonly row: number; readonly column: number; text: string};

const csi = '\u001B[';
const blank: Cell = {text: ' ', attributes: '', paper: '', ink: undefined};

/** Above this many unchanged cells, moving the cursor takes fewer bytes than writing them again. */
const gapWorthJumping = 4;

/** Each style that can be set independently has a slot. The colours have slots 0 and 1. */
const attributeSlots: Partial<Record<number, readonly number[]>> = {
	1: [2],
	2: [3],
	22: [2, 3],
	3: [4],
	23: [4],
	4: [5],
	24: [5],
	7: [6],
	27: [6],
	9: [7],
	29: [7],
	0: [0, 1, 2, 3, 4, 5, 6, 7],
};
const endCodes = new Set([0, 22, 23, 24, 27, 29, 39, 49]);

/** Whether two cells look the same. */
function isSame(one: Cell, other: Cell): boolean {
	return (
		one.text === other.text &&
		one.ink === other.ink &&
		one.paper === other.paper &&
		one.attributes === other.attributes
	);
}

/** The line's cells, or undefined if a character may be wide. Each code must set one style, as chalk's do. */
function parseCells(line: string): Cell[] | undefined {
	const slots = ['', ''];
	const cells: Cell[] = [];
	for (const [index, part] of line.split(styleCode).entries()) {
		if (index % 2 === 1) {
			const code = Number.parseInt(part, 10);
			const colourSlot = (code >= 40 && code < 50) || code >= 100 ? 1 : 0;
			for (const slot of attributeSlots[code] ?? [colourSlot]) {
				slots[slot] = endCodes.has(code) ? '' : `;${part}`;
			}
		} else if (part !== '') {
			if (!isNarrow(part)) return undefined;
			const [ink, paper] = slots;
			const attributes = slots.slice(2).join('');
			for (const text of part) {
				cells.push({text, attributes, paper, ink: text + attributes === ' ' ? undefined : ink});
			}
		}
	}
	return cells;
}

/** Whether a cell can be written in a run's style. */
function fits({attributes, paper, ink}: Cell, run: Run): boolean {
	const isInkRight = ink === undefined || run.ink === undefined || ink === run.ink;
	return isInkRight && paper === run.paper && attributes === run.attributes;
}

/** The stretches of a line that differ. What is left of a longer line is erased with one code. */
function changedRuns(row: number, before: readonly Cell[], after: readonly Cell[]): Run[] {
	const end = after.findLastIndex(cell => !isSame(cell, blank)) + 1;
	const runs: Run[] = [];
	let run: Run | undefined;
	let gap = '';
	for (let column = 0; column < Math.max(before.length, end); column++) {
		const cell = after.at(column) ?? blank;
		if (run && (!fits(cell, run) || gap.length > gapWorthJumping)) run = undefined;
		if (run) run.ink ??= cell.ink;
		if (isSame(cell, before.at(column) ?? blank)) {
			gap += cell.text;
			continue;
		}
		const text = column < end ? cell.text : `${csi}K`;
		if (run) run.text += gap + text;
		else runs.push((run = {...cell, row, column, text}));
		if (column >= end) break;
		gap = '';
	}
	return runs;
}

/** The code that moves the cursor to a run, from the end of the one before it. */
function moveTo({row, column}: Run, last: Run | undefined): string {
	const distance = last?.row === row ? column - last.column - last.text.length : -1;
	if (distance < 0) return `${csi}${row + 1};${column + 1}H`;
	return distance === 0 ? '' : `${csi}${distance}C`;
}

/** The code that changes one style into another. It repeats no colour that it can keep. */
function restyle(from: Style | undefined, {attributes, paper, ink = ''}: Style): string {
	if (from?.attributes !== attributes || attributes + paper + ink === '') {
		return `${csi}0${attributes}${paper}${ink}m`;
	}
	const codes =
		(paper === from.paper ? '' : paper || ';49') + (ink === from.ink ? '' : ink || ';39');
	return `${csi}${codes.slice(1)}m`;
}

/** A text that is equal for equal styles, and that sorts those with the same background together. */
function keyOf({attributes, paper, ink = ''}: Style): string {
	return `${attributes} ${paper} ${ink}`;
}

/**
 * What to write to a screen that shows the lines `before`, so that it shows `after`. It goes style by
 * style, since setting 24-bit colours takes far more bytes than moving the cursor.
 */
export function diffFrames(before: readonly string[], after: readonly string[]): string {
	const runs: Run[] = [];
	let output = '';
	for (let row = 0; row < Math.max(before.length, after.length); row++) {
		const [old, line] = [before.at(row) ?? '', after.at(row) ?? ''];
		if (old === line) continue;
		const [from, to] = [parseCells(old), parseCells(line)];
		if (from && to) runs.push(...changedRuns(row, from, to));
		else output += `${csi}${row + 1};1H${csi}2K${line}`;
	}
	runs.sort((one, other) => Number(keyOf(one) > keyOf(other)) - Number(keyOf(one) < keyOf(other)));
	let last: Run | undefined;
	for (const run of runs) {
		run.ink ??= last?.ink ?? '';
		if (!last || keyOf(run) !== keyOf(last)) output += restyle(last, run);
		output += moveTo(run, last) + run.text;
		last = run;
	}
	return last ? `${output}${csi}0m` : output;
}
