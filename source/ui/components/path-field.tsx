// A field for a file's path, with Tab completion and a message under it.
import {useState, type ReactElement} from 'react';
import {completePath, typedPath} from '../../storage/user-files/typed-path.js';
import type {Action} from './keymap.js';
import {Lines, prose} from './lines.js';
import {TextField} from './text-field.js';
import {useTheme} from './use-theme.js';

export type PathState = {
	readonly text: string;
	/** The text with its quotes removed and `~` expanded. */
	readonly path: string;
	readonly message: {readonly text: string; readonly isError: boolean} | undefined;
	/** For the page's actions. */
	readonly completion: Action;
	readonly change: (text: string) => void;
	/** Shows why the path cannot be used. */
	readonly refuse: (sentence: string) => void;
};

export const longestPath = 4096;
const mostMatches = 40;

/** The state of a `PathField`. */
export function usePathField(initial = ''): PathState {
	const [{text, message}, setState] = useState<Pick<PathState, 'text' | 'message'>>({
		text: initial,
		message: undefined,
	});

	/** Completes the path, and lists the names that match. */
	function complete(): void {
		const {text: longer, matches} = completePath(text);
		const list =
			matches.length === 0 ? 'No file starts like that.' : matches.slice(0, mostMatches).join('  ');
		setState({
			text: longer,
			message: matches.length === 1 ? undefined : {text: list, isError: false},
		});
	}

	return {
		text,
		path: typedPath(text),
		message,
		completion: {keys: ['tab'], name: 'complete', help: 'complete the path', run: complete},
		change: next => setState({text: next, message: undefined}),
		refuse: sentence => setState({text, message: {text: sentence, isError: true}}),
	};
}

type Props = {readonly field: PathState; readonly width: number; readonly height: number};

/** The field, and under it the message. An error that is too long shows its end, which has the cause. */
export function PathField({field: {text, message, change}, width, height}: Props): ReactElement {
	const theme = useTheme();
	const lines = message ? prose(message.text, message.isError ? 'bad' : 'muted', width, theme) : [];
	return (
		<>
			<TextField value={text} onChange={change} longest={longestPath} width={width} />
			<Lines
				lines={message?.isError ? lines.slice(1 - height) : lines}
				width={width}
				height={height - 1}
			/>
		</>
	);
}
