// Results to standard output, and progress to standard error.
import {once} from 'node:events';
import process from 'node:process';
import {setImmediate} from 'node:timers/promises';

const barWidth = 24;
const redrawMilliseconds = 100;

/** Writes a line of results. It waits for a slow reader, and yields so that a closed pipe is noticed. */
export async function print(line: string): Promise<void> {
	await (process.stdout.write(`${line}\n`) ? setImmediate() : once(process.stdout, 'drain'));
}

/** A bar on standard error. It appears only on a terminal, and only when the work takes a while. */
export class Progress {
	readonly #total: number;
	readonly #noun: string;
	#drawnAt = performance.now();
	#isShown = false;

	/** `noun` is what is counted, in the plural. */
	constructor(total: number, noun: string) {
		this.#total = total;
		this.#noun = noun;
	}

	/** Shows how many are done, and a note on the one in progress. */
	update(done: number, note?: string): void {
		if (!process.stderr.isTTY || performance.now() - this.#drawnAt < redrawMilliseconds) return;
		const bar = '#'.repeat(Math.floor((barWidth * done) / this.#total)).padEnd(barWidth, '.');
		const ending = note === undefined ? '' : `, ${note}`;
		process.stderr.write(`\r[${bar}] ${done} of ${this.#total} ${this.#noun}${ending}\u001B[K`);
		this.#drawnAt = performance.now();
		this.#isShown = true;
	}

	/** Erases the bar, before a result is printed and at the end. */
	clear(): void {
		if (this.#isShown) process.stderr.write('\r\u001B[K');
		this.#isShown = false;
	}
}
