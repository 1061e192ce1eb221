// Splits what the terminal sends into single keys, mouse reports and pastes, however it was chunked.
import {altInput, characterInput, sequenceInput, type Input} from './key-sequences.js';
import {longestPaste} from './pastes.js';
import {escape} from './width.js';

/** After an Esc: an X10 mouse report, a Linux console function key, an rxvt key, a CSI or an SS3 sequence. */
const wholeSequence = /^(?:\[M[^]{3}|\[\[[A-E]|\[\d+\$|\[(?![M[])[0-?]*[ -/]*[@-~]|O\d*[@-~])/;
/** The start of one of those, which more input can finish. */
const unfinishedSequence = /^(?:\[M[^]{0,2}|\[\[|\[(?!\d+\$)[0-?]*[ -/]*|O\d*)?$/;
const longestSequence = 32;

const pasteStart = `${escape}[200~`;
const pasteEnd = `${escape}[201~`;
const ctrlC = '\u0003';
const shortestBurst = 10;

/** Milliseconds to wait for the rest. Esc is a key by itself; a slow link can split the others. */
const timeouts = {escape: 40, sequence: 500, paste: 3000, burst: 100} as const;

/** The inputs at the start of some text, and how many code units they take. */
type Parsed = {readonly inputs: Input[]; readonly length: number};

/**
 * Whether a chunk is more text than anyone types between two reads. A key that is held down repeats
 * one character, and a key such as an arrow has an Esc.
 */
function isBurst(chunk: string): boolean {
	const isText = !/[^\P{Cc}\t\n\r]/u.test(chunk);
	return isText && chunk.length >= shortestBurst && new Set(chunk).size > 2;
}

/** The code point at an index. */
function characterAt(text: string, index: number): string {
	return String.fromCodePoint(text.codePointAt(index) ?? 0);
}

/** Parses one key or mouse report. Returns undefined if the text ends in the middle of it. */
function parseKey(text: string): Parsed | undefined {
	const first = characterAt(text, 0);
	if (first !== escape) return {inputs: characterInput(first), length: first.length};
	const rest = text.slice(1);
	if (text.length < longestSequence && unfinishedSequence.test(rest)) return undefined;
	const body = wholeSequence.exec(rest)?.[0];
	if (body !== undefined) return {inputs: sequenceInput(body), length: 1 + body.length};
	const second = characterAt(rest, 0);
	if (second !== escape) return {inputs: altInput(second), length: 1 + second.length};

	// rxvt and some others send Alt with an arrow as Esc and the arrow's sequence.
	if (text.length < longestSequence && unfinishedSequence.test(rest.slice(1))) return undefined;
	const next = wholeSequence.exec(rest.slice(1))?.[0];
	const isAlt = next !== undefined && !/^\[(?:[<M]|200~)/.test(next);
	return {inputs: isAlt ? [] : characterInput(escape), length: 1};
}

/** Buffers an unfinished sequence or paste until the rest arrives, or until `flush` is called. */
export class KeySplitter {
	#unparsed = '';
	/** The text so far, while inside a paste. */
	#pasted: string | undefined;
	/** Whether that paste has no brackets, so that only a pause ends it. */
	#isBurst = false;
	readonly #takesBursts: boolean;

	/** With `takesBursts`, a burst of text is a paste too. That is for Windows, where Node 20 has no bracketed paste. */
	constructor(takesBursts = false) {
		this.#takesBursts = takesBursts;
	}

	/** How many milliseconds to wait for more input before calling `flush`, if anything is buffered. */
	get timeout(): number | undefined {
		if (this.#pasted !== undefined) return this.#isBurst ? timeouts.burst : timeouts.paste;
		if (this.#unparsed === '') return undefined;
		return this.#unparsed.endsWith(escape) ? timeouts.escape : timeouts.sequence;
	}

	/** The inputs that this chunk completes. */
	push(chunk: string): Input[] {
		// Ctrl+C by itself was typed, so it also works when the end of a paste has been lost.
		if (chunk === ctrlC) return characterInput(ctrlC);
		if (this.#takesBursts && this.timeout === undefined && isBurst(chunk)) {
			this.#pasted = '';
			this.#isBurst = true;
		}
		this.#unparsed += chunk;
		const inputs: Input[] = [];
		for (let parsed = this.#parse(); parsed; parsed = this.#parse()) {
			inputs.push(...parsed.inputs);
			this.#unparsed = this.#unparsed.slice(parsed.length);
		}
		return inputs;
	}

	/** Takes a lone Esc as the key, ends an unfinished paste, and drops an unfinished sequence. */
	flush(): Input[] {
		const unparsed = this.#unparsed;
		this.#unparsed = '';
		if (this.#pasted !== undefined) return [this.#endPaste(this.#pasted)];
		const keys = Array.from(unparsed);
		return keys.every(key => key === escape) ? keys.flatMap(characterInput) : [];
	}

	/** Parses the next part of the buffer. Returns undefined if that needs more input. */
	#parse(): Parsed | undefined {
		const text = this.#unparsed;
		if (text === '') return undefined;
		if (this.#pasted !== undefined) return this.#parsePaste(this.#pasted);
		if (text.startsWith(pasteStart)) {
			this.#pasted = '';
			return {inputs: [], length: pasteStart.length};
		}
		if (text.startsWith('\r\n')) return {inputs: characterInput('\r'), length: 2};
		return parseKey(text.slice(0, longestSequence));
	}

	/** Adds to the paste up to its end marker, or up to what may be the start of that marker. */
	#parsePaste(pasted: string): Parsed | undefined {
		const text = this.#unparsed;
		if (text.startsWith(pasteEnd))
			return {inputs: [this.#endPaste(pasted)], length: pasteEnd.length};
		if (pasteEnd.startsWith(text)) return undefined;
		const next = text.indexOf(escape, 1);
		const length = next === -1 ? text.length : next;
		// A paste that is already too long will be refused, so the rest of it is not kept.
		if (pasted.length <= 2 * longestPaste) this.#pasted = pasted + text.slice(0, length);
		return {inputs: [], length};
	}

	/** The finished paste. Terminals send its line ends as carriage returns. */
	#endPaste(pasted: string): Input {
		this.#pasted = undefined;
		this.#isBurst = false;
		return {kind: 'paste', text: pasted.replace(/\r\n?/g, '\n')};
	}
}
