// The whole chat, in place of the boards, for messages that the game's screens have no room for.
import {useInput} from 'ink';
import {useMemo, useState, type ReactElement} from 'react';
import {Lines, wrap} from '../components/lines.js';
import {useRoom} from '../components/use-room.js';
import {useTheme} from '../components/use-theme.js';

const widest = 100;

/** Shows the newest lines, just above the field. Up and Down scroll. */
export function ChatHistory({messages}: {readonly messages: readonly string[]}): ReactElement {
	const {paint, glyphs} = useTheme();
	const room = useRoom();
	const width = Math.min(room.width, widest);
	const lines = useMemo(() => messages.flatMap(line => wrap(line, width)), [messages, width]);
	const rows = room.height - 1;
	const hidden = Math.max(0, lines.length - rows);
	const [wantedScroll, setScroll] = useState(0);
	const scroll = Math.min(wantedScroll, hidden);
	useInput((_input, key) => {
		if (key.upArrow) setScroll(Math.min(scroll + 1, hidden));
		else if (key.downArrow) setScroll(Math.max(scroll - 1, 0));
	});

	const shown = lines.slice(hidden - scroll, lines.length - scroll);
	const heading = paint.strong('Chat') + paint.muted(hidden > 0 ? `  ${glyphs.upDown} scroll` : '');
	const padding = Array.from({length: rows - shown.length}, () => '');
	return <Lines lines={[heading, ...padding, ...shown]} width={width} />;
}
