// Typing a square, as `b7` or as `row col`.
import {useState} from 'react';
import type {Square} from '../../common/square.js';
import {rowOfLetters, squareName, type Labels} from '../../engine/labels.js';
import {parseSquareName} from '../../engine/parse-input.js';
import {hasNonLatinLetter, notLatinSentence} from '../components/keymap.js';

export type TypedSquare = {
	/** What has been typed, while a square is being typed. */
	readonly text: string | undefined;
	/** Where the text points so far, which for a row's letters alone is in the cursor's column. It may be off the board. */
	readonly square: Square | undefined;
	/** The text for a status line, with the square's name if that differs: `3 4 = D5`. */
	readonly shown: string | undefined;
	/** Begins a square with this character. */
	readonly start: (character: string) => void;
	readonly cancel: () => void;
	/** For the page's `intercept`. A key that is no character ends the typing, and is passed on. */
	readonly intercept: (key: string, character: string) => boolean;
};

export type TypingOptions = {
	readonly labels: Labels;
	readonly cursor: Square;
	/** Called on Enter, with the square. */
	readonly onEnter: (square: Square) => void;
	/** Called instead, with a sentence, if the text is no square. */
	readonly onMistake: (sentence: string) => void;
};

const longestText = 9;

/** The state of a square that is being typed. The screen decides which keys start one. */
export function useTypedSquare({labels, cursor, onEnter, onMistake}: TypingOptions): TypedSquare {
	const [text, setText] = useState<string>();
	const parsed = parseSquareName(text ?? '');

	/** Takes the keys that edit the text. A wrong character stays in it, so that Enter refuses it. */
	function intercept(key: string, character: string): boolean {
		if (text === undefined) {
			const isMistake = key === '-' || hasNonLatinLetter(character);
			if (isMistake) setText(character);
			return isMistake;
		}
		if (hasNonLatinLetter(text) && /^[a-z?*/]$/.test(key)) {
			// The keyboard has been switched, so this key starts again.
			setText(undefined);
			return false;
		}
		if (key === 'space' || key === ',') setText(`${text.trimEnd()} `);
		else if (key.length === 1) setText((text + character).slice(0, longestText));
		else if (key === 'backspace' && text.length > 1) setText(text.slice(0, -1));
		else {
			setText(undefined);
			if (key !== 'enter') return key === 'esc' || key === 'backspace';
			if (parsed.ok) onEnter(parsed.value);
			else onMistake(hasNonLatinLetter(text) ? notLatinSentence : parsed.fault);
		}
		return true;
	}

	const typing = {text, start: setText, cancel: (): void => setText(undefined), intercept};
	if (text === undefined) return {...typing, square: undefined, shown: undefined};
	if (parsed.ok) {
		const name = squareName(parsed.value, labels);
		const shown = name === text.trim().toUpperCase() ? `${name}_` : `${text.trim()} = ${name}`;
		return {...typing, square: parsed.value, shown};
	}
	const isRow = /^[a-z]{1,2} ?$/i.test(text);
	const square = isRow ? {...cursor, row: rowOfLetters(text.trim())} : undefined;
	return {...typing, square, shown: `${isRow ? text.toUpperCase() : text}_`};
}
