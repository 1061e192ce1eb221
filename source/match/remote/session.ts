// Synchronises a game and its rematches with the peer, across reconnections.
import {Observable} from '../../common/observable.js';
import {fail} from '../../common/result.js';
import {Chat} from '../../network/chat.js';
import {dht} from '../../network/dht.js';
import type {Invite} from '../../network/invite.js';
import type {Link} from '../../network/link.js';
import {
	features,
	standardTimings,
	type Feature,
	type Message,
	type MessageOf,
	type Timings,
} from '../../network/protocol.js';
import {isSettled, type NetworkRecord} from '../../network/record.js';
import {tcp} from '../../network/tcp.js';
import type {Transport} from '../../network/transport.js';
import {Connection, type ByeReason} from './connection.js';
import {breachStatus, oldSaveStatus, statusAfterBye, statusAfterFault} from './endings.js';
import {isInBattle, RemoteGame, type StoredGame, type SaveNetworkGame} from './game.js';
import {sessionGameOf, type SessionState, type Status} from './state.js';

export type SessionOptions = {
	/** Creates the save for each new game. */
	readonly newSaver: () => SaveNetworkGame;
	/** Line mode has a fixed dialogue, so it has no chat and does not alternate. */
	readonly isLineMode?: boolean;
	readonly timings?: Timings;
	/** Where streams come from. The invite's own transport, unless given. */
	readonly transport?: Transport;
};

/** Sends the moves made on `state.game.match`, and applies the peer's. Subclasses make the connections. */
export abstract class Session extends Observable<SessionState> {
	readonly chat: Chat;
	protected readonly isLineMode: boolean;
	protected readonly timings: Timings;
	protected readonly newSaver: () => SaveNetworkGame;
	protected readonly ownFeatures: readonly Feature[];
	readonly #transport: Transport | undefined;
	readonly #abort = new AbortController();
	/** The features that both sides listed on the latest link. */
	#features: readonly Feature[];
	#status: Status;
	#game: RemoteGame | undefined;
	#connection: Connection | undefined;
	#published: NetworkRecord | undefined;
	#closing: Promise<void> | undefined;

	constructor(status: Status, options: SessionOptions) {
		const {newSaver, isLineMode = false, timings = standardTimings} = options;
		super({...status, hasChat: !isLineMode});
		this.#status = status;
		this.chat = new Chat(timings);
		this.newSaver = newSaver;
		this.isLineMode = isLineMode;
		this.timings = timings;
		this.#transport = options.transport;
		this.ownFeatures = isLineMode ? ['resign'] : features;
		this.#features = this.ownFeatures;
	}

	/** Offers a rematch once the game is over, or accepts the peer's offer. */
	offerRematch(): void {
		if (!this.isStopped()) this.#game?.offerRematch(this.#features.includes('alternate'));
	}

	/** Resigns, if the first shot has been fired. The session goes on, so that the fleets can be checked. */
	resign(): void {
		if (!this.isStopped() && this.#game && isInBattle(this.#game.match)) this.#game.resign('mine');
	}

	/** Ends the game for good, and tells the peer. After the first shot that resigns it. It resolves when the link is closed. */
	async leave(): Promise<void> {
		this.resign();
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

	/** Where the streams for an invite come from. */
	protected transportFor(invite: Invite): Transport {
		return this.#transport ?? ('internet' in invite ? dht(invite.code) : tcp(invite));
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
			game: game && sessionGameOf(game),
			hasChat: this.#features.includes('chat'),
		});
	}

	/** Stops with a reason, and leaves any game as it is saved. */
	protected fail(sentence: string): void {
		if (this.isStopped()) return;
		this.#stop('paused');
		this.report({kind: 'failed', sentence});
	}

