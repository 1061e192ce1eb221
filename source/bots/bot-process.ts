// One run of a bot's program: sends it lines, and reads its answers within limits of time and size.
import {fail, ok, type Result} from '../common/result.js';
import {printable, splitLines} from '../common/text.js';
import {ProcessGroup, type Exit} from './process-group.js';

/** Why no answer came. `partial` is an unfinished line. */
export type NoAnswer =
	| {readonly kind: 'late' | 'too-long'; readonly partial: string}
	| ({readonly kind: 'exited'} & Exit);

export const longestLineBytes = 64 * 1024;

/** A bot that leaves this much input unread is not reading it, and is sent no more. */
const mostUnreadBytes = 1024 * 1024;
const errorTail = {characters: 2000, lines: 10};
const quitMilliseconds = 1000;
const drainMilliseconds = 200;

/** Decodes as UTF-8 a string that has one character for each byte. */
function decode(bytes: string): string {
	return Buffer.from(bytes, 'latin1').toString();
}

/** A bot's running program. Only one question may be open at a time. */
export class BotProcess {
	readonly #group: ProcessGroup;
	/** Lines that need no answer wait here, so that a move costs one write. */
	#unsent = '';
	/** Output that has not been used yet, one character for each byte. */
	#output = '';
	#errors = '';
	#ending: Exit | undefined;
	/** Whether the process has ended and all its output has been read. */
	#isClosed = false;
	#onChange: (() => void) | undefined;

	constructor(command: string, folder?: string) {
		this.#group = new ProcessGroup(command, folder);
		const {child} = this.#group;
		// A write to a bot that has exited fails. The next question reports the exit.
		child.stdin.on('error', () => undefined);
		child.stdout.setEncoding('latin1').on('data', (bytes: string) => {
			this.#output += bytes;
			if (this.#output.length > 2 * longestLineBytes) child.stdout.pause();
			this.#onChange?.();
		});
		child.stderr.setEncoding('utf8').on('data', (text: string) => {
			this.#errors = (this.#errors + text).slice(-errorTail.characters);
		});
		child.on('error', ({message}) => (this.#ending ??= {status: null, cause: message}));
		child.on('exit', (status, cause) => (this.#ending ??= {status, cause}));
		child.on('close', () => {
			this.#isClosed = true;
			this.#onChange?.();
		});
	}

	/** The last lines of its standard error, safe to print. */
	get errorLines(): string[] {
		const lines = splitLines(this.#errors).filter(line => line.trim() !== '');
		return lines.slice(-errorTail.lines).map(printable);
	}

	/** Queues a line that needs no answer. */
	queueLine(line: string): void {
		this.#unsent += `${line}\n`;
	}

	/** Sends the queued lines. */
	flush(): void {
		const {stdin} = this.#group.child;
		if (stdin.writable && stdin.writableLength < mostUnreadBytes) stdin.write(this.#unsent);
		this.#unsent = '';
	}

	/** Sends a question, and gives the next line of output that is not blank. */
	async ask(question: string, milliseconds: number): Promise<Result<string, NoAnswer>> {
		this.queueLine(question);
		this.flush();
		const answer = await this.#waitFor(() => this.#takeAnswer(), milliseconds);
		if (answer) return answer;
		return fail(
			this.#ending
				? {kind: 'exited', ...this.#ending}
				: {kind: 'late', partial: decode(this.#output).trim()},
		);
	}

	/** Sends `quit`, allows the bot a moment to exit, and then kills it. */
	async quit(): Promise<void> {
		this.queueLine('quit');
		this.flush();
		this.#group.child.stdin.end();
		await this.#waitFor(() => this.#isClosed || undefined, quitMilliseconds);
		await this.kill();
	}

	/** Kills the bot, and reads what is left of its standard error. */
	async kill(): Promise<void> {
		const {stdin, stdout, stderr} = this.#group.child;
		this.#group.kill();
		stdout.destroy();
		await this.#waitFor(() => this.#isClosed || undefined, drainMilliseconds);
		stdin.destroy();
		stderr.destroy();
	}

	/** Takes the next answer out of the output. Gives nothing while one may still come. */
	#takeAnswer(): Result<string, NoAnswer> | undefined {
		for (;;) {
			// Empty lines are dropped in one step, so that a flood of them stays cheap.
			this.#output = this.#output.replace(/^[\r\n]+/, '');
			const end = this.#output.indexOf('\n');
			const line = end === -1 ? this.#output : this.#output.slice(0, end);
			if (line.length > longestLineBytes + Number(line.endsWith('\r'))) {
				return fail({kind: 'too-long', partial: decode(line)});
			}
			if (end === -1 && !this.#isClosed) break;
			this.#output = this.#output.slice(line.length + 1);
			const text = decode(line).trim();
			if (text !== '') return ok(text);
			if (end === -1 && this.#ending) return fail({kind: 'exited', ...this.#ending});
		}
		this.#group.child.stdout.resume();
		return undefined;
	}

	/** Calls `attempt` at every change until it gives a value, or the time is up. */
	async #waitFor<Value>(
		attempt: () => Value | undefined,
		milliseconds: number,
	): Promise<Value | undefined> {
		const ready = attempt();
		if (ready !== undefined) return ready;
		let timer: NodeJS.Timeout | undefined;
		const value = await new Promise<Value | undefined>(resolve => {
			// Pending output is read before an immediate runs, so our own delays never count against the bot.
			timer = setTimeout(() => setImmediate(resolve, undefined), milliseconds);
			this.#onChange = () => {
				const found = attempt();
				if (found === undefined) return;
				this.#onChange = undefined;
				resolve(found);
			};
		});
		clearTimeout(timer);
		this.#onChange = undefined;
		return value;
	}
}
