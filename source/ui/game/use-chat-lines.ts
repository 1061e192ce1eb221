// A network game's chat, for the screens of the match.
import {use} from 'react';
import {wrap} from '../components/lines.js';
import {ConnectionContext} from '../shell/connection-context.js';

/** The newest whole messages that fit in `most` lines, or the start of the newest if even that does not. */
export function useChatLines(width: number, most: number): string[] {
	const lines: string[] = [];
	for (const message of use(ConnectionContext).chat.toReversed()) {
		const wrapped = wrap(message, width);
		if (lines.length > 0 && lines.length + wrapped.length > most) break;
		lines.unshift(...wrapped);
	}
	return lines.slice(0, Math.max(0, most));
}
