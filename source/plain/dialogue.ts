// Questions and answers on standard input and output. Standard output holds the dialogue alone.
import process from 'node:process';
import readline from 'node:readline';
import type {Result} from '../common/result.js';

const longestLine = 65_536;

/** No further answer can be read, so the game cannot be finished. */
export class InputEnded extends Error {}

/** The conversation with whoever is at the other end: a person, a script or a screen reader. */
export class Dialogue {
	/** Whether a person reads the output as it comes. */
	readonly isOnTerminal = process.stdout.isTTY;
	/** Whether a person types the answers. */
	readonly isInteractive = process.stdin.isTTY;
	readonly #input = readline.createInterface({input: process.stdin, crlfDelay: Infinity});
	readonly #lines = this.#input[Symbol.asyncIterator]();
	#prompt: string | undefined;
	#endedBecause: string | undefined;

	constructor() {
		let unended = 0;
		process.stdin.on('data', (chunk: Buffer) => {
			const end = Math.max(chunk.lastIndexOf('\n'), chunk.lastIndexOf('\r'));
			unended = end < 0 ? unended + chunk.length : chunk.length - end;
			if (unended <= longestLine) return;
			this.#endedBecause = `A line of input is longer than the limit of ${longestLine} bytes.`;
			this.close();
		});
	}

	/** Prints lines of the dialogue. */
	say(...lines: readonly string[]): void {
		process.stdout.write(lines.map(line => `${line}\n`).join(''));
	}

	/** Prints a line that is not part of the dialogue, such as why an answer was refused. A waiting prompt is repeated. */
	remark(line: string): void {
		const prompt = this.isOnTerminal && process.stderr.isTTY ? this.#prompt : undefined;
		process.stderr.write(prompt === undefined ? `${line}\n` : `\n${line}\n${prompt}`);
	}

	/** The next answer. Throws `InputEnded` when there is none. */
	async ask(prompt: string, playing: 'game' | 'puzzle' = 'game'): Promise<string> {
		process.stdout.write(prompt);
		this.#prompt = prompt;
		const line = await this.#lines.next();
		this.#prompt = undefined;
		if (line.done)
			throw new InputEnded(this.#endedBecause ?? `The input ended before the ${playing} did.`);
		return line.value;
	}

	/** Asks until `read` accepts an answer, and says why each other one was refused. */
	async askFor<Value>(
		prompt: string,
		read: (answer: string) => Result<Value, string>,
	): Promise<Value> {
		for (;;) {
			const result = read(await this.ask(prompt));
			if (result.ok) return result.value;
			this.remark(result.fault);
		}
	}

	/** Closes standard input. A question that is waiting ends with `InputEnded`. */
	close(): void {
		this.#input.close();
		process.stdin.destroy();
	}
}
