// A line of text to edit. Enter is the page's to handle.
import {Box, Text, useInput} from 'ink';
import TextInput from 'ink-text-input';
import {useLayoutEffect, useRef, useState, type ReactElement} from 'react';
import {printable} from '../../common/text.js';
import {widthOf} from '../terminal/width.js';
import {useTheme} from './use-theme.js';

type Props = {
	readonly value: string;
	readonly onChange: (value: string) => void;
	/** Shown while the field is empty. */
	readonly placeholder?: string;
	readonly longest: number;
	readonly width: number;
};

/** One line high: a text that outgrows it shows its end. Give its page `isTyping`. */
export function TextField({
	value,
	onChange,
	placeholder = '',
	longest,
	width,
}: Props): ReactElement {
	const {paint, glyphs} = useTheme();
	// A text that was set from outside gets a new input, with the cursor at its end.
	const [typed, setTyped] = useState({value, edition: 0});
	if (typed.value !== value) setTyped({value, edition: typed.edition + 1});

	// The input takes Ctrl+U for a `u`, and may hear of it before this handler or after it.
	const isClearing = useRef(false);
	useLayoutEffect(() => {
		isClearing.current = false;
	});
	useInput((input, key) => {
		if (!key.ctrl || input !== 'u') return;
		isClearing.current = true;
		setTyped({value: '', edition: typed.edition + 1});
		onChange('');
	});

	/** Backspace takes away half of a character that has two units; the other half goes here. */
	function change(text: string): void {
		if (isClearing.current) return;
		const kept = printable(text.replace(/\p{Cs}/gu, '').slice(0, longest));
		setTyped({...typed, value: text});
		onChange(kept);
	}

	const inner = width - 2;
	const needed = widthOf(value) + 1;
	return (
		<Box width={width} height={1} flexShrink={0}>
			<Text>{paint.accent(glyphs.pointer)} </Text>
			<Box width={inner} overflowX="hidden" flexShrink={0}>
				<Box width={needed} marginLeft={Math.min(0, inner - needed)} flexShrink={0}>
					<TextInput key={typed.edition} value={value} onChange={change} />
				</Box>
				{value === '' && <Text>{paint.muted(placeholder.slice(0, inner - 1))}</Text>}
			</Box>
		</Box>
	);
}
