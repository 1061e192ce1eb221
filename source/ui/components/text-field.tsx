// A line of text to edit, with a shell's editing keys. The page handles Enter.
import {Box, Text, useInput} from 'ink';
import TextInput from 'ink-text-input';
import {useState, type ReactElement} from 'react';
import {clip} from '../terminal/width.js';
import {typedCharacter} from './keymap.js';
import {
	edit,
	firstGrapheme,
	insert,
	joinLines,
	visiblePart,
	type Line,
} from './text-field-editing.js';
import {useHasFocus} from './use-has-focus.js';
import {usePaste} from './use-terminal.js';
import {useTheme} from './use-theme.js';

type Props = {
	readonly value: string;
	readonly onChange: (value: string) => void;
	/** Shown while the field is empty. */
	readonly placeholder?: string;
	/** The most UTF-16 code units that can be entered. */
	readonly longest: number;
	readonly width: number;
};

/**
 * One line high, scrolling to keep the cursor in view. Give its page `isTyping`.
 * ink-text-input shows the text before the cursor and types at its end. It cannot move or erase by
 * grapheme or word, so those keys and the cursor are handled here.
 */
export function TextField({
	value,
	onChange,
	placeholder = '',
	longest,
	width,
}: Props): ReactElement {
	const {paint, glyphs} = useTheme();
	const hasFocus = useHasFocus();
	const [{edited, edits}, setState] = useState({edited: {before: value, after: ''}, edits: 0});
	// A value that was set from outside has the cursor at its end.
	const line = edited.before + edited.after === value ? edited : {before: value, after: ''};
	const visible = visiblePart(line, width - 2);

	/** Stores an edit, and reports it if it changed the text. */
	function update(next: Line): void {
		setState({edited: next, edits: edits + 1});
		if (next.before + next.after !== value) onChange(next.before + next.after);
	}

	/** Inserts what ink-text-input typed. Its own erasing is ignored. */
	function onType(text: string): void {
		const typed = text.slice(visible.before.length);
		if (typed !== '') update(insert(line, typed, longest));
	}

	/** Inserts a paste in one piece. */
	function onPaste(text: string): boolean {
		update(insert(line, joinLines(text), longest));
		return true;
	}

	usePaste(hasFocus ? onPaste : undefined, 'field');
	useInput(
		(input, key) => {
			if (typedCharacter(input) === '') update(edit(line, key));
		},
		{isActive: hasFocus},
	);

	const underCursor = firstGrapheme(visible.after);
	const rest =
		value === ''
			? paint.muted(clip(placeholder, width - 3, ''))
			: visible.after.slice(underCursor.length);
	return (
		<Box width={width} height={1} flexShrink={0}>
			<Text>
				{paint.accent(glyphs.pointer)}{' '}
				{/* A new input has its own cursor at its end, where the field's cursor is. */}
				<TextInput
					key={`${edits} ${visible.before}`}
					value={visible.before}
					onChange={onType}
					focus={hasFocus}
					showCursor={false}
				/>
				<Text inverse={hasFocus}>{underCursor || ' '}</Text>
				{rest}
			</Text>
		</Box>
	);
}
