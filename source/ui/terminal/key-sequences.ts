// Translates the characters and escape sequences of different terminals into inputs.
import type {MouseEvent} from './mouse.js';
import {escape} from './width.js';

/** A key's `sequence` is one that Ink parses correctly, whichever the terminal sent. */
export type Input =
	| {readonly kind: 'key'; readonly sequence: string}
	| {readonly kind: 'mouse'; readonly event: MouseEvent}
	| {readonly kind: 'paste'; readonly text: string}
	| {readonly kind: 'interrupt' | 'suspend' | 'redraw'};

const csi = `${escape}[`;
const home = `${csi}H`;
const end = `${csi}F`;
const ctrlHome = `${csi}1;5H`;
const ctrlEnd = `${csi}1;5F`;
const ctrlLeft = `${csi}1;5D`;
const ctrlRight = `${csi}1;5C`;
const ctrlBackspace = `${csi}8;5u`;
const ctrlDelete = `${csi}3;5~`;

const commands: Partial<Record<string, Input>> = {
	'\u0003': {kind: 'interrupt'},
	'\u000C': {kind: 'redraw'},
	'\u001A': {kind: 'suspend'},
};

/**
 * ink-text-input would type the letter of a Ctrl or Alt key, so a shell's editing keys become the
 * keys without a letter that do the same in the Windows console.
 */
const controlKeys: Partial<Record<string, string>> = {
	// Ink would wait for more after a bare Esc, and it takes the usual Backspace for Delete.
	[escape]: `${csi}27u`,
	'\u007F': '\b',
	'\b': '\b',
	'\r': '\r',
	'\n': '\r',
	'\t': '\t',
	'\u0001': home, // Ctrl+A
	'\u0005': end, // Ctrl+E
	'\u000B': ctrlEnd, // Ctrl+K
	'\u0015': ctrlHome, // Ctrl+U
	'\u0017': ctrlBackspace, // Ctrl+W
};

const altKeys: Partial<Record<string, string>> = {
	'\u007F': ctrlBackspace,
	'\b': ctrlBackspace,
	b: ctrlLeft,
	f: ctrlRight,
	d: ctrlDelete,
};

/** In application mode the keypad sends `ESC O` and one of these, for the character 64 below it. */
const keypadKey = /^O[Mj-y]$/;

/** The arrows, Home, End, Delete, Page Up, Page Down and Shift+Tab, in xterm's and rxvt's forms. */
const navigationKey =
	/^(?:\[(?:1;\d)?[A-DFH]|O[A-DFHa-d]|\[[a-dZ]|\[[13-8](?:;\d)?~|\[[3578][$^])$/;

/** A key as a list of inputs, which is empty for a key that no screen uses. */
function keyInput(sequence: string | undefined): Input[] {
	return sequence === undefined ? [] : [{kind: 'key', sequence}];
}

/** A mouse report, whose position counts from 1. The wheel acts as the up and down arrows. The middle and extra buttons do nothing. */
function mouseInput(code: number, x: number, y: number, isRelease: boolean): Input[] {
	const button = code & 3;
	if (code & 128) return [];
	if (code & 64) return keyInput([`${csi}A`, `${csi}B`].at(button));
	if (button === 1) return [];
	const motion = code & 32 ? 'drag' : 'press';
	const action = isRelease || button === 3 ? 'release' : motion;
	return [
		{kind: 'mouse', event: {action, button: button === 2 ? 'right' : 'left', x: x - 1, y: y - 1}},
	];
}

/** The input for a character that starts no sequence. Control keys without a use are dropped. */
export function characterInput(character: string): Input[] {
	const command = commands[character];
	if (command) return [command];
	return keyInput(/\p{Cc}/u.test(character) ? controlKeys[character] : character);
}

/** The input for Alt with a character, which is sent as Esc and the character. Most are dropped. */
export function altInput(character: string): Input[] {
	const command = commands[character];
	return command ? [command] : keyInput(altKeys[character]);
}

/** The input for an escape sequence, given without its Esc. Sequences without a use are dropped. */
export function sequenceInput(body: string): Input[] {
	const mouse = /^\[<(\d+);(\d+);(\d+)([Mm])$/.exec(body);
	if (mouse) {
		return mouseInput(Number(mouse[1]), Number(mouse[2]), Number(mouse[3]), mouse[4] === 'm');
	}
	if (body.startsWith('[M')) {
		const [code, x, y] = [2, 3, 4].map(index => body.charCodeAt(index) - 32);
		return mouseInput(code, x, y, false);
	}
	if (keypadKey.test(body)) return characterInput(String.fromCharCode(body.charCodeAt(1) - 64));
	// Ink's own input parser does not know that `$` ends a sequence of rxvt's.
	return keyInput(navigationKey.test(body) ? escape + body.replace('$', ';2~') : undefined);
}
