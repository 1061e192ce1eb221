// The fewest bytes, near enough, that turn one frame on the screen into the next.
import {isNarrow, styleCode} from './width.js';

/** A line of narrow characters, with the style codes in force at each. */
type Painted = {readonly text: string; readonly styles: readonly string[]};

const control = '\u001B[';

/** A gap of unchanged characters that is cheaper to jump over than to write again. */
const gapWorthJumping = 8;

/** Which of a character's independent styles each code sets. Colours are told by their range. */
const attributeSlots: Partial<Record<number, number>> = {
	1: 2,
	2: 2,
	22: 2,
	4: 3,
	24: 3,
	7: 4,
	27: 4,
	9: 5,
	29: 5,
};
const endCodes = new Set([22, 24, 27, 29, 39, 49]);

/** The line taken apart, unless a character of it may be wide. Ink writes one style to a code. */
function takeApart(line: string): Painted | undefined {
	const slots: string[] = [];
	const styles: string[] = [];
	let text = '';
	for (const [index, part] of line.split(styleCode).entries()) {
		if (index % 2 === 1) {
			const code = Number.parseInt(part, 10);
			const colourSlot = (code >= 40 && code < 50) || code >= 100 ? 1 : 0;
			slots[attributeSlots[code] ?? colourSlot] = endCodes.has(code) ? '' : `;${part}`;
		} else if (part !== '') {
			text += part;
			styles.length = text.length;
			styles.fill(slots.join(''), -part.length);
		}
	}
	return isNarrow(text) ? {text, styles} : undefined;
}

/** Rewrites the stretches of a line that differ. */
function changedCells(row: number, before: Painted, after: Painted): string {
	let output = '';
	let style = '';
	let next: number | undefined;
	for (let column = 0; column < Math.max(before.text.length, after.text.length); column++) {
		const isSame =
			(before.text.at(column) ?? ' ') === (after.text.at(column) ?? ' ') &&
			(before.styles.at(column) ?? '') === (after.styles.at(column) ?? '');
		if (isSame) continue;
		if (next === undefined || column - next > gapWorthJumping) {
			output += `${control}${row + 1};${column + 1}H`;
			next = column;
		}
		for (; next <= column; next++) {
			const wanted = after.styles.at(next) ?? '';
			if (wanted !== style) output += `${control}0${wanted}m`;
			style = wanted;
			output += after.text.at(next) ?? ' ';
		}
	}
	return style === '' ? output : `${output}${control}0m`;
}

/** What to write to a screen that shows the lines `before`, so that it shows `after`. */
export function diffFrames(before: readonly string[], after: readonly string[]): string {
	let output = '';
	for (let row = 0; row < Math.max(before.length, after.length); row++) {
		const [old, line] = [before.at(row) ?? '', after.at(row) ?? ''];
		if (old === line) continue;
		const [from, to] = [takeApart(old), takeApart(line)];
		output +=
			from && to ? changedCells(row, from, to) : `${control}${row + 1};1H${control}2K${line}`;
	}
	return output;
}
