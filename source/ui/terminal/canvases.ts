// Draws canvases over Ink's frame. Ink only lays them out, since it is slow to draw styled text.
import type {DOMElement} from 'ink';
import sliceAnsi from 'slice-ansi';
import {escape, padEnd, widthOf} from './width.js';

/** What to draw in one of Ink's boxes. */
export type Drawing = {
	readonly height: number;
	/** One line, styled and no wider than the box. */
	readonly lineAt: (row: number) => string;
};

/** The line with text written over it from a column on. The text's styles end with it. */
function overwrite(line: string, column: number, text: string): string {
	const closed = text.includes(escape) ? `${text}${escape}[0m` : text;
	if (widthOf(line) <= column) return padEnd(line, column) + closed;
	const before = padEnd(sliceAnsi(line, 0, column), column);
	return before + closed + sliceAnsi(line, column + widthOf(text));
}

/** The root of the tree that a box is in. */
function rootOf(box: DOMElement): DOMElement {
	return box.parentNode ? rootOf(box.parentNode) : box;
}

/** The canvases that are on the screen. */
export class Canvases {
	readonly #drawings = new Map<DOMElement, Drawing>();

	/** Draws in this box on every frame, until the returned function is called. */
	add(box: DOMElement, drawing: Drawing): () => void {
		this.#drawings.set(box, drawing);
		return () => this.#drawings.delete(box);
	}

	/** Ink's latest frame with every canvas drawn in the box that Ink laid out for it. */
	drawOver(frame: string): string {
		const lines = frame.split('\n');
		const anyBox = this.#drawings.keys().next().value;
		if (anyBox) this.#drawTree(lines, rootOf(anyBox), 0, 0);
		return lines.join('\n');
	}

	/** Draws the canvases in a box and its descendants, in Ink's own order. */
	#drawTree(lines: string[], box: DOMElement, parentLeft: number, parentTop: number): void {
		if (!box.yogaNode) return;
		const left = parentLeft + box.yogaNode.getComputedLeft();
		const top = parentTop + box.yogaNode.getComputedTop();
		const drawing = this.#drawings.get(box);
		if (drawing) {
			for (let y = Math.max(0, top); y < Math.min(top + drawing.height, lines.length); y++) {
				const text = drawing.lineAt(y - top);
				if (text !== '') lines[y] = overwrite(lines[y], Math.max(0, left), text);
			}
		}
		for (const child of box.childNodes) {
			if (child.nodeName === 'ink-box') this.#drawTree(lines, child, left, top);
		}
	}
}
