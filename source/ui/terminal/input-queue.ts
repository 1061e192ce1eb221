// Queues the terminal's input, and delivers it in batches so that a burst of keys costs one frame.
import process from 'node:process';
import type {Input} from './key-sequences.js';
import {KeySplitter} from './key-splitter.js';

type Receiver = {
	readonly onInput: (input: Input) => void;
	readonly onBatchEnd: () => void;
};

/** How long a batch may delay the next frame. */
const batchMilliseconds = 100;

/** A chunk this long fills the terminal's buffer, so more is probably waiting to be read. */
const fullChunk = 1000;
const readAheadMilliseconds = 10;

/** Input is read ahead of its delivery, so Ctrl+C waits for one batch at most. */
export class InputQueue {
	readonly #receiver: Receiver;
	readonly #splitter = new KeySplitter(process.platform === 'win32');
	#inputs: Input[] = [];
	#isInterrupted = false;
	#flushTimer: NodeJS.Timeout | undefined;
	#readAheadTimer: NodeJS.Timeout | undefined;
	#nextBatch: NodeJS.Immediate | undefined;

	constructor(receiver: Receiver) {
		this.#receiver = receiver;
	}

	/** Takes a chunk of what the terminal sent. */
	push(chunk: string): void {
		clearTimeout(this.#flushTimer);
		this.#add(this.#splitter.push(chunk));
		const {timeout} = this.#splitter;
		this.#flushTimer =
			timeout === undefined ? undefined : setTimeout(() => this.#onTimeout(), timeout);
		this.#schedule(chunk.length >= fullChunk && !this.#isInterrupted);
	}

	/** Drops all input that has not been delivered. */
	clear(): void {
		clearTimeout(this.#flushTimer);
		this.#inputs = [];
	}

	/** Flushes the splitter, unless the process was only too busy to read the rest of the sequence. */
	#onTimeout(): void {
		// Node reads its input between the timers and the immediates.
		const expired = this.#flushTimer;
		setImmediate(() => {
			if (this.#flushTimer !== expired) return;
			this.#add(this.#splitter.flush());
			this.#schedule(false);
		});
	}

	/** Appends inputs to the queue. */
	#add(inputs: readonly Input[]): void {
		for (const input of inputs) {
			this.#inputs.push(input);
			this.#isInterrupted ||= input.kind === 'interrupt';
		}
	}

	/** Schedules the next batch, in place of any that was scheduled. */
	#schedule(isReadingAhead: boolean): void {
		clearTimeout(this.#readAheadTimer);
		clearImmediate(this.#nextBatch);
		if (this.#inputs.length === 0) return;
		if (isReadingAhead) {
			this.#readAheadTimer = setTimeout(() => this.#schedule(false), readAheadMilliseconds);
		} else {
			this.#nextBatch = setImmediate(() => this.#deliverBatch());
		}
	}

	/** Delivers inputs until there is none left or the time is up. */
	#deliverBatch(): void {
		const deadline = performance.now() + batchMilliseconds;
		let count = 0;
		while (count < this.#inputs.length && performance.now() < deadline) {
			this.#receiver.onInput(this.#inputs[count++]);
		}
		this.#inputs = this.#inputs.slice(count);
		if (this.#isInterrupted) this.#receiver.onInput({kind: 'interrupt'});
		this.#receiver.onBatchEnd();
		this.#schedule(false);
	}
}
