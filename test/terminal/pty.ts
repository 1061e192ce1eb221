// The built program in a real pty, with a terminal emulator to read its screen.
import {createRequire} from 'node:module';
import process from 'node:process';
import {cli, environment, root} from '../program.js';
import {pasted} from './keys.js';

export {keys} from './keys.js';

// Vitest and tsx disagree on the default exports of these CommonJS packages.
const load = createRequire(import.meta.url);
const pty: typeof import('@lydell/node-pty') = load('@lydell/node-pty');
export const xterm: typeof import('@xterm/headless') = load('@xterm/headless');

type Options = {
	columns?: number;
	rows?: number;
	env?: Record<string, string>;
	cwd?: string;
	/** What to run in place of the built program. */
	command?: string[];
};

export class Terminal {
	readonly emulator;
	readonly child;
	readonly exited: Promise<{exitCode: number; signal?: number}>;
	/** Everything that the program wrote. */
	output = '';
	hasExited = false;
	readonly #watchers = new Set<() => void>();

	constructor(args: string[], options: Options = {}) {
		const {columns: cols = 80, rows = 24, env = environment(), cwd = root} = options;
		const [file, ...first] = options.command ?? [process.execPath, cli];
		this.emulator = new xterm.Terminal({cols, rows, allowProposedApi: true});
		this.child = pty.spawn(file, [...first, ...args], {cols, rows, env, cwd});
		this.child.onData(data => {
			this.output += data;
			this.emulator.write(data, () => this.#watchers.forEach(look => look()));
		});
		this.exited = new Promise(resolve => {
			this.child.onExit(status =>
				this.emulator.write('', () => {
					this.hasExited = true;
					this.#watchers.forEach(look => look());
					resolve(status);
				}),
			);
		});
	}

	/** The visible lines. */
	get screen() {
		const {active} = this.emulator.buffer;
		return Array.from({length: this.emulator.rows}, (_, row) =>
			active.getLine(active.viewportY + row)?.translateToString(true, 0, this.emulator.cols),
		).join('\n');
	}

	type(text: string) {
		this.child.write(text);
	}

	/** Pastes as a terminal does: in brackets only if the program has asked for them. */
	paste(text: string) {
		this.type(this.emulator.modes.bracketedPasteMode ? pasted(text) : text.replaceAll('\n', '\r'));
	}

	/** Clicks the first character of some text, moved by so many columns and rows. */
	click(text: string, right = 0, down = 0) {
		const lines = this.screen.split('\n');
		const row = lines.findIndex(line => line.includes(text));
		const place = `${lines[row].indexOf(text) + right + 1};${row + down + 1}`;
		this.type(`\u001B[<0;${place}M\u001B[<0;${place}m`);
	}

	resize(columns: number, rows: number) {
		this.emulator.resize(columns, rows);
		this.child.resize(columns, rows);
	}

	/** Waits until the screen shows something, and gives the screen. */
	async sees(wanted: string | RegExp | ((screen: string) => boolean)) {
		const test =
			typeof wanted === 'function'
				? wanted
				: (text: string) =>
						typeof wanted === 'string' ? text.includes(wanted) : wanted.test(text);
		return new Promise<string>((resolve, reject) => {
			const timer = setTimeout(() => {
				this.#watchers.delete(look);
				reject(new Error(`Never saw ${String(wanted)} on:\n${this.screen}`));
			}, 60_000);
			const look = () => {
				const {screen} = this;
				// A frame may arrive in several pieces.
				if (this.emulator.modes.synchronizedOutputMode || !test(screen)) return;
				clearTimeout(timer);
				this.#watchers.delete(look);
				resolve(screen);
			};
			this.#watchers.add(look);
			look();
		});
	}

	/** Ends the program with no chance to clean up, as a power cut would. */
	async kill() {
		if (!this.hasExited) this.child.kill('SIGKILL');
		await this.exited;
	}
}
