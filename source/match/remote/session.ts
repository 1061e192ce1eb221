// Synchronises a game and its rematches with the peer, across reconnections.
import {Observable} from '../../common/observable.js';
import {fail} from '../../common/result.js';
import type {Link, LinkFault} from '../../network/link.js';
import {
	standardTimings,
	type Message,
	type MessageOf,
	type Timings,
} from '../../network/protocol.js';
import {isSettled, type NetworkRecord} from '../../network/record.js';
import {RemoteGame, type StoredGame, type SaveNetworkGame} from './game.js';
import type {SessionState, Status, SessionGame} from './state.js';

export type SessionOptions = {
	/** Creates the save for each new game. */
	readonly newSaver: () => SaveNetworkGame;
	readonly timings?: Timings;
};

type ByeReason = MessageOf<'bye'>['reason'];

/** The part of a game that the user interface may see. */
function sessionGameOf({match, peerName, network}: RemoteGame): SessionGame {
	const {verdict, offers} = network;
	return {
		number: network.game,
		match,
		peerName,
		fleetCheck: verdict,
		offers,
		isSettled: isSettled(network),
	};
}

/** Sends the moves made on `state.game.match`, and applies the peer's. Subclasses make the connections. */
export abstract class Session extends Observable<SessionState> {
	protected readonly timings: Timings;
	protected readonly newSaver: () => SaveNetworkGame;
	readonly #abort = new AbortController();
	#status: Status;
	#game: RemoteGame | undefined;
	#link: Link | undefined;
	/** How many of this game's moves the peer has or is being sent. Unknown until its `sync`. */
	#sent: number | undefined;
	#published: NetworkRecord | undefined;
	#verificationTimer: NodeJS.Timeout | undefined;
	#closing: Promise<void> | undefined;

	constructor(status: Status, {newSaver, timings = standardTimings}: SessionOptions) {
		super(status);
		this.#status = status;
		this.newSaver = newSaver;
		this.timings = timings;
	}

	/** Offers a rematch once the game is over, or accepts the peer's offer. */
	offerRematch(): void {
		if (!this.isStopped()) this.#game?.offerRematch();
	}

	/** Ends the game for good, and tells the peer. It resolves when the link is closed. */
	async leave(): Promise<void> {
		if (!this.isStopped()) this.#end('left');
		await this.#closing;
	}

	/** Stops, and tells the peer to wait for `resume`. A game that is settled is left instead. */
	async close(): Promise<void> {
		if (this.#game && isSettled(this.#game.network)) return this.leave();
		this.#stop('paused');
		await this.#closing;
	}

	/** Aborted when the session stops. */
	protected get stopping(): AbortSignal {
		return this.#abort.signal;
	}

	/** The current game. A host has one before its guest has joined. */
	protected get game(): RemoteGame | undefined {
		return this.#game;
	}

	/** Whether either side has stopped the session. */
	protected isStopped(): boolean {
		return this.stopping.aborted;
	}

	/** Saves a game, and makes it the current one. */
	protected begin(stored: StoredGame): RemoteGame {
		stored.save(stored.record, stored.network);
		this.#game = new RemoteGame(stored, () => this.#update());
		return this.#game;
	}

	/** Publishes a status, with the current game. */
	protected report(status: Status): void {
		const game = this.#game;
		this.#status = status;
		this.#published = game?.network;
		this.publish({
			...status,
			game: game?.network.token === undefined ? undefined : sessionGameOf(game),
		});
	}

	/** Stops with a reason, and leaves any game as it is saved. */
	protected fail(sentence: string): void {
		if (this.isStopped()) return;
		this.#stop('paused');
		this.report({kind: 'failed', sentence});
	}

	/** Handles a link's messages after its handshake, until it closes or is replaced. */
	protected async serve(link: Link, game: RemoteGame, sync?: MessageOf<'sync'>): Promise<void> {
		void this.#link?.close();
		this.#link = link;
		link.keepAlive();
		this.#sendSync(game);
		if (sync) this.#handleSync(game, sync);
		while (this.#link === link) {
			const message = await link.receive();
			if (this.#link !== link || !this.#game) return;
			if (message.ok) this.#handle(this.#game, message.value);
			else this.#handleFault(this.#game, message.fault);
		}
	}

	/** Sends our game number and count of received moves. No move is sent until the peer's `sync`. */
	#sendSync({network, received}: RemoteGame): void {
		this.#sent = undefined;
		this.#clearVerificationTimer();
		this.#link?.send({kind: 'sync', game: network.game, received});
	}

	/** Handles one message from the peer. */
	#handle(game: RemoteGame, message: Message): void {
		if (message.kind === 'sync') this.#handleSync(game, message);
		else if (message.kind === 'move') this.#handleMove(game, message);
		else if (message.kind === 'bye') this.#handleBye(game, message.reason);
		else this.#endForBreach(game, `An unexpected ${message.kind} came.`);
	}

