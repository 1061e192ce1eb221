// The help of a screen, in pages: its legend, every key, and a few words about it.
import {Box, Text} from 'ink';
import type {ReactElement} from 'react';
import {labelOf, type Action} from '../components/keymap.js';
import {paginate, wrap} from '../components/lines.js';
import type {Theme} from '../components/theme.js';
import type {Room} from '../components/use-room.js';
import {padStart, widthOf} from '../terminal/width.js';

type HelpContent = {
	readonly actions: readonly Action[];
	/** Paragraphs. */
	readonly about: readonly string[];
	readonly legend: ((width: number) => readonly string[]) | undefined;
};

const widest = 76;

/** Each action's keys, and in a column beside them what it does. */
function keyLines(actions: readonly Action[], width: number, theme: Theme): string[] {
	const labels = actions.map(action => labelOf(action, theme, 'all'));
	// A label that would take more than half of the width gets a line to itself.
	const labelWidth = Math.max(0, ...labels.map(widthOf).filter(each => each <= width / 2));
	return actions.flatMap(({name, help = name}, index) => {
		const label = theme.paint.accent(labels[index]);
		const isOnOwnLine = widthOf(label) > labelWidth;
		const lines = wrap(help, width - labelWidth - 2).map(
			(line, row) => `${padStart(row === 0 && !isOnOwnLine ? label : '', labelWidth)}  ${line}`,
		);
		return isOnOwnLine ? [label, ...lines] : lines;
	});
}

/** The lines of each page of help. */
export function helpPages(
	{actions, about, legend}: HelpContent,
	room: Room,
	theme: Theme,
): string[][] {
	const width = Math.min(room.width, widest);
	const paragraphs = about.map(paragraph => wrap(paragraph, width));
	return paginate(
		[legend?.(width) ?? [], keyLines(actions, width, theme), ...paragraphs],
		room.height,
	);
}

/** One page of help. */
export function HelpPage({lines}: {readonly lines: readonly string[]}): ReactElement {
	return (
		<Box width={Math.max(...lines.map(widthOf))} height={lines.length} flexShrink={0}>
			<Text>{lines.join('\n')}</Text>
		</Box>
	);
}

/** The line under a page of help, which counts from 0. */
export function helpPrompt(page: number, pageCount: number): string {
	if (pageCount === 1) return 'Press any key to go back.';
	return `${page + 1}/${pageCount}   space ${page + 1 < pageCount ? 'next page' : 'first page'}   esc back`;
}

/** The page that a key turns to, or undefined if the key closes the help. */
export function helpPageAfter(key: string, page: number, pageCount: number): number | undefined {
	if (pageCount === 1) return undefined;
	if (['space', 'tab', 'pgdn', 'down', 'right'].includes(key)) return (page + 1) % pageCount;
	if (['shift+tab', 'pgup', 'up', 'left'].includes(key)) return (page + pageCount - 1) % pageCount;
	return undefined;
}
