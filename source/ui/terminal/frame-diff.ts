// Computes a short output that changes one frame on the screen into the next, cell by cell.
import {isNarrow, styleCode} from './width.js';

/** A line of narrow characters, with the style codes in force at each. */
type Cells = {readonly text: string; readonly styles: readonly string[]};

const csi = '\u001B[';

/** Above this many unchanged cells, moving the cursor takes fewer bytes than writing them again. */
const gapWorthJumping = 8;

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

/** The line's cells, or undefined if a character may be wide. Each code must set one style, as chalk's do. */
function parseCells(line: string): Cells | undefined {
	const slots: string[] = [];
	const styles: string[] = [];
	let text = '';
	for (const [index, part] of line.split(styleCode).entries()) {
		if (index % 2 === 1) {
			const code = Number.parseInt(part, 10);
			const colourSlot = (code >= 40 && code < 50) || code >= 100 ? 1 : 0;
			for (const slot of attributeSlots[code] ?? [colourSlot]) {
				slots[slot] = endCodes.has(code) ? '' : `;${part}`;
			}
		} else if (part !== '') {
			text += part;
			const style = slots.join('');
			while (styles.length < text.length) styles.push(style);
		}
	}
	return isNarrow(text) ? {text, styles} : undefined;
}

/** A stretch of one line to write, all in one style. */
type Run = {readonly row: number; readonly column: number; text: string};

/** Adds the stretches of a line that differ to the runs of their styles. */
function addChanges(runs: Map<string, Run[]>, row: number, before: Cells, after: Cells): void {
	let run: Run | undefined;
	let lastStyle = '';
	let gap = '';
	for (let column = 0; column < Math.max(before.text.length, after.text.length); column++) {
		const [character, style] = [after.text.at(column) ?? ' ', after.styles.at(column) ?? ''];
		if (style !== lastStyle || gap.length > gapWorthJumping) run = undefined;
		lastStyle = style;
		if (
			character === (before.text.at(column) ?? ' ') &&
			style === (before.styles.at(column) ?? '')
		) {
			gap += character;
			continue;
		}
		if (run) {
			run.text += gap + character;
		} else {
			run = {row, column, text: character};
			if (!runs.has(style)) runs.set(style, []);
			runs.get(style)?.push(run);
		}
		gap = '';
	}
}

/** The code that moves the cursor to a run, from the end of the one before it. */
function moveTo({row, column}: Run, last: Run | undefined): string {
	return last?.row === row
		? `${csi}${column - last.column - last.text.length}C`
		: `${csi}${row + 1};${column + 1}H`;
}

/**
 * What to write to a screen that shows the lines `before`, so that it shows `after`. It goes style by
 * style, since setting 24-bit colours takes far more bytes than moving the cursor.
 */
export function diffFrames(before: readonly string[], after: readonly string[]): string {
	const runs = new Map<string, Run[]>();
	let output = '';
	for (let row = 0; row < Math.max(before.length, after.length); row++) {
		const [old, line] = [before.at(row) ?? '', after.at(row) ?? ''];
		if (old === line) continue;
		const [from, to] = [parseCells(old), parseCells(line)];
		if (from && to) addChanges(runs, row, from, to);
		else output += `${csi}${row + 1};1H${csi}2K${line}`;
	}
	for (const [style, ofStyle] of runs) {
		output += `${csi}0${style}m`;
		for (const [index, run] of ofStyle.entries())
			output += moveTo(run, ofStyle[index - 1]) + run.text;
	}
	return runs.size === 0 ? output : `${output}${csi}0m`;
}
