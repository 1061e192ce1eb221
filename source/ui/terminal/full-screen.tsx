// Runs an Ink app on the whole terminal: one key at a time, and one frame for a burst of them.
import process from 'node:process';
import chalk from 'chalk';
import {Box, render, type Instance} from 'ink';
import type {ReactElement, ReactNode} from 'react';
import {MouseContext, WindowContext} from './contexts.js';
import {Display} from './display.js';
import {inkInput, inkOutput} from './ink-streams.js';
import {KeySplitter, type Input} from './key-splitter.js';
import {Mouse} from './mouse.js';
import {exitOn, guardTerminal} from './signals.js';

/** How long a burst of keys may keep a frame waiting. */
const burstMilliseconds = 100;

/**
 * The app is brought up to date before every key, so that no handler sees old state and a new
 * screen gets the keys that follow. Those updates are drawn into a box of no height, which is cheap.
 */
export class FullScreen {
	readonly #app: ReactNode;
	readonly #display = new Display();
	readonly #mouse = new Mouse();
	readonly #splitter = new KeySplitter();
	readonly #keyboard = inkInput();
	readonly #suspend = guardTerminal(this.#display, () => this.#redraw());
	readonly #queue: Input[] = [];
	#size = this.#display.size;
	#ink: Instance | undefined;
	#escapeTimer: NodeJS.Timeout | undefined;
	#frame: string | undefined;

	constructor(app: ReactNode) {
		this.#app = app;
	}

	/** Shows the app until it exits or fails, then gives the terminal back. The result is the app's own. */
	async run(): Promise<unknown> {
		// The text field's cursor is drawn by chalk, and must show whatever chalk makes of the terminal.
		chalk.level = 1;
		this.#display.open();
		process.stdin.setEncoding('utf8');
		process.stdin.on('data', (chunk: string) => this.#receive(chunk));
		try {
			// `debug` makes Ink hand over each frame whole and at once, in CI too.
			this.#ink = render(this.#tree(true), {
				stdin: this.#keyboard.stream,
				stdout: inkOutput(
					() => this.#size,
					frame => this.#offer(frame),
				),
				debug: true,
				exitOnCtrlC: false,
				patchConsole: false,
				isScreenReaderEnabled: false,
			});
			return await this.#ink.waitUntilExit();
		} finally {
			this.#ink = undefined;
			this.#display.close();
			process.stdin.pause();
		}
	}

	/** The app in its window. */
	#tree(isDrawn: boolean): ReactElement {
		return (
			<WindowContext value={this.#size}>
				<MouseContext value={this.#mouse}>
					<Box height={isDrawn ? this.#size.rows : 0} alignItems="flex-start">
						{this.#app}
					</Box>
				</MouseContext>
			</WindowContext>
		);
	}

	/** Of the frames that Ink makes in one go, only the last is shown. */
	#offer(frame: string): void {
		if (frame === '') return;
		if (this.#frame === undefined) queueMicrotask(() => this.#show());
		this.#frame = frame;
	}

	/** Writes the frame that is waiting. */
	#show(): void {
		if (this.#frame !== undefined) this.#display.draw(this.#frame, this.#mouse.isWanted);
		this.#frame = undefined;
	}

	/** Paints the whole window again, at its present size. */
	#redraw(): void {
		this.#size = this.#display.size;
		this.#display.forget();
		this.#ink?.rerender(this.#tree(true));
	}

	/** Takes what the terminal sent. */
	#receive(chunk: string): void {
		clearTimeout(this.#escapeTimer);
		this.#enqueue(this.#splitter.push(chunk));
		const {patience} = this.#splitter;
		if (patience === undefined) return;
		this.#escapeTimer = setTimeout(() => this.#enqueue(this.#splitter.flush()), patience);
	}

	/** Inputs wait until all that has arrived is read. */
	#enqueue(inputs: readonly Input[]): void {
		if (this.#queue.length === 0 && inputs.length > 0) setImmediate(() => this.#drain());
		for (const input of inputs) this.#queue.push(input);
	}

	/** Delivers the waiting inputs, then draws once. */
	#drain(): void {
		const deadline = performance.now() + burstMilliseconds;
		let count = 0;
		while (count < this.#queue.length && performance.now() < deadline) {
			this.#ink?.rerender(this.#tree(false));
			this.#deliver(this.#queue[count++]);
		}
		this.#queue.splice(0, count);
		if (this.#queue.length > 0) setImmediate(() => this.#drain());
		this.#ink?.rerender(this.#tree(true));
	}

	/** Hands one input to whoever deals with it. */
	#deliver(input: Input): void {
		switch (input.kind) {
			case 'key':
				this.#keyboard.press(input.sequence);
				break;
			case 'mouse':
				this.#mouse.emit(input.event);
				break;
			case 'redraw':
				this.#redraw();
				break;
			case 'suspend':
				this.#suspend();
				break;
			case 'interrupt':
				exitOn('SIGINT');
		}
	}
}
