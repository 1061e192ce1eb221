// Typing a square as `row col`, which a digit starts.
import {useState} from 'react';
import type {Square} from '../../common/square.js';
import {parseSquare} from '../../engine/parse-input.js';
import {digitKeys, type Action} from '../components/keymap.js';

export type TypedSquare = {
	/** What has been typed, while a square is being typed. */
	readonly text: string | undefined;
	/** The square, as soon as the text is one. It may be off the board. */
	readonly square: Square | undefined;
	readonly action: Action;
	/** For the page's `intercept`. A key that is no character ends the typing, and goes on. */
	readonly intercept: (key: string) => boolean;
};

const longestText = 9;

/** Enter gives `onEnter` the square, or else gives `onMistake` a sentence. */
export function useTypedSquare(
	onEnter: (square: Square) => void,
	onMistake: (sentence: string) => void,
): TypedSquare {
	const [text, setText] = useState<string>();
	const parsed = text === undefined ? undefined : parseSquare(text);

	/** Takes the keys that edit the text. A slip stays in it, so that Enter refuses it and acts nowhere else. */
	function intercept(key: string): boolean {
		if (text === undefined || !parsed) {
			if (key === '-') setText(key);
			return key === '-';
		}
		if (key === 'space' || key === ',') setText(`${text.trimEnd()} `);
		else if (key.length === 1) setText((text + key).slice(0, longestText));
		else if (key === 'backspace' && text.length > 1) setText(text.slice(0, -1));
		else {
			setText(undefined);
			if (key !== 'enter') return key === 'esc' || key === 'backspace';
			if (parsed.ok) onEnter(parsed.value);
			else onMistake(parsed.fault);
		}
		return true;
	}

	return {
		text,
		square: parsed?.ok ? parsed.value : undefined,
		action: {
			keys: digitKeys,
			name: 'type a square',
			help: 'type a square as row col, then Enter',
			run: setText,
		},
		intercept,
	};
}
