// One connection to the peer: a message a line, within the limits, with a heartbeat.
import type {Duplex} from 'node:stream';
import {fail, ok, type Result} from '../common/result.js';
import {
	limits,
	parseMessage,
	type Message,
	type MessageFault,
	type MessageJson,
	type MessageOf,
	type Timings,
} from './protocol.js';

export type LinkFault = MessageFault | {readonly kind: 'closed' | 'silent'};

/** How long a last message may take to be read, in milliseconds. */
const closeTimeout = 1000;

/** Messages over a socket. It reads only as fast as they are asked for. */
export class Link {
	readonly #socket: Duplex;
	readonly #chunks: AsyncIterator<string, undefined>;
	readonly #timings: Timings;
	readonly #silence: NodeJS.Timeout;
	#heartbeat: NodeJS.Timeout | undefined;
	#wentSilent = false;
	/** Whole lines that wait to be read, newest first, and the start of the next. */
	#lines: string[] = [];
	#partialLine = '';
	#rateWindow = {since: 0, count: 0};

	constructor(socket: Duplex, timings: Timings) {
		this.#socket = socket.setEncoding('utf8');
		this.#chunks = socket[Symbol.asyncIterator]() as AsyncIterator<string, undefined>;
		this.#timings = timings;
		this.#silence = setTimeout(() => {
			this.#wentSilent = true;
			socket.destroy();
		}, timings.silence).unref();
		socket.on('error', () => socket.destroy());
		socket.once('close', () => {
			clearTimeout(this.#silence);
			clearInterval(this.#heartbeat);
		});
	}

	/** Starts the heartbeat. Until then pings are not expected, so nobody can drag out a greeting. */
	keepAlive(): void {
		this.#heartbeat = setInterval(() => {
			if (this.#socket.destroyed) clearInterval(this.#heartbeat);
			this.send({kind: 'ping'});
		}, this.#timings.heartbeat).unref();
	}

	/** Sends a message, unless the link is gone. The next link's `sync` finds what was lost. */
	send(message: MessageJson): void {
		if (this.#socket.writable) this.#socket.write(`${JSON.stringify(message)}\n`);
	}

	/** The next message, or why there will be no more. */
	async receive(): Promise<Result<Message, LinkFault>> {
		for (;;) {
			const line = await this.#nextLine();
			const message = line.ok ? parseMessage(line.value) : line;
			if (!message.ok) return message;
			this.#silence.refresh();
			if (message.value.kind !== 'move' && this.#countMessage() > limits.messagesPerSecond) {
				return fail({
					kind: 'malformed',
					cause: `more than ${limits.messagesPerSecond} messages in a second`,
				});
			}
			if (message.value.kind !== 'ping' || !this.#heartbeat) return message;
		}
	}

	/** The next message, which must be of one of these kinds. */
	async expect<Kind extends Message['kind']>(
		...kinds: readonly Kind[]
	): Promise<Result<MessageOf<Kind>, LinkFault>> {
		const message = await this.receive();
		if (!message.ok) return message;
		return kinds.some(kind => kind === message.value.kind)
			? ok(message.value as MessageOf<Kind>)
			: fail({kind: 'malformed', cause: `an unexpected ${message.value.kind}`});
	}

	/** Hangs up. It reads on until the peer does too, since a reset could discard the last message. */
	async close(last?: MessageJson): Promise<void> {
		if (last) this.send(last);
		this.#socket.end();
		const limit = setTimeout(() => this.#socket.destroy(), closeTimeout);
		while ((await this.#nextChunk()) !== undefined);
		clearTimeout(limit);
	}

	/** A line that passes the limit is refused without waiting for its end. */
	async #nextLine(): Promise<Result<string, LinkFault>> {
		for (;;) {
			const line = this.#lines.pop();
			if ((line ?? this.#partialLine).length > limits.messageLength) {
				return fail({kind: 'malformed', cause: `longer than ${limits.messageLength} characters`});
			}
			if (line !== undefined) return ok(line);
			const chunk = await this.#nextChunk();
			if (chunk === undefined) return fail({kind: this.#wentSilent ? 'silent' : 'closed'});
			const parts = chunk.split('\n');
			parts[0] = this.#partialLine + parts[0];
			this.#partialLine = parts.pop() ?? '';
			this.#lines = parts.reverse();
		}
	}

	/** Whatever comes next. A socket that fails has simply ended. */
	async #nextChunk(): Promise<string | undefined> {
		return this.#chunks.next().then(
			({value}) => value,
			() => undefined,
		);
	}

	/** Counts a message, and gives the count for the present second. */
	#countMessage(): number {
		const now = performance.now();
		if (now - this.#rateWindow.since > 1000) this.#rateWindow = {since: now, count: 0};
		return ++this.#rateWindow.count;
	}
}
