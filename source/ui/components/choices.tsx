// A list to choose from, by keys or by mouse. It scrolls when it is long.
import type {ReactElement} from 'react';
import {clip, padEnd, widthOf} from '../terminal/width.js';
import type {Action} from './keymap.js';
import {Lines} from './lines.js';
import {useMouse} from './use-mouse.js';
import {useScroll} from './use-scroll.js';
import {useTheme} from './use-theme.js';

export type Choice = {
	readonly label: string;
	/** Beside the label. */
	readonly detail?: string;
	/** On a line under the label. Either every choice has one, or none. */
	readonly note?: string;
};

type Props = {
	readonly choices: readonly Choice[];
	readonly selected: number;
	readonly onClick: (index: number) => void;
	readonly width: number;
	/** The most lines that it may take. */
	readonly height: number;
};

const pageLength = 10;

/** The keys that move a list's selection. The arrows wrap round. */
export function choosingActions(
	selected: number,
	count: number,
	select: (index: number) => void,
): Action[] {
	const far: Partial<Record<string, number>> = {
		pgup: Math.max(0, selected - pageLength),
		pgdn: Math.min(count - 1, selected + pageLength),
		home: 0,
		end: count - 1,
	};
	const arrows: Action = {
		keys: ['up', 'down'],
		name: 'choose',
		run: key => select((selected + count + (key === 'up' ? -1 : 1)) % count),
	};
	const jumps: Action = {
		keys: Object.keys(far),
		name: 'jump',
		isMinor: true,
		run: key => select(far[key] ?? 0),
	};
	if (count === 0) return [];
	return count > pageLength ? [arrows, jumps] : [arrows];
}

/** Each choice on a line: its label, and its detail in a column beside it. */
export function Choices({choices, selected, onClick, width, height}: Props): ReactElement {
	const {paint, glyphs} = useTheme();
	const stride = choices.at(0)?.note === undefined ? 1 : 2;
	const visible = Math.min(Math.floor(height / stride), choices.length);
	const first = useScroll(selected, visible, choices.length);
	const box = useMouse(({action, x, y}) => {
		const row = Math.floor(y / stride);
		if (action === 'press' && x >= 0 && x < width && row >= 0 && row < visible)
			onClick(first + row);
	});
	const shown = choices.slice(first, first + visible);
	const labelWidth = Math.max(0, ...shown.map(({label}) => widthOf(label)));
	const lines = shown.flatMap(({label, detail, note}, row) => {
		const isSelected = first + row === selected;
		const above = row === 0 && first > 0 ? glyphs.up : ' ';
		const more = row === visible - 1 && first + visible < choices.length ? glyphs.down : above;
		const text = isSelected
			? paint.accent(`${glyphs.pointer} ${label}`)
			: `${paint.muted(more)} ${label}`;
		const quiet = paint[isSelected ? 'plain' : 'muted'];
		if (note !== undefined) return [text, `    ${quiet(note)}`];
		const room = width - labelWidth - 4;
		if (detail === undefined || room < 8) return text;
		return padEnd(text, labelWidth + 4) + quiet(clip(detail, room, glyphs.ellipsis));
	});
	return <Lines ref={box} lines={lines} width={width} />;
}
