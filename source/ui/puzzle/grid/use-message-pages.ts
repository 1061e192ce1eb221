// Splits a message into pages that fit, and moves between them with Tab.
import {useState} from 'react';
import type {Message, Paragraph} from '../../../solitaire/play/message.js';
import type {Action} from '../../components/keymap.js';
import {prose, wrap} from '../../components/lines.js';
import type {Theme} from '../../components/theme.js';
import type {Room} from '../../components/use-room.js';
import {useTheme} from '../../components/use-theme.js';
import {flow} from '../../terminal/width.js';

type Page = {readonly paragraph: Paragraph; readonly lines: readonly string[]};

/** The page in sight, with the Tab action if there are others. */
export type MessagePage = Page & {readonly actions: readonly Action[]};

/** From this height up, the heading has its own line, and the keys are listed under the text. */
const roomyHeight = 7;

/** What is supposed, outermost first. The outer ones are left out if the lines are too few. */
export function suppositionLines(sentences: readonly string[], room: Room, theme: Theme): string[] {
	const lines = sentences.flatMap(sentence => prose(sentence, 'supposed', room.width, theme));
	if (lines.length <= room.height) return lines;
	if (sentences.length > 1) return suppositionLines(sentences.slice(1), room, theme);
	return [...lines.slice(0, room.height - 1), lines.slice(room.height - 1).join(' ')];
}

/** Keys with their names, side by side. */
export function keyLines(
	actions: readonly Pick<Action, 'keys' | 'name'>[],
	width: number,
	{paint}: Theme,
): string[] {
	const keys = actions.map(({keys: [key], name}) => `${paint.strong(key)} ${paint.muted(name)}`);
	return flow(keys, width, '   ');
}

/** Every page of a message, without the list of keys. Each repeats what its paragraph supposes. */
function paginate({heading, paragraphs}: Message, {width, height}: Room, theme: Theme): Page[] {
	const isRoomy = height >= roomyHeight;
	const title = isRoomy && heading !== undefined ? prose(heading, 'accent', width, theme) : [];
	const lead = isRoomy || heading === undefined ? '' : `${theme.paint.accent(`${heading}.`)} `;
	return paragraphs.flatMap((paragraph, index) => {
		const {suppositions = [], tip} = paragraph;
		const text = paragraph.text.replace(suppositions.at(-1) ?? '', '').trim();
		const free = isRoomy ? height - title.length - 2 : height;
		const most = text === '' ? free : Math.max(1, (free - 1) >> 1);
		const top = [...title, ...suppositionLines(suppositions, {width, height: most}, theme)];
		if (text === '') return {paragraph, lines: top};
		if (isRoomy && suppositions.length > 0) top.push('');
		const length = Math.max(1, free + title.length - top.length);
		const lines = wrap(index === 0 ? lead + text : text, width);
		const tipLines = tip === undefined ? [] : ['', ...prose(tip, 'muted', width, theme)];
		if (lines.length + tipLines.length <= length) lines.push(...tipLines);
		return Array.from({length: Math.ceil(lines.length / length)}, (_, page) => ({
			paragraph,
			lines: [...top, ...lines.slice(page * length, (page + 1) * length)],
		}));
	});
}

/** The page in sight. A new message starts at its first page. `offered` are its keys besides Tab. */
export function useMessagePages(
	message: Message | undefined,
	room: Room,
	offered: readonly Action[],
): MessagePage | undefined {
	const theme = useTheme();
	const firstText = message?.paragraphs[0].text;
	const [turned, setTurned] = useState({firstText, number: 0});
	if (turned.firstText !== firstText) setTurned({firstText, number: 0});
	if (!message) return undefined;
	const pages = paginate(message, room, theme);
	const number = turned.number % pages.length;
	const {paragraph, lines} = pages[number];
	const turn: Action = {
		keys: ['tab', 'shift+tab'],
		name: `more ${number + 1}/${pages.length}`,
		help: 'read on, or back',
		run: key => setTurned({firstText, number: number + (key === 'tab' ? 1 : pages.length - 1)}),
	};
	const actions = pages.length > 1 ? [turn] : [];
	if (room.height < roomyHeight) return {paragraph, lines, actions};
	const keys = keyLines([...actions, ...offered], room.width, theme);
	return {paragraph, lines: [...lines, '', ...keys], actions};
}
