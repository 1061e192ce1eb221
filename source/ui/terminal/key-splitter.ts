// Splits what the terminal sends into single keys and mouse reports, however it was chunked.
import type {MouseEvent} from './mouse.js';
import {escape} from './width.js';

/** A key is given as the one sequence that Ink reads rightly. */
export type Input =
	| {readonly kind: 'key'; readonly sequence: string}
	| {readonly kind: 'mouse'; readonly event: MouseEvent}
	| {readonly kind: 'interrupt' | 'suspend' | 'redraw'};

/** What may follow an Esc: a whole sequence, and the start of one that more bytes will finish. */
const wholeSequence = /^(?:\[M[^]{3}|\[(?!M)[0-?]*[ -/]*[@-~]|O[@-~])/;
const unfinishedSequence = /^(?:\[M[^]{0,2}|\[[0-?]*[ -/]*|O)?$/;
const longestSequence = 32;

/** Ink waits after a bare Esc, and takes the usual Backspace for Delete. */
const controls: Partial<Record<string, Input>> = {
	[escape]: {kind: 'key', sequence: `${escape}[27u`},
	'\u007F': {kind: 'key', sequence: '\b'},
	'\b': {kind: 'key', sequence: '\b'},
	'\r': {kind: 'key', sequence: '\r'},
	'\n': {kind: 'key', sequence: '\r'},
	'\t': {kind: 'key', sequence: '\t'},
	'\u0015': {kind: 'key', sequence: '\u0015'},
	'\u0003': {kind: 'interrupt'},
	'\u000C': {kind: 'redraw'},
	'\u001A': {kind: 'suspend'},
};

/** A mouse report, whose place counts from 1. The wheel acts as the up and down arrows. */
function mouseInput(code: number, x: number, y: number, isRelease: boolean): Input[] {
	const button = code & 3;
	if (code & 64) return button < 2 ? [{kind: 'key', sequence: `${escape}[${'AB'[button]}`}] : [];
	const motion = code & 32 ? 'drag' : 'press';
	const action = isRelease || button === 3 ? 'release' : motion;
	return [
		{
			kind: 'mouse',
			event: {action, button: button === 2 ? 'right' : 'left', x: x - 1, y: y - 1},
		},
	];
}

/** The input that an escape sequence stands for, if it is one that the screens use. */
function sequenceInput(body: string): Input[] {
	const mouse = /^\[<(\d+);(\d+);(\d+)([Mm])$/.exec(body);
	if (mouse)
		return mouseInput(Number(mouse[1]), Number(mouse[2]), Number(mouse[3]), mouse[4] === 'm');
	if (body.startsWith('[M')) {
		const [code, x, y] = [2, 3, 4].map(index => body.charCodeAt(index) - 32);
		return mouseInput(code, x, y, false);
	}
	const isKnown = /^(?:\[(?:1;\d)?[A-DFH]|O[A-DFH]|\[Z|\[[13-8]~)$/.test(body);
	return isKnown ? [{kind: 'key', sequence: escape + body}] : [];
}

/** The input for one character that starts no sequence. Other control keys are dropped. */
function characterInput(character: string): Input[] {
	const control = controls[character];
	if (control) return [control];
	return /\p{Cc}/u.test(character) ? [] : [{kind: 'key', sequence: character}];
}

/** Holds back the start of an escape sequence until the rest comes, or `flush` says that it will not. */
export class KeySplitter {
	#held = '';

	/** How many milliseconds to wait before `flush`, if anything is held. A slow link may split a sequence. */
	get patience(): number | undefined {
		if (this.#held === '') return undefined;
		return this.#held === escape ? 40 : 500;
	}

	/** The inputs that this chunk completes. */
	push(chunk: string): Input[] {
		const text = this.#held + chunk.replaceAll('\r\n', '\r');
		const inputs: Input[] = [];
		let index = 0;
		while (index < text.length) {
			const character = String.fromCodePoint(text.codePointAt(index) ?? 0);
			const rest =
				character === escape ? text.slice(index + 1, index + 1 + longestSequence) : undefined;
			if (rest !== undefined && rest.length < longestSequence && unfinishedSequence.test(rest))
				break;
			const body = rest === undefined ? undefined : wholeSequence.exec(rest)?.[0];
			inputs.push(...(body === undefined ? characterInput(character) : sequenceInput(body)));
			index += character.length + (body?.length ?? 0);
		}
		this.#held = text.slice(index);
		return inputs;
	}

	/** Takes a lone Esc for the key, and drops a sequence that was never finished. */
	flush(): Input[] {
		const inputs = this.#held === escape ? characterInput(escape) : [];
		this.#held = '';
		return inputs;
	}
}
