// Lines of styled text that change, in a block of fixed size. Prose that never changes is a `<Text>`.
import type {DOMElement} from 'ink';
import type {ReactElement, RefObject} from 'react';
import wrapAnsi from 'wrap-ansi';
import {centre, clip, styleCode, widthOf} from '../terminal/width.js';
import {Canvas} from './canvas.js';
import type {Theme, Tone} from './theme.js';
import {useTheme} from './use-theme.js';

type Props = {
	readonly lines: readonly string[];
	readonly width: number;
	/** As many as there are lines, unless given. */
	readonly height?: number;
	readonly isCentred?: boolean;
	readonly ref?: RefObject<DOMElement | null>;
};

/** A line that is too long is cut short. Use `wrap` first for prose. */
export function Lines({lines, width, height = lines.length, isCentred, ref}: Props): ReactElement {
	const {glyphs} = useTheme();

	/** One line, fitted. */
	function lineAt(row: number): string {
		const line = clip(lines.at(row) ?? '', width, glyphs.ellipsis);
		return isCentred ? centre(line, width) : line;
	}

	return <Canvas ref={ref} width={width} height={height} lineAt={lineAt} />;
}

/** Prose as lines of at most this width. */
export function wrap(text: string, width: number): string[] {
	if (widthOf(text) <= width) return [text];
	// wrap-ansi carries only the 16 colours over a break, so each line repeats the codes before it.
	let codes = '';
	return wrapAnsi(text, width, {hard: true})
		.split('\n')
		.map(line => {
			const styled = codes + line;
			codes += line.match(styleCode)?.join('') ?? '';
			return styled;
		});
}

/** Prose in one tone. */
export function prose(text: string, tone: Tone, width: number, {paint}: Theme): string[] {
	return wrap(paint[tone](text), width);
}

/** Fills pages with blocks of lines. Only a block that is longer than a page is split. */
export function paginate(blocks: readonly (readonly string[])[], height: number): string[][] {
	const pages: string[][] = [];
	for (const block of blocks.filter(lines => lines.length > 0)) {
		const last = pages.at(-1);
		if (last && last.length + 1 + block.length <= height) {
			last.push('', ...block);
			continue;
		}
		const length = Math.ceil(block.length / Math.ceil(block.length / height));
		for (let start = 0; start < block.length; start += length) {
			pages.push(block.slice(start, start + length));
		}
	}
	return pages;
}
