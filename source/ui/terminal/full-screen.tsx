// Runs an Ink app on the whole terminal: one key at a time, and one frame for a burst of keys.
import {EventEmitter} from 'node:events';
import process from 'node:process';
import chalk from 'chalk';
import {Box, render, type Instance} from 'ink';
import {useLayoutEffect, type ReactElement, type ReactNode} from 'react';
import type {Size} from '../../common/square.js';
import {exitOn} from '../../signals.js';
import {Canvases} from './canvases.js';
import {TerminalContext, WindowContext, type TerminalFeatures} from './contexts.js';
import {Display} from './display.js';
import {InputQueue} from './input-queue.js';
import type {Input} from './key-sequences.js';
import {Mouse} from './mouse.js';
import {Pastes} from './pastes.js';
import {handleSignals} from './signals.js';

/**
 * React reports an endless loop after 50 commits in a row that each leave an update pending, as
 * keys do if an effect sets state. One more render after this many inputs breaks the row.
 */
const inputsBetweenExtraRenders = 8;

/**
 * The app is rendered before every input, so that no handler sees old state and a new screen gets
 * the keys that follow. Those renders go into a box of no height, which Ink draws cheaply.
 */
export class FullScreen {
	readonly #app: ReactNode;
	readonly #display = new Display();
	readonly #keyboard = inkInput();
	readonly #suspend = handleSignals(
		this.#display,
		() => this.#redraw(),
		() => this.#ink?.unmount(),
	);
	readonly #queue = new InputQueue({
		onInput: input => this.#deliver(input),
		onBatchEnd: () => this.#render(true),
	});
	readonly #features: TerminalFeatures = {
		canvases: new Canvases(),
		mouse: new Mouse(),
		pastes: new Pastes(),
		ringBell: () => this.#display.ringBell(),
		setExitMessage: message => (this.#display.exitMessage = message),
	};
	/** Ends all input and rendering. Rendering after the app has exited would start it again. */
	readonly #stop = (): void => {
		this.#ink = undefined;
		this.#queue.clear();
	};
	#size = this.#display.size;
	#ink: Instance | undefined;
	#isVisible = true;
	#pendingFrame: string | undefined;
	#inputCount = 0;

	constructor(app: ReactNode) {
		this.#app = app;
	}

	/** Shows the app until it exits or fails, then restores the terminal. Returns the app's exit value. */
	async run(): Promise<unknown> {
		// Ink draws the text cursor with chalk, and it must show even where chalk detects no colour.
		chalk.level = 1;
		this.#display.open();
		process.stdin.setEncoding('utf8');
		process.stdin.on('data', (chunk: string) => this.#queue.push(chunk));
		try {
			// `debug` makes Ink write each frame whole and at once, in CI too.
			this.#ink = render(this.#tree(), {
				stdin: this.#keyboard.stream,
				stdout: inkOutput(
					() => this.#size,
					frame => this.#onFrame(frame),
				),
				debug: true,
				exitOnCtrlC: false,
				patchConsole: false,
				isScreenReaderEnabled: false,
			});
			return await this.#ink.waitUntilExit();
		} finally {
			this.#stop();
			this.#display.close();
			process.stdin.pause();
		}
	}

	/** The app with its contexts, in a box as high as the window or of no height. */
	#tree(): ReactElement {
		return (
			<WindowContext value={this.#size}>
				<TerminalContext value={this.#features}>
					<OnUnmount run={this.#stop} />
					<Box height={this.#isVisible ? this.#size.rows : 0} alignItems="flex-start">
						{this.#app}
					</Box>
				</TerminalContext>
			</WindowContext>
		);
	}

	/** Renders the app at once, with all its pending updates. Only a visible render is drawn. */
	#render(isVisible: boolean): void {
		this.#isVisible = isVisible;
		this.#ink?.rerender(this.#tree());
	}

	/** Of the frames that Ink makes in one task, only the last is drawn. */
	#onFrame(frame: string): void {
		if (!this.#isVisible) return;
		if (this.#pendingFrame === undefined) queueMicrotask(() => this.#drawPendingFrame());
		this.#pendingFrame = frame;
	}

	/** Writes the last frame to the terminal. */
	#drawPendingFrame(): void {
		const frame = this.#pendingFrame;
		this.#pendingFrame = undefined;
		const {canvases, mouse} = this.#features;
		if (frame !== undefined) this.#display.draw(canvases.drawOver(frame), mouse.isWanted);
	}

	/** Draws the whole window again, at its current size. */
	#redraw(): void {
		this.#size = this.#display.size;
		this.#display.invalidate();
		this.#render(true);
	}

	/** Brings the app up to date, and passes it one input. */
	#deliver(input: Input): void {
		this.#render(false);
		if (++this.#inputCount % inputsBetweenExtraRenders === 0) this.#render(false);
		switch (input.kind) {
			case 'key':
				this.#keyboard.press(input.sequence);
				break;
			case 'mouse':
				this.#features.mouse.emit(input.event);
				break;
			case 'paste':
				this.#features.pastes.emit(input.text);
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

/** Draws nothing. `run` must be the same function on every render. */
function OnUnmount({run}: {readonly run: () => void}): null {
	useLayoutEffect(() => run, [run]);
	return null;
}

/** Ink's stdin, and the function that writes one key to it. */
function inkInput(): {stream: NodeJS.ReadStream; press: (sequence: string) => void} {
	const unread: string[] = [];
	const stream = Object.assign(new EventEmitter(), {
		isTTY: true,
		read: (): string | null => unread.shift() ?? null,
		setRawMode: (): undefined => undefined,
		setEncoding: (): undefined => undefined,
		ref: (): undefined => undefined,
		unref: (): undefined => undefined,
	});
	return {
		stream: stream as unknown as NodeJS.ReadStream,
		press(sequence: string): void {
			unread.splice(0, unread.length, sequence);
			stream.emit('readable');
		},
	};
}

/** Ink's stdout. It has no `rows`, since a frame as tall as those makes Ink clear the scrollback. */
function inkOutput(size: () => Size, onFrame: (frame: string) => void): NodeJS.WriteStream {
	const stream = Object.assign(new EventEmitter(), {write: onFrame});
	Object.defineProperty(stream, 'columns', {get: () => size().columns});
	return stream as unknown as NodeJS.WriteStream;
}
