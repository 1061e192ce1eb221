// Chat between the two players. Delivery is stop-and-wait: one message at a time, repeated until
// it is acknowledged, so that none is lost with a link and a backlog never arrives as a flood.
import {Observable} from '../common/observable.js';
import {fail, ok, type Result} from '../common/result.js';
import type {Link} from './link.js';
import {chatLimits, chatText, type MessageOf, type Timings} from './protocol.js';
import {RateLimit} from './rate-limit.js';
import {newSecret} from './secret.js';

type ChatMessage = {readonly id: string; readonly isMine: boolean; readonly text: string};

export type ChatState = {
	/** The latest delivered messages of both players, oldest first. */
	readonly history: readonly ChatMessage[];
	/** Our messages that the peer has not acknowledged, oldest first. */
	readonly outbox: readonly ChatMessage[];
};

export type ChatFault = 'too-fast' | 'outbox-full';

const historyLength = 50;

/** The chat of one session. It lasts across links and rematches, and is not saved. */
export class Chat extends Observable<ChatState> {
	readonly #resendDelay: number;
	readonly #sendLimit = new RateLimit(chatLimits.messages, chatLimits.seconds * 1000);
	readonly #receiveLimit = new RateLimit(chatLimits.messages, chatLimits.seconds * 1000);
	#link: Pick<Link, 'send'> | undefined;
	#resendTimer: NodeJS.Timeout | undefined;
	#lastReceivedId: string | undefined;

	constructor({heartbeat}: Timings) {
		super({history: [], outbox: []});
		this.#resendDelay = heartbeat;
	}

	/** Sends a message now, or when there is a link. A blank one is ignored. */
	send(typed: string): Result<undefined, ChatFault> {
		const text = chatText(typed);
		const {history, outbox} = this.state;
		if (text === '') return ok(undefined);
		if (outbox.length >= chatLimits.outbox) return fail('outbox-full');
		if (!this.#sendLimit.allow()) return fail('too-fast');
		this.publish({history, outbox: [...outbox, {id: newSecret(), isMine: true, text}]});
		if (outbox.length === 0) this.#transmit();
		return ok(undefined);
	}

	/** Sets the link to send on: none while it is down, or if the peer has no chat. */
	setLink(link: Pick<Link, 'send'> | undefined): void {
		this.#link = link;
		this.#transmit();
	}

	/** Handles one of the peer's chat messages or acknowledgements. */
	receive(message: MessageOf<'chat' | 'chat-ack'>): void {
		if (message.kind === 'chat') this.#receiveText(message);
		else this.#receiveAck(message);
	}

	/** Shows a message once. One over the rate is not acknowledged, so its sender repeats it later. */
	#receiveText({id, text}: MessageOf<'chat'>): void {
		if (id !== this.#lastReceivedId) {
			if (!this.#receiveLimit.allow()) return;
			this.#lastReceivedId = id;
			this.#addToHistory({id, isMine: false, text}, this.state.outbox);
		}
		this.#link?.send({kind: 'chat-ack', id});
	}

	/** Moves the acknowledged message to the history, and sends the next. */
	#receiveAck({id}: MessageOf<'chat-ack'>): void {
		const {outbox} = this.state;
		if (outbox.at(0)?.id !== id) return;
		this.#addToHistory(outbox[0], outbox.slice(1));
		this.#transmit();
	}

	/** Publishes one more delivered message, with the outbox as it now is. */
	#addToHistory(message: ChatMessage, outbox: readonly ChatMessage[]): void {
		this.publish({history: [...this.state.history, message].slice(-historyLength), outbox});
	}

	/** Sends the oldest message of the outbox, and schedules its repeat. */
	#transmit(): void {
		clearTimeout(this.#resendTimer);
		const message = this.state.outbox.at(0);
		if (!message || !this.#link) return;
		this.#link.send({kind: 'chat', id: message.id, text: message.text});
		this.#resendTimer = setTimeout(() => this.#transmit(), this.#resendDelay);
	}
}