	/** Handles a `sync`. A peer one game ahead has accepted our offer; one behind will sync again. */
	#handleSync(present: RemoteGame, {game: number, received}: MessageOf<'sync'>): void {
		const hasOffered = present.moves.at(-1)?.kind === 'rematch';
		const isAhead = hasOffered && number === present.network.game + 1;
		const game = isAhead ? this.#startRematch(present) : present;
		if (number < game.network.game) return;
		if (number > game.network.game || received > game.moves.length) {
			// This may be an old copy of a save, so the peer is left waiting for the right one.
			const sentence = `${game.peerName} has moves of yours that this save lacks. Resume a newer save, or start a new game.`;
			this.#end('paused', {kind: 'failed', sentence});
		} else if (this.#sent === undefined) {
			this.#sent = received;
			this.report({kind: 'connected', sentence: `Connected to ${game.peerName}.`});
			this.#update();
		} else {
			this.#endForBreach(game, 'An unexpected sync came.');
		}
	}

	/** Applies a move. After a `sync`, moves must come in order and once each. */
	#handleMove(game: RemoteGame, {number, move}: MessageOf<'move'>): void {
		const isDue = this.#sent !== undefined && number === game.received + 1;
		const received = isDue ? game.receive(move) : fail(`Move ${number} came out of order.`);
		if (!received.ok) this.#endForBreach(game, received.fault);
	}

	/** Handles a `bye`: waits if the peer has paused, and otherwise ends the game. */
	#handleBye(game: RemoteGame, reason: ByeReason): void {
		const name = game.peerName;
		if (reason === 'paused') {
			this.#dropLink(`${name} has quit for now. Waiting for them to resume the game.`);
		} else if (reason === 'breach') {
			const sentence = `${name}'s program says that yours broke the rules, and has ended the game.`;
			this.#end('left', {kind: 'failed', sentence});
		} else {
			const isFiring = !game.isOver && game.match.state.view.phase !== 'placing';
			const unseen = isFiring ? ' Their fleet was never revealed.' : '';
			this.#end('left', {kind: 'left', sentence: `${name} has left the game.${unseen}`});
		}
	}

	/** Handles a failed read. TLS authenticates the peer, so a bad message is a breach. */
	#handleFault(game: RemoteGame, fault: LinkFault): void {
		if (fault.kind === 'closed' || fault.kind === 'silent') {
			this.#dropLink(`The connection to ${game.peerName} is lost. Reconnecting...`);
		} else {
			const cause = fault.kind === 'malformed' ? fault.cause : 'of another version';
			this.#endForBreach(game, `A bad message came (${cause}).`);
		}
	}

	/** Sends what is new, and starts a rematch that both want. */
	#update(): void {
		const game = this.#game;
		if (!game || game.network.ended || this.isStopped()) return;
		for (; this.#sent !== undefined && this.#sent < game.moves.length; this.#sent++) {
			this.#link?.send({kind: 'move', number: this.#sent + 1, move: game.moves[this.#sent]});
		}
		this.#watchVerification(game);
		const {mine, theirs} = game.network.offers;
		if (mine && theirs) this.#startRematch(game);
		if (this.#published !== this.#game?.network) this.report(this.#status);
	}

	/** Starts the rematch. It is saved before the old game ends, so a crash leaves one to resume. */
	#startRematch(old: RemoteGame): RemoteGame {
		const game = this.begin(old.next(this.newSaver()));
		this.#sendSync(game);
		old.end();
		return game;
	}

	/** Limits the time that a connected peer may take to reveal its fleet and accept ours. */
	#watchVerification(game: RemoteGame): void {
		if (!game.isOver || isSettled(game.network) || this.#sent === undefined) {
			this.#clearVerificationTimer();
			return;
		}
		this.#verificationTimer ??= setTimeout(
			() => this.#endForBreach(game, 'The check of the fleets was not finished in time.'),
			this.timings.verification,
		);
	}

	/** Clears that limit. It starts again on the next link. */
	#clearVerificationTimer(): void {
		clearTimeout(this.#verificationTimer);
		this.#verificationTimer = undefined;
	}

	/** Closes the link, and waits for another. */
	#dropLink(sentence: string): void {
		void this.#closeLink();
		this.report({kind: 'lost', sentence});
	}

	/** Ends the game because the peer broke the rules. */
	#endForBreach({peerName}: RemoteGame, reason: string): void {
		this.#end('breach', {kind: 'failed', sentence: `${peerName} broke the rules. ${reason}`});
	}

	/** Stops, with nothing left to resume. */
	#end(reason: ByeReason, status?: Status): void {
		this.#abort.abort();
		this.#game?.end();
		this.#stop(reason);
		if (status) this.report(status);
	}

	/** Stops looking for links, and closes the present one. */
	#stop(reason: ByeReason): void {
		this.#abort.abort();
		this.#closing ??= this.#closeLink(reason);
	}

	/** Closes the present link, if there is one. */
	async #closeLink(reason?: ByeReason): Promise<void> {
		const link = this.#link;
		this.#link = undefined;
		this.#sent = undefined;
		this.#clearVerificationTimer();
		await link?.close(reason && {kind: 'bye', reason});
	}
}
