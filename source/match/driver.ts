// The one loop that takes turns: it asks each seat for its move, plays it, and ends the game.
import {unwrap} from '../common/result.js';
import type {Square} from '../common/square.js';
import {Fleet} from '../engine/fleet.js';
import {opponentOf, players, type Pair, type Player} from '../engine/player.js';
import type {View} from '../engine/view.js';
import type {Contestant, Forfeit, Reply, Side} from './contestant.js';
import type {Match, MatchState} from './match.js';

/** The player whose move the game waits for. People at this keyboard place first. */
function playerDue({view, placer}: MatchState): Player | undefined {
	if (view.phase === 'placing') return placer ?? players.find(player => !view.ready[player]);
	return view.phase === 'firing' ? view.turn : undefined;
}

/** A player's view, arranged as their own side and the enemy's. */
function sideOf({rules, boards, fleets, shotsDue}: View, player: Player): Side {
	const enemy = opponentOf(player);
	return {
		rules,
		ownBoard: boards[player],
		enemyBoard: boards[enemy],
		ownFleet: fleets[player],
		enemyFleet: fleets[enemy],
		shotsDue,
	};
}

/**
 * Plays a match from wherever it stands, starting at once. A seat with no contestant calls
 * `match.apply` itself, as a person at the screens and a remote player do. A reply that is no promise
 * is played without yielding, because the screens handle a burst of keys in one task.
 */
export class Driver {
	/** Resolves when the game is over, with the forfeit if there was one. Rejects if a reply does. */
	readonly ended: Promise<Forfeit | undefined>;
	readonly #match: Match;
	readonly #contestants: Pair<Contestant | undefined>;
	readonly #unsubscribe: () => void;
	#resolve!: (forfeit: Forfeit | undefined) => void;
	#reject!: (error: unknown) => void;
	#forfeit: Forfeit | undefined;
	/** The player whose promised reply is awaited, and the means to withdraw the question. */
	#awaited: Player | undefined;
	#question = new AbortController();
	#isAdvancing = false;

	constructor(match: Match, contestants: Pair<Contestant | undefined>) {
		this.#match = match;
		this.#contestants = contestants;
		this.ended = new Promise((resolve, reject) => {
			this.#resolve = resolve;
			this.#reject = reject;
		});
		match.onEnd(view => this.#finish(view));
		this.#unsubscribe = match.subscribe(() => this.#advance());
		this.#advance();
	}

	/** The forfeit that ended the game, if a contestant gave one. */
	get forfeit(): Forfeit | undefined {
		return this.#forfeit;
	}

	/** Stops waiting for a contestant that can fire at once, and plays its shots. */
	hurry(): void {
		while (this.#awaited !== undefined) {
			const player = this.#awaited;
			const reply = this.#contestants[player]?.fireNow?.(this.#sideOf(player));
			if (!reply) return;
			this.#withdraw();
			this.#play(player, reply);
		}
	}

	/** Leaves the game where it stands. A reply that comes later is dropped. */
	stop(): void {
		this.#unsubscribe();
		this.#withdraw();
	}

	/** Asks for each move that is due, until one must be waited for. It runs at every change. */
	#advance(): void {
		if (this.#isAdvancing) return;
		this.#isAdvancing = true;
		for (;;) {
			const {state} = this.#match;
			const player = playerDue(state);
			// A takeback can pass the turn while a reply is awaited.
			if (player !== this.#awaited) this.#withdraw();
			if (state.view.phase === 'over') this.#resolve(this.#forfeit);
			const contestant = player === undefined ? undefined : this.#contestants[player];
			if (player === undefined || player === this.#awaited || !contestant) break;

			const side = this.#sideOf(player);
			const reply =
				state.view.phase === 'placing'
					? contestant.place(side)
					: contestant.fire(side, this.#question.signal);
			if (reply instanceof Promise) this.#await(player, reply).catch(this.#reject);
			else this.#play(player, reply);
		}
		this.#isAdvancing = false;
	}

	/** Plays a promised reply when it comes, unless the question has been withdrawn. */
	async #await(player: Player, promised: Promise<Reply<Fleet | Square[]>>): Promise<void> {
		const {signal} = this.#question;
		this.#awaited = player;
		const reply = await promised;
		if (signal.aborted) return;
		this.#awaited = undefined;
		this.#play(player, reply);
	}

	/** Withdraws the open question, if there is one. */
	#withdraw(): void {
		if (this.#awaited === undefined) return;
		this.#awaited = undefined;
		this.#question.abort();
		this.#question = new AbortController();
	}

	/** Applies a reply to the match, which saves it. */
	#play(player: Player, reply: Reply<Fleet | Square[]>): void {
		if (!reply.ok) {
			this.#forfeit = reply.fault;
			unwrap(this.#match.apply({kind: 'forfeited', player, reason: reply.fault.reason}));
		} else if (reply.value instanceof Fleet) {
			unwrap(this.#match.apply({kind: 'placed', player, fleet: reply.value}));
		} else {
			unwrap(this.#match.apply({kind: 'fired', player, squares: reply.value}));
		}
	}

	/** Tells each contestant how the game ended. A level that learns does so here. */
	#finish(view: View): void {
		for (const player of players) {
			this.#contestants[player]?.finish?.(sideOf(view, player), player === view.winner);
		}
	}

	/** What a player knows now. */
	#sideOf(player: Player): Side {
		return sideOf(this.#match.viewOf(player), player);
	}
}
