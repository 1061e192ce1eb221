// Keys are data: a screen lists its actions once, and the input, the footer and the help follow.
import type {Key} from 'ink';
import type {Square} from '../../common/square.js';
import type {Theme} from './theme.js';

export type Action = {
	/** Key names, as `keyName` returns them. */
	readonly keys: readonly string[];
	/** A word or two for the footer. */
	readonly name: string;
	/** What the help says, if more than the name. */
	readonly help?: string;
	/** How to write the keys, in place of a list of their names. */
	readonly label?: string;
	/** Whether to leave it out of the footer. */
	readonly isMinor?: boolean;
	/** `character` is the typed character in its own case, or '' for a key that types none. */
	readonly run: (key: string, character: string) => void;
};

export const arrowKeys = ['left', 'up', 'down', 'right'] as const;
export const digitKeys = ['0', '1', '2', '3', '4', '5', '6', '7', '8', '9'] as const;

const namedKeys = {
	upArrow: 'up',
	downArrow: 'down',
	leftArrow: 'left',
	rightArrow: 'right',
	pageUp: 'pgup',
	pageDown: 'pgdn',
	home: 'home',
	end: 'end',
	return: 'enter',
	escape: 'esc',
	tab: 'tab',
	backspace: 'backspace',
	delete: 'delete',
} as const satisfies Partial<Record<keyof Key, string>>;

/** A key's name: `up`, `shift+left`, `ctrl+end`, `enter`, `space`, or its character in lower case. */
export function keyName(input: string, key: Key): string {
	const flag = (Object.keys(namedKeys) as (keyof typeof namedKeys)[]).find(name => key[name]);
	if (!flag) return input === ' ' ? 'space' : input.toLowerCase();
	if (key.ctrl && !flag.endsWith('Arrow')) return `ctrl+${namedKeys[flag]}`;
	return key.shift ? `shift+${namedKeys[flag]}` : namedKeys[flag];
}

/** The character that a key types, in its own case, or '' if it types none. */
export function typedCharacter(input: string): string {
	return /\p{Cc}/u.test(input) ? '' : input;
}

export const notLatinSentence = 'The keyboard is not set to Latin letters.';

/** Whether the text has a letter of another script, such as Cyrillic. No command or row has one. */
export function hasNonLatinLetter(text: string): boolean {
	return /(?![\p{Script=Latin}\p{Script=Common}])\p{L}/u.test(text);
}

/** How an action's keys are written: the first for the footer, or all for the help. */
export function labelOf({keys, label}: Action, {glyphs}: Theme, which: 'first' | 'all'): string {
	const groups: Partial<Record<string, string>> = {
		[arrowKeys.join()]: glyphs.arrows,
		[digitKeys.join()]: '0-9',
		'up,down': glyphs.upDown,
		'left,right': glyphs.leftRight,
	};
	return label ?? groups[keys.join()] ?? (which === 'all' ? keys.join(', ') : keys[0]);
}

/** The square `steps` away in an arrow's direction. It may be off the grid. */
export function stepFrom({row, column}: Square, arrow: string, steps = 1): Square {
	return {
		row: row + steps * (Number(arrow.endsWith('down')) - Number(arrow.endsWith('up'))),
		column: column + steps * (Number(arrow.endsWith('right')) - Number(arrow.endsWith('left'))),
	};
}

/** A question in place of the footer. It takes every key until it is answered. */
export type Question =
	/** Asks y/n. Any key but `y` is a no. */
	| {readonly text: string; readonly answer: (isYes: boolean) => void}
	/** Lists its own keys, and ignores all others. One of them should be Esc. */
	| {readonly text: string; readonly choices: readonly Action[]};