	/** Handles a link's messages after its handshake, until it closes or is replaced. */
	protected async serve(
		link: Link,
		game: RemoteGame,
		peerFeatures: readonly string[],
		sync?: MessageOf<'sync'>,
	): Promise<void> {
		void this.#closeConnection();
		const connection = new Connection(link, this.timings, () =>
			this.#endForBreach(game, 'The check of the fleets was not finished in time.'),
		);
		this.#connection = connection;
		this.#features = this.ownFeatures.filter(feature => peerFeatures.includes(feature));
		connection.sendSync(game);
		if (this.#features.includes('chat')) this.chat.setLink(link);
		if (sync) this.#handleSync(game, sync);
		while (this.#connection === connection) {
			const message = await link.receive();
			if (this.#connection !== connection || !this.#game) return;
			if (message.ok) this.#handle(this.#game, message.value);
			else this.#disconnect(statusAfterFault(this.#game, message.fault), 'breach');
		}
	}

	/** Handles one message from the peer. */
	#handle(game: RemoteGame, message: Message): void {
		const isChat = message.kind === 'chat' || message.kind === 'chat-ack';
		if (message.kind === 'sync') this.#handleSync(game, message);
		else if (message.kind === 'move') this.#handleMove(game, message);
		else if (message.kind === 'bye') this.#handleBye(game, message.reason);
		else if (isChat && this.#features.includes('chat')) this.chat.receive(message);
		else this.#endForBreach(game, `An unexpected ${message.kind} came.`);
	}

	/** Handles a `sync`. A peer one game ahead has accepted our offer; one behind will sync again. */
	#handleSync(current: RemoteGame, sync: MessageOf<'sync'>): void {
		const hasOffered = current.moves.at(-1)?.kind === 'rematch';
		const isAhead = hasOffered && sync.game === current.network.game + 1;
		// The peer's own offer may have been lost with a link, so its `sync` says whether it alternates.
		const game = isAhead ? this.#startRematch(current, sync.first !== 0) : current;
		if (sync.game < game.network.game) return;
		if (sync.game > game.network.game || sync.received > game.moves.length) {
			// This may be an old copy of a save, so the peer is left waiting for the right one.
			this.#disconnect(oldSaveStatus(game), 'paused');
		} else if (this.#connection?.isSynced) {
			this.#endForBreach(game, 'An unexpected sync came.');
		} else if (sync.first !== game.match.state.view.first) {
			this.#endForBreach(game, 'The wrong player was named to fire first.');
		} else {
			this.#connection?.markSynced(sync.received);
			game.mergeScore(sync.score);
			this.report({kind: 'connected', sentence: `Connected to ${game.peerName}.`});
			this.#update();
		}
	}

	/** Handles a `bye`. A released peer has no `resign`, so its leaving in battle stands for one. */
	#handleBye(game: RemoteGame, reason: ByeReason): void {
		if (reason === 'left' && isInBattle(game.match)) {
			// The session stops first, so that our fleet is not revealed to a peer that has gone.
			this.#stop('left');
			game.resign('theirs');
		}
		this.#disconnect(statusAfterBye(game, reason), 'left');
	}

	/** Applies a move. After a `sync`, moves must come in order and once each. */
	#handleMove(game: RemoteGame, {number, move}: MessageOf<'move'>): void {
		const isDue = this.#connection?.isSynced && number === game.received + 1;
		const applied = isDue ? game.receive(move) : fail(`Move ${number} came out of order.`);
		if (!applied.ok) this.#endForBreach(game, applied.fault);
	}

	/** Sends what is new, and starts a rematch that both want. */
	#update(): void {
		const game = this.#game;
		if (!game || game.network.ended || this.isStopped()) return;
		if (game.hasResigned && this.#connection?.isSynced && !this.#features.includes('resign')) {
			const sentence = `${game.peerName} runs an older version, which is told only that you left.`;
			this.#disconnect({kind: 'left', sentence}, 'left');
			return;
		}
		this.#connection?.sendMoves(game);
		const {mine, theirs} = game.network.offers;
		if (mine && theirs) this.#startRematch(game);
		const isNewResignation = game.hasResigned && !this.state.game?.hasResigned;
		if (isNewResignation || this.#published !== this.#game?.network) this.report(this.#status);
	}

	/** Starts the rematch. It is saved before the old game ends, so a crash leaves one to resume. */
	#startRematch(old: RemoteGame, peerAlternates = true): RemoteGame {
		const game = this.begin(old.next(this.newSaver(), peerAlternates));
		this.#connection?.sendSync(game);
		old.end();
		return game;
	}

	/** Closes the link. If it is only `lost` the session waits for another, and otherwise the game ends. */
	#disconnect(status: Status, reason: ByeReason): void {
		if (status.kind === 'lost') void this.#closeConnection();
		else this.#end(reason);
		this.report(status);
	}

	/** Ends the game because the peer broke the rules. */
	#endForBreach(game: RemoteGame, reason: string): void {
		this.#disconnect(breachStatus(game, reason), 'breach');
	}

	/** Stops, with nothing left to resume. */
	#end(reason: ByeReason): void {
		this.#abort.abort();
		this.#game?.end();
		this.#stop(reason);
	}

	/** Stops looking for links, and closes the current one. */
	#stop(reason: ByeReason): void {
		this.#abort.abort();
		this.#closing ??= this.#closeConnection(reason);
	}

	/** Closes the current connection, if there is one. */
	async #closeConnection(reason?: ByeReason): Promise<void> {
		const connection = this.#connection;
		this.#connection = undefined;
		this.chat.setLink(undefined);
		await connection?.close(reason);
	}
}
