// Cuts a message into pages that fit, and turns them.
import {useState} from 'react';
import type {Action} from '../components/keymap.js';
import {wrap} from '../components/lines.js';
import type {Room} from '../components/use-room.js';
import {useTheme} from '../components/use-theme.js';
import type {Message, Paragraph} from './message.js';

export type MessagePage = {
	readonly paragraph: Paragraph;
	readonly lines: readonly string[];
	readonly actions: readonly Action[];
};

/** From this height up, a message has a heading, and says which keys go on. */
const roomyHeight = 7;

/** The page in sight. A new message starts at its first. */
export function useMessagePages(
	message: Message | undefined,
	{width, height}: Room,
): MessagePage | undefined {
	const {paint} = useTheme();
	const [turned, setTurned] = useState({message, number: 0});
	if (!message) return undefined;
	const isRoomy = height >= roomyHeight;
	const length = isRoomy ? height - 3 : height;
	const pages = message.paragraphs.flatMap(paragraph => {
		const lines = wrap(paragraph.text, width);
		return Array.from({length: Math.ceil(lines.length / length)}, (_, page) => ({
			paragraph,
			lines: lines.slice(page * length, (page + 1) * length),
		}));
	});
	const number = turned.message === message ? turned.number % pages.length : 0;
	const {paragraph, lines} = pages[number];
	const turn: Action = {
		keys: ['tab', 'shift+tab'],
		name: `more ${number + 1}/${pages.length}`,
		help: 'read on, or back',
		run: key => setTurned({message, number: number + (key === 'tab' ? 1 : pages.length - 1)}),
	};
	const actions = pages.length > 1 ? [turn] : [];
	if (!isRoomy) return {paragraph, lines, actions};
	const keys = [
		...actions.map(({name}) => `${paint.strong('tab')} ${paint.muted(name)}`),
		...(message.next ? [`${paint.strong('h')} ${paint.muted(message.next.name)}`] : []),
	];
	const heading = message.heading === undefined ? [] : [paint.accent(message.heading)];
	return {paragraph, lines: [...heading, ...lines, '', keys.join('   ')], actions};
}
