// One connection to the peer: newline-delimited JSON, with size and rate limits and a heartbeat.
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
import {RateLimit} from './rate-limit.js';

export type LinkFault = MessageFault | {readonly kind: 'closed' | 'silent'};

/** How long `close` waits for the peer to close its end, in milliseconds. */
const closeTimeout = 1000;

/** Sends and receives messages on a stream. It reads on demand, which gives backpressure. */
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
	readonly #rateLimit = new RateLimit(limits.messagesPerSecond, 1000);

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

	/** Starts the heartbeat. Before this a ping is an error, so pings cannot prolong a handshake. */
	keepAlive(): void {
		this.#heartbeat = setInterval(() => {
			if (this.#socket.destroyed) clearInterval(this.#heartbeat);
			this.send({kind: 'ping'});
		}, this.#timings.heartbeat).unref();
	}

	/** Sends a message, unless the socket is closed. Lost moves are sent again after the next `sync`. */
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
			if (message.value.kind !== 'move' && !this.#rateLimit.allow()) {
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

	/** Closes the link. It reads until the peer closes too, since a TCP reset could discard `last`. */
	async close(last?: MessageJson): Promise<void> {
		if (last) this.send(last);
		this.#socket.end();
		const limit = setTimeout(() => this.#socket.destroy(), closeTimeout);
		while ((await this.#nextChunk()) !== undefined);
		clearTimeout(limit);
	}

	/** Reads the next line. One that is too long is refused without waiting for its end. */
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

	/** Reads the next chunk. A socket error counts as the end of the stream. */
	async #nextChunk(): Promise<string | undefined> {
		return this.#chunks.next().then(
			({value}) => value,
			() => undefined,
		);
	}
}
