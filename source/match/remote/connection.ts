// The state of one link after its handshake: how many moves it has carried, and its time limit.
import type {Link} from '../../network/link.js';
import type {MessageOf, Timings} from '../../network/protocol.js';
import {isSettled} from '../../network/record.js';
import type {RemoteGame} from './game.js';

export type ByeReason = MessageOf<'bye'>['reason'];

/** Sends a game's moves on one link, each of them once, starting where the peer's `sync` says. */
export class Connection {
	readonly #link: Link;
	readonly #timings: Timings;
	readonly #onTimeout: () => void;
	/** How many of this game's moves the peer has or is being sent. Unknown until its `sync`. */
	#sent: number | undefined;
	#verificationTimer: NodeJS.Timeout | undefined;

	/** `onTimeout` is called if the peer takes too long to reveal its fleet and accept ours. */
	constructor(link: Link, timings: Timings, onTimeout: () => void) {
		this.#link = link;
		this.#timings = timings;
		this.#onTimeout = onTimeout;
		link.keepAlive();
	}

	/** Whether the peer's `sync` for the current game has come. */
	get isSynced(): boolean {
		return this.#sent !== undefined;
	}

	/** Says where this side is in a game. No move is sent until the peer has done the same. */
	sendSync({network, received, match}: RemoteGame): void {
		const {view, score} = match.state;
		this.#reset();
		this.#link.send({
			kind: 'sync',
			game: network.game,
			received,
			first: view.first,
			score: [...score],
		});
	}

	/** Records how many of our moves the peer has. */
	markSynced(received: number): void {
		this.#sent = received;
	}

	/** Sends the moves that the peer lacks, and times the check of the fleets once the game is over. */
	sendMoves({moves, isOver, network}: RemoteGame): void {
		if (this.#sent === undefined) return;
		for (; this.#sent < moves.length; this.#sent++) {
			this.#link.send({kind: 'move', number: this.#sent + 1, move: moves[this.#sent]});
		}
		if (isSettled(network)) clearTimeout(this.#verificationTimer);
		else if (isOver)
			this.#verificationTimer ??= setTimeout(this.#onTimeout, this.#timings.verification);
	}

	/** Closes the link, with a `bye` if there is a reason. */
	async close(reason?: ByeReason): Promise<void> {
		this.#reset();
		await this.#link.close(reason && {kind: 'bye', reason});
	}

	/** Stops sending moves, and clears the time limit. */
	#reset(): void {
		this.#sent = undefined;
		clearTimeout(this.#verificationTimer);
		this.#verificationTimer = undefined;
	}
}
