// The field in which a chat message is typed. It takes the place of the page's footer.
import {Box, useInput} from 'ink';
import type {ReactElement} from 'react';
import {chatLimits} from '../../network/protocol.js';
import {Lines} from '../components/lines.js';
import {TextField} from '../components/text-field.js';
import {useRoom} from '../components/use-room.js';
import {useTheme} from '../components/use-theme.js';
import {widthOf} from '../terminal/width.js';

type Props = {
	readonly value: string;
	readonly onChange: (value: string) => void;
	readonly onSend: () => void;
	readonly onShowHistory: () => void;
	readonly onClose: () => void;
};

/** Below this width there is no room to name the keys. */
const roomyWidth = 70;

/** One row: the text, how much of the length limit it uses, and the keys. */
export function ChatField({value, onChange, onSend, onShowHistory, onClose}: Props): ReactElement {
	const {paint, glyphs} = useTheme();
	const {width} = useRoom();
	useInput((_input, key) => {
		if (key.return) onSend();
		else if (key.escape) onClose();
		else if (key.upArrow || key.downArrow) onShowHistory();
	});

	const count = `${value.length}/${chatLimits.length}`.padStart(8);
	const keys = `  ${paint.strong('enter')} ${paint.muted('send')}  ${paint.strong('esc')} ${paint.muted('close')}`;
	const suffix =
		paint[value.length < chatLimits.length ? 'muted' : 'bad'](count) +
		(width < roomyWidth ? '' : keys);
	const suffixWidth = widthOf(suffix);
	return (
		<Box height={1} flexShrink={0}>
			<TextField
				value={value}
				onChange={onChange}
				placeholder={`Message, or ${glyphs.upDown} for history`}
				longest={chatLimits.length}
				width={width - suffixWidth}
			/>
			<Lines lines={[suffix]} width={suffixWidth} />
		</Box>
	);
}
