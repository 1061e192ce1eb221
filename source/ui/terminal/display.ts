// The real terminal: taken over for the screens, and always given back as it was.
import fs from 'node:fs';
import process from 'node:process';
import type {Size} from '../../common/square.js';
import {diffFrames} from './frame-diff.js';

const control = '\u001B[';
const mouseOn = `${control}?1002h${control}?1006h`;
const mouseOff = `${control}?1006l${control}?1002l`;

/** The alternate screen, no cursor, and no wrapping, so that a frame for a stale size cannot scroll. */
const takeOver = `${control}?1049h${control}?25l${control}?7l`;
const giveBack = `${mouseOff}${control}0m${control}?7h${control}?25h${control}?1049l`;

/** Draws frames on the alternate screen, writing only what changed. */
export class Display {
	#isOpen = false;
	#hasMouse = false;
	/** The lines on the screen, or nothing when it must be wiped first. */
	#shown: readonly string[] | undefined;

	/** The window's size. A terminal that reports none is taken to be the usual one. */
	get size(): Size {
		return {rows: process.stdout.rows || 24, columns: process.stdout.columns || 80};
	}

	/** Takes the terminal, at the start or after the program was stopped. */
	open(): void {
		// A shell resets the mode of a stopped program's terminal behind Node's back.
		process.stdin.setRawMode(false);
		process.stdin.setRawMode(true);
		process.stdout.write(takeOver);
		this.#isOpen = true;
		this.#hasMouse = false;
		this.forget();
	}

	/** Makes the next frame a whole one. */
	forget(): void {
		this.#shown = undefined;
	}

	/** Shows a frame in one write, which terminals that can are asked to show at once. */
	draw(frame: string, hasMouse: boolean): void {
		if (!this.#isOpen) return;
		const lines = frame.split('\n').slice(0, this.size.rows);
		// Line by line, since some terminals move a wiped screen into the scrollback.
		const wipe = this.#shown
			? ''
			: lines.map((_, row) => `${control}${row + 1};1H${control}2K`).join('');
		const mouse = hasMouse ? mouseOn : mouseOff;
		const changes =
			(hasMouse === this.#hasMouse ? '' : mouse) + wipe + diffFrames(this.#shown ?? [], lines);
		this.#shown = lines;
		this.#hasMouse = hasMouse;
		if (changes !== '') process.stdout.write(`${control}?2026h${changes}${control}?2026l`);
	}

	/** Gives the terminal back. It is safe to call twice, and while the process is ending. */
	close(): void {
		if (!this.#isOpen) return;
		this.#isOpen = false;
		try {
			fs.writeSync(process.stdout.fd, giveBack);
			process.stdin.setRawMode(false);
		} catch {
			// The window has been closed, so there is nothing to give back.
		}
	}
}
