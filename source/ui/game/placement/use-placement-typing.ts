// Typing a square while placing, where a letter may be a command or a row: `h` and `3 4`, or `h3`.
import {useState} from 'react';
import {rowOfLetters} from '../../../engine/labels.js';
import {parseOrientation} from '../../../engine/parse-input.js';
import {hasNonLatinLetter} from '../../components/keymap.js';
import {useTypedSquare, type TypedSquare, type TypingOptions} from '../use-typed-square.js';

type Options<State> = TypingOptions & {
	readonly rows: number;
	/** The letters that are commands on this screen. */
	readonly commands: string;
	/** All that a command can change. */
	readonly state: State;
	readonly restore: (state: State) => void;
};

/**
 * A command's letter acts at once. If a number follows and the letter labels a row, the command is
 * undone. A second number shows that the command was meant after all, and it is redone.
 */
export function usePlacementTyping<State>(
	options: Options<State>,
): TypedSquare & {readonly reset: () => void} {
	const {rows, commands, state, restore} = options;
	const typed = useTypedSquare(options);
	// The letters that were just taken as commands, each with the state before it.
	const [taken, setTaken] = useState<readonly {letter: string; before: State}[]>([]);
	const [undone, setUndone] = useState<State>();

	/** Whether the letters label a row of the board. */
	function isRow(letters: string): boolean {
		return /^[a-z]{1,2}$/.test(letters) && rowOfLetters(letters) < rows;
	}

	/** The last few letters that were taken. */
	function lastLetters(count: number): string {
		return taken
			.slice(taken.length - count)
			.map(({letter}) => letter)
			.join('');
	}

	/** Whether the last letters and this one spell more of `horizontally` or `vertically`. */
	function continuesWord(letter: string): boolean {
		return taken.some((_, index) => parseOrientation(lastLetters(index + 1) + letter).ok);
	}

	/** Starts a square with a letter or a digit, and with the letters before it that label a row. */
	function start(character: string): void {
		const isDigit = /\d/.test(character);
		const count = [2, 1].find(
			each => each <= taken.length && isRow(lastLetters(each) + (isDigit ? '' : character)),
		);
		if (count !== undefined) restore(taken[taken.length - count].before);
		setUndone(count !== undefined && isDigit ? state : undefined);
		typed.start(lastLetters(count ?? 0) + character);
	}

	/** Takes a key while a square is being typed. */
	function edit(text: string, key: string, character: string): boolean {
		const rest = /^[a-z]+(\d+ \d|\d+ ?[a-z])$/i.exec(text + character)?.[1];
		if (undone === undefined || rest === undefined) return typed.intercept(key, character);
		restore(undone);
		setUndone(undefined);
		typed.start(rest);
		return true;
	}

	/** Takes the keys of a square and of an orientation's word, and notes each command's letter. */
	function intercept(key: string, character: string): boolean {
		const {text} = typed;
		const isLetter = /^[a-z]$/.test(character);
		// A letter replaces a stray one with which it makes no row.
		const isStray =
			text !== undefined &&
			isLetter &&
			(hasNonLatinLetter(text) || (/^[a-z]$/.test(text) && !isRow(text + character)));
		if (text !== undefined && !isStray) return edit(text, key, character);
		typed.cancel();
		// A space ends a whole word. After one letter it is a command itself, or part of `a 3`.
		if (key === 'space')
			return taken.length > 1 && continuesWord('') && !/[hv]/.test(lastLetters(1));
		const isInWord = isLetter && continuesWord(character);
		if (isInWord || (isLetter && commands.includes(character))) {
			setTaken([...taken, {letter: character, before: state}].slice(-'horizontally'.length));
			return isInWord;
		}
		setTaken([]);
		if (!isRow(character) && !/^[A-Z\d]$/.test(character)) {
			return !isStray && typed.intercept(key, character);
		}
		start(character);
		return true;
	}

	/** Forgets what was typed, after a change that typing did not make. */
	function reset(): void {
		setTaken([]);
		typed.cancel();
	}

	return {...typed, intercept, reset};
}
