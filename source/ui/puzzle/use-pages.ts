// Cuts a note into pages that fit, and turns them.
import {useState} from 'react';
import type {Action} from '../components/keymap.js';
import {wrap} from '../components/lines.js';
import type {Room} from '../components/use-room.js';
import {useTheme} from '../components/use-theme.js';
import type {Note, Slide} from './note.js';

export type NotePage = {
	readonly slide: Slide;
	readonly lines: readonly string[];
	readonly actions: readonly Action[];
};

/** From this height up, a note has a heading, and says which keys go on. */
const roomyHeight = 7;

/** The page in sight. A new note starts at its first. */
export function usePages(note: Note | undefined, {width, height}: Room): NotePage | undefined {
	const {paint} = useTheme();
	const [turned, setTurned] = useState({note, number: 0});
	if (!note) return undefined;
	const isRoomy = height >= roomyHeight;
	const length = isRoomy ? height - 3 : height;
	const pages = note.slides.flatMap(slide => {
		const lines = wrap(slide.text, width);
		return Array.from({length: Math.ceil(lines.length / length)}, (_, page) => ({
			slide,
			lines: lines.slice(page * length, (page + 1) * length),
		}));
	});
	const number = turned.note === note ? turned.number % pages.length : 0;
	const {slide, lines} = pages[number];
	const turn: Action = {
		keys: ['tab', 'shift+tab'],
		name: `more ${number + 1}/${pages.length}`,
		help: 'read on, or back',
		run: key => setTurned({note, number: number + (key === 'tab' ? 1 : pages.length - 1)}),
	};
	const actions = pages.length > 1 ? [turn] : [];
	if (!isRoomy) return {slide, lines, actions};
	const keys = [
		...actions.map(({name}) => `${paint.strong('tab')} ${paint.muted(name)}`),
		...(note.next ? [`${paint.strong('h')} ${paint.muted(note.next.name)}`] : []),
	];
	const heading = note.heading === undefined ? [] : [paint.accent(note.heading)];
	return {slide, lines: [...heading, ...lines, '', keys.join('   ')], actions};
}
