// A network game's chat, for the screens of the match.
import {use} from 'react';
import {wrap} from '../components/lines.js';
import {useTheme} from '../components/use-theme.js';
import {ConnectionContext} from '../shell/connection-context.js';
import {clip} from '../terminal/width.js';

const longestLine = 90;

/** The newest whole messages that fit in `most` lines. If even the newest does not, it is cut short. */
export function useChatLines(roomWidth: number, most: number): string[] {
	const {glyphs} = useTheme();
	const width = Math.min(roomWidth, longestLine);
	const lines: string[] = [];
	for (const message of use(ConnectionContext).chat.toReversed()) {
		const wrapped = wrap(message, width);
		if (lines.length > 0 && lines.length + wrapped.length > most) break;
		lines.unshift(...wrapped);
	}
	if (lines.length <= most) return lines;
	const last = clip(lines.slice(most - 1).join(' '), width, glyphs.ellipsis);
	return most < 1 ? [] : [...lines.slice(0, most - 1), last];
}
