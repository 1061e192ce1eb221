// Switches the real terminal to full-screen mode, draws frames on it, and restores it.
import process from 'node:process';
import type {Size} from '../../common/square.js';
import {printable, splitLines} from '../../common/text.js';
import {diffFrames} from './frame-diff.js';

const csi = '\u001B[';
const mouseOn = `${csi}?1002h${csi}?1006h`;
const mouseOff = `${csi}?1006l${csi}?1002l`;

/** The alternate screen, no cursor, no wrapping (so a frame for an old size cannot scroll), and bracketed paste. */
const enterModes = `${csi}?1049h${csi}?25l${csi}?7l${csi}?2004h`;
const leaveModes = `${mouseOff}${csi}?2004l${csi}0m${csi}?7h${csi}?25h${csi}?1049l`;

/** The text for the shell, or a function that gives it when the program ends. */
export type ExitMessage = string | undefined | (() => string | undefined);

/** Draws frames on the alternate screen, writing only what changed. */
export class Display {
	/** Printed in the shell by `close`. */
	exitMessage: ExitMessage;
	#isOpen = false;
	#hasMouse = false;
	/** The lines on the screen, or undefined if it must be erased first. */
	#shown: readonly string[] | undefined;

	/** The window's size, or 80×24 if the terminal reports none. */
	get size(): Size {
		return {rows: process.stdout.rows || 24, columns: process.stdout.columns || 80};
	}

	/** Enters full-screen mode, at the start or after the program was suspended. */
	open(): void {
		// Node caches the mode, and does not know that the shell reset it during a suspension.
		process.stdin.setRawMode(false);
		process.stdin.setRawMode(true);
		process.stdout.write(enterModes);
		this.#isOpen = true;
		this.#hasMouse = false;
		this.invalidate();
	}

	/** Makes the next `draw` write the whole frame. */
	invalidate(): void {
		this.#shown = undefined;
	}

	/** Shows a frame in one write, as a synchronized update so that it does not flicker. */
	draw(frame: string, hasMouse: boolean): void {
		if (!this.#isOpen) return;
		const lines = frame.split('\n').slice(0, this.size.rows);
		// Erased line by line, since some terminals move a cleared screen into the scrollback.
		const erase = this.#shown ? '' : lines.map((_, row) => `${csi}${row + 1};1H${csi}2K`).join('');
		const mouse = hasMouse ? mouseOn : mouseOff;
		const changes =
			(hasMouse === this.#hasMouse ? '' : mouse) + erase + diffFrames(this.#shown ?? [], lines);
		this.#shown = lines;
		this.#hasMouse = hasMouse;
		if (changes !== '') process.stdout.write(`${csi}?2026h${changes}${csi}?2026l`);
	}

	/** Rings the terminal's bell. */
	ringBell(): void {
		if (this.#isOpen) process.stdout.write('\u0007');
	}

	/** Restores the terminal until the next `open`. */
	suspend(): void {
		this.#restore('');
	}

	/** Restores the terminal and prints the exit message. Safe to call twice, and while exiting. */
	close(): void {
		if (!this.#isOpen) return;
		const text = typeof this.exitMessage === 'function' ? this.exitMessage() : this.exitMessage;
		const lines = text === undefined ? [] : splitLines(text);
		this.#restore(lines.map(line => `${printable(line)}\r\n`).join(''));
	}

	/** Leaves full-screen mode, and writes the text on the shell's screen. */
	#restore(text: string): void {
		if (!this.#isOpen) return;
		this.#isOpen = false;
		try {
			// Unlike `fs.writeSync`, this converts the text for a Windows console.
			process.stdout.write(leaveModes + text);
			process.stdin.setRawMode(false);
		} catch {
			// The window has been closed, so there is nothing to restore.
		}
	}
}
