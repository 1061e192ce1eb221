// Help: every key of the screen underneath, and a few words about it.
import type {ReactElement} from 'react';
import {labelOf, type Action} from '../components/keymap.js';
import {Lines, wrap} from '../components/lines.js';
import {useRoom} from '../components/use-room.js';
import {useTheme} from '../components/use-theme.js';
import {padStart, widthOf} from '../terminal/width.js';

type Props = {readonly actions: readonly Action[]; readonly about: readonly string[]};

const widest = 76;

/** The keys come first. In a small window they take their short names, and the words give way. */
export function Help({actions, about}: Props): ReactElement {
	const theme = useTheme();
	const room = useRoom();
	const labels = actions.map(action => labelOf(action, theme, 'all'));
	const labelWidth = Math.max(...labels.map(widthOf));
	const limit = Math.min(room.width, widest);
	let lines = actions.map(({name, help = name}, index) => {
		const meaning = labelWidth + 2 + widthOf(help) <= limit ? help : name;
		return `${padStart(theme.paint.accent(labels[index]), labelWidth)}  ${meaning}`;
	});
	if (lines.length > room.height) {
		const hints = actions.map(({name}, index) =>
			`${theme.paint.accent(labels[index])} ${name}`.replaceAll(' ', '\u00A0'),
		);
		lines = wrap(hints.join('   '), limit).map(line => line.replaceAll('\u00A0', ' '));
	}
	for (const paragraph of about) {
		const more = ['', ...wrap(paragraph, limit)];
		if (lines.length + more.length <= room.height) lines.push(...more);
	}
	return <Lines lines={lines} width={Math.min(limit, Math.max(...lines.map(widthOf)))} />;
}
