// Times the built program through a pty, with no terminal emulator in the way.
import fs from 'node:fs';
import process from 'node:process';
import pty from '@lydell/node-pty';
import {cli, environment} from '../program.js';
import {median} from './measure.js';

const frameEnd = '\u001B[?2026l';

export class Stopwatch {
	readonly child;
	readonly exited;
	readonly startedAt = performance.now();
	/** What the program wrote since the last key. */
	output = '';
	#check = () => {};
	#abort: (error: Error) => void = () => {};

	constructor(args: string[], {cols = 80, rows = 24, env = environment(), entry = [cli]} = {}) {
		this.child = pty.spawn(process.execPath, [...entry, ...args], {cols, rows, env});
		this.exited = new Promise(resolve => this.child.onExit(resolve));
		this.child.onExit(() => this.#abort(new Error(`The program ended:\n${this.output}`)));
		this.child.onData(data => {
			this.output += data;
			this.#check();
		});
	}

	/** The moment at which the output passes a test. */
	async until(test: (output: string) => boolean) {
		return new Promise<number>((resolve, reject) => {
			this.#abort = reject;
			this.#check = () => void (test(this.output) && resolve(performance.now()));
			this.#check();
		});
	}

	/** The moment at which a whole frame has come, with some text in it or before it. */
	async frame(text = '') {
		return this.until(output => output.endsWith(frameEnd) && output.includes(text));
	}

	/** Milliseconds from the keys to that frame. */
	async time(keys: string, text = '') {
		this.output = '';
		const start = performance.now();
		this.child.write(keys);
		return (await this.frame(text)) - start;
	}

	/** Ctrl+L asks for a whole frame, in which any text can be found, once the keys are handled. */
	async reach(keys: string, text: string) {
		return this.time(`${keys}\u000C`, text);
	}

	/** Its peak resident memory, in MB. Linux only. */
	get peakMemory() {
		const status = fs.readFileSync(`/proc/${this.child.pid}/status`, 'utf8');
		return Number(/VmHWM:\s+(\d+)/.exec(status)?.[1]) / 1024;
	}

	/** Its CPU time so far, in hundredths of a second. Linux only. */
	get ticks() {
		const fields = fs
			.readFileSync(`/proc/${this.child.pid}/stat`, 'utf8')
			.split(') ')[1]
			.split(' ');
		return Number(fields[11]) + Number(fields[12]);
	}

	async stop() {
		this.child.kill('SIGKILL');
		await this.exited;
	}
}

/** Milliseconds from the start of a process to its first frame, or to a prompt that is no frame. */
export async function timeStart(args: string[], {env = environment(), prompt = ''} = {}) {
	const watch = new Stopwatch(args, {env});
	const end = await (prompt ? watch.until(output => output.includes(prompt)) : watch.frame());
	await watch.stop();
	return end - watch.startedAt;
}

/** Milliseconds that a bare `node -e 0` takes in a pty. */
export async function timeNode() {
	const watch = new Stopwatch([], {entry: ['-e', '0']});
	await watch.exited;
	return performance.now() - watch.startedAt;
}

/** The median of each measure. They take turns, so that other load affects all alike. */
export async function medians(rounds: number, measures: (() => Promise<number>)[]) {
	const samples = measures.map((): number[] => []);
	for (let round = 0; round < rounds; round++) {
		for (const [index, measure] of measures.entries()) samples[index].push(await measure());
	}
	return samples.map(median);
}
