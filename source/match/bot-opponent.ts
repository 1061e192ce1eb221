// Plays the bot's seat of a match against a person. One process serves a game and its rematches.
import {setTimeout} from 'node:timers/promises';
import type {BotPlayer} from '../bots/bot.js';
import type {Forfeit, Reply} from './contestant.js';
import {contestantSeed} from '../bots/seed.js';
import {ok, unwrap} from '../common/result.js';
import {indexOf, type Square} from '../common/square.js';
import type {Board} from '../engine/board.js';
import type {GameEvent} from '../engine/game.js';
import {opponentOf, players, type Player} from '../engine/player.js';
import type {Match} from './match.js';

/** How much of one match has been sent to the bot. */
type BotGame = {
	readonly match: Match;
	readonly player: Player;
	resultsSent: number;
	incomingSent: number;
	/** The squares, by index, that it fired at before the game was resumed and has not named since. */
	readonly earlierShots: Set<number>;
	/** A move that is chosen and not yet played. */
	move?: GameEvent | undefined;
	isFinished: boolean;
};

/** Drives a bot from the state of a match, which may be new or resumed. */
export class BotOpponent {
	readonly #bot: BotPlayer;
	#game: BotGame | undefined;
	#gamesBegun = 0;
	#lastForfeit: Forfeit | undefined;
	/** Calls run one after another, since a bot answers one question at a time. */
	#queue: Promise<void> = Promise.resolve();

	constructor(bot: BotPlayer) {
		this.#bot = bot;
	}

	/** The name that the bot gave. */
	get name(): string {
		return this.#bot.name;
	}

	/** The bot's forfeit of the latest game, if it forfeited. */
	get lastForfeit(): Forfeit | undefined {
		return this.#lastForfeit;
	}

	/** Does all that is due from the bot. Resolves when it is the person's move, or the game is over. */
	async play(match: Match): Promise<void> {
		return this.#enqueue(async () => this.#catchUp(match, 0));
	}

	/** Plays whenever a move is due, each turn taking at least `pause` ms, until the returned function is called. */
	follow(match: Match, pause: number): () => void {
		const stopper = new AbortController();
		const react = this.#react.bind(this, match, pause, stopper.signal);
		const unsubscribe = match.subscribe(react);
		react();
		return () => {
			unsubscribe();
			stopper.abort();
		};
	}

	/** Sends `quit`, and ends the process. */
	async close(): Promise<void> {
		return this.#enqueue(async () => this.#bot.endMatch());
	}

	/** Queues whatever a change of the match has made due. */
	#react(match: Match, pause: number, signal: AbortSignal): void {
		void this.#enqueue(async () => this.#catchUp(match, pause, signal));
	}

	/** Runs a task after those before it. */
	async #enqueue(task: () => Promise<void>): Promise<void> {
		this.#queue = this.#queue.then(task);
		return this.#queue;
	}

	/** Plays the bot's moves while any is due. A move that is chosen after a stop is kept for the next call. */
	async #catchUp(match: Match, pause: number, signal?: AbortSignal): Promise<void> {
		while (!signal?.aborted && isBotDue(match)) {
			const dueAt = performance.now() + (match.state.view.phase === 'firing' ? pause : 0);
			const game = this.#game?.match === match ? this.#game : await this.#begin(match);
			game.move ??= await this.#chooseShots(game);
			const wait = dueAt - performance.now();
			if (wait > 0) await setTimeout(wait, undefined, {signal}).catch(() => undefined);
			if (signal?.aborted) return;
			const {move} = game;
			game.move = undefined;
			unwrap(match.apply(move));
		}
		if (this.#game?.match === match) this.#finishIfOver(this.#game);
	}

	/** Starts a game for the bot. In a resumed game it is asked for a fleet as usual, but keeps the saved one. */
	async #begin(match: Match): Promise<BotGame> {
		if (this.#game) this.#finishIfOver(this.#game);
		const player = botPlayerOf(match);
		const {rules, ready, boards} = match.viewOf(player);
		const fired = boards[opponentOf(player)].shots.map(({square}) => indexOf(square, rules.config));
		const game: BotGame = {
			match,
			player,
			resultsSent: 0,
			incomingSent: 0,
			earlierShots: new Set(fired),
			isFinished: false,
		};
		this.#game = game;
		this.#lastForfeit = undefined;
		const seed = contestantSeed(match.seedFor(player, 'placing', 0));
		const begun = await this.#bot.begin({rules, number: ++this.#gamesBegun, seed});
		const fleet = begun.ok ? await this.#bot.place() : begun;
		if (!fleet.ok) game.move = this.#forfeit(game, fleet.fault);
		else if (!ready[player]) game.move = {kind: 'placed', player, fleet: fleet.value};
		return game;
	}

	/** The bot's next turn, or its forfeit. */
	async #chooseShots(game: BotGame): Promise<GameEvent> {
		const {match, player} = game;
		const {boards, shotsDue} = match.viewOf(player);
		this.#sendShots(game);
		const squares = await this.#askSquares(game, boards[opponentOf(player)], shotsDue);
		return squares.ok
			? {kind: 'fired', player, squares: squares.value}
			: this.#forfeit(game, squares.fault);
	}

	/**
	 * Asks until the bot has named `count` open squares. Many bots track their shots only by what they
	 * chose, so after a resume each earlier shot may be named once more, and gets its answer again.
	 */
	async #askSquares({earlierShots}: BotGame, board: Board, count: number): Reply<Square[]> {
		const chosen: Square[] = [];
		while (chosen.length < count) {
			const reply = await this.#bot.fire(board, count - chosen.length, {
				chosen,
				isExcused: square => {
					const shot = board.faultOf(square)?.kind === 'repeated' && board.shotAt(square);
					if (!shot || !earlierShots.delete(indexOf(square, board.rules.config))) return false;
					this.#bot.noteResults([shot]);
					return true;
				},
			});
			if (!reply.ok) return reply;
			chosen.push(...reply.value);
		}
		return ok(chosen);
	}

	/** Sends the results and the incoming shots that the bot has not been sent yet. */
	#sendShots(game: BotGame): void {
		const {boards} = game.match.viewOf(game.player);
		const own = boards[opponentOf(game.player)].shots;
		const incoming = boards[game.player].shots;
		this.#bot.noteResults(own.slice(game.resultsSent));
		this.#bot.noteIncoming(incoming.slice(game.incomingSent).map(shot => shot.square));
		game.resultsSent = own.length;
		game.incomingSent = incoming.length;
	}

	/** Sends the end of the game, once. */
	#finishIfOver(game: BotGame): void {
		const {winner, fleets} = game.match.viewOf(game.player);
		if (winner === undefined || game.isFinished) return;
		game.isFinished = true;
		this.#sendShots(game);
		this.#bot.finish(winner === game.player, fleets[opponentOf(game.player)]);
	}

	/** The event for a forfeit. */
	#forfeit({player}: BotGame, forfeit: Forfeit): GameEvent {
		this.#lastForfeit = forfeit;
		return {kind: 'forfeited', player, reason: forfeit.reason};
	}
}

/** The player whose seat is the bot's. */
function botPlayerOf({state}: Match): Player {
	const player = players.find(each => state.seats[each].kind === 'bot');
	if (player === undefined) throw new Error('The match has no bot');
	return player;
}

/** Whether the bot must place or fire. It places once the person has. */
function isBotDue(match: Match): boolean {
	const {view, placer} = match.state;
	if (view.phase === 'placing') return placer === undefined;
	return view.phase === 'firing' && view.turn === botPlayerOf(match);
}
