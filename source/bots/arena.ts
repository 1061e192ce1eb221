// Plays a round robin: one match for every pair of players, several at once if asked.
import {setTimeout} from 'node:timers/promises';
import pMap from 'p-map';
import {unwrap} from '../common/result.js';
import {opponentOf, players, type Pair, type Player} from '../engine/player.js';
import type {Rules} from '../engine/rules.js';
import type {Contestant, Forfeit} from '../match/contestant.js';
import {Driver} from '../match/driver.js';
import {Match, newRecord, type MatchRecord} from '../match/match.js';
import type {Seat} from '../match/seat.js';
import {disqualificationAfter} from './bot.js';
import {entrantSeed, type Entrant} from './entrant.js';

/** A level or a bot in an arena. */
export type ArenaPlayer = {
	readonly seat: Seat;
	/** Its entrant for one match. It may be in several matches at once. */
	readonly enter: () => Entrant;
};

export type ArenaOptions = {
	readonly rules: Rules;
	readonly gamesPerPair: number;
	readonly seed: number;
	/** How many matches are played at once. */
	readonly jobs: number;
	/** Saves a game, and gives its path. */
	readonly save: ((number: number, record: MatchRecord) => string) | undefined;
};

/** How long a contestant took to choose its shots. */
type Clock = {moves: number; milliseconds: number};

/** Which game is meant. */
type Pairing = {
	/** Counted from 1 over all the pairs. */
	readonly number: number;
	/** The two players' indexes, in firing order. */
	readonly indexes: Pair<number>;
};

export type ArenaGame = Pairing & {
	readonly winner: Player;
	readonly hasPlaced: Pair<boolean>;
	readonly shots: Pair<number>;
	/** The loser's forfeit, if the game ended in one. */
	readonly forfeit: Forfeit | undefined;
	readonly clocks: Pair<Clock>;
	/** Where it is saved. */
	readonly file: string | undefined;
};

/** With this many results waiting for an earlier game, later matches pause. That bounds the memory. */
const mostWaiting = 20_000;
const pauseMilliseconds = 50;

const unusedClock: Readonly<Clock> = {moves: 0, milliseconds: 0};

/** Every pair of indexes below `count`, in order. */
function pairsOf(count: number): Pair<number>[] {
	const indexes = Array.from({length: count}, (_, index) => index);
	return indexes.flatMap(one => indexes.slice(one + 1).map(other => [one, other] as const));
}

/** The contestant, with the time of each turn that it plays added to its `clock`. */
function timed(contestant: Contestant): Contestant & {readonly clock: Clock} {
	const clock = {...unusedClock};
	return {
		...contestant,
		clock,
		async fire(side, signal) {
			const askedAt = performance.now();
			const reply = await contestant.fire(side, signal);
			if (!reply.ok) return reply;
			clock.moves++;
			clock.milliseconds += performance.now() - askedAt;
			return reply;
		},
	};
}

/**
 * One round robin. Games are reported in the order of their numbers, and forfeits in a row are counted
 * in that order too, so the results do not depend on the number of jobs. A game that was played ahead,
 * by a bot that then proves to be disqualified, is replaced by a forfeit.
 */
export class Arena {
	readonly #players: readonly ArenaPlayer[];
	readonly #options: ArenaOptions;
	readonly #forfeitsInARow: number[];
	/** Finished games that are not reported yet, by number. */
	readonly #waiting = new Map<number, ArenaGame>();
	#nextToReport = 1;
	#finished = 0;

	constructor(arenaPlayers: readonly ArenaPlayer[], options: ArenaOptions) {
		this.#players = arenaPlayers;
		this.#options = options;
		this.#forfeitsInARow = arenaPlayers.map(() => 0);
	}

	/** How many games are finished, reported or not. */
	get finished(): number {
		return this.#finished;
	}

	/** Plays every match. `report` gets each game in order, and `afterGame` is awaited as soon as any ends. */
	async play(
		report: (game: ArenaGame) => Promise<void>,
		afterGame: () => Promise<void>,
	): Promise<void> {
		await pMap(
			pairsOf(this.#players.length),
			async (pair, index) => {
				for await (const game of this.#playMatch(pair, index)) {
					this.#finished++;
					this.#waiting.set(game.number, game);
					// The number moves on only after the report, so two matches never report at once.
					for (let next; (next = this.#waiting.get(this.#nextToReport)); this.#nextToReport++) {
						await report(this.#take(next));
					}
					await afterGame();
				}
			},
			{concurrency: this.#options.jobs},
		);
	}

	/** For an interruption: the finished games that were still waiting for an earlier one, in order. */
	takeUnreported(): ArenaGame[] {
		const games = [...this.#waiting.values()].sort((one, other) => one.number - other.number);
		return games.map(game => this.#take(game));
	}

	/** Gives each game of a match as it ends. The first shot alternates, and nobody remembers another match. */
	async *#playMatch([one, other]: Pair<number>, matchIndex: number): AsyncGenerator<ArenaGame> {
		const {gamesPerPair} = this.#options;
		const entrants = [this.#players[one].enter(), this.#players[other].enter()] as const;
		const before = matchIndex * gamesPerPair;
		for (let round = 1; round <= gamesPerPair; round++) {
			while (this.#waiting.size >= mostWaiting && this.#nextToReport <= before) {
				await setTimeout(pauseMilliseconds);
			}
			const isSwapped = round % 2 === 0;
			const pairing: Pairing = {
				number: before + round,
				indexes: isSwapped ? [other, one] : [one, other],
			};
			yield (
				this.#forfeitedGame(pairing) ??
				(await this.#playGame(pairing, isSwapped ? [entrants[1], entrants[0]] : entrants, round))
			);
		}
		await Promise.all(entrants.map(async entrant => entrant.endSeries()));
	}

	/** Plays one game. `round` is its number within its match. */
	async #playGame(pairing: Pairing, entrants: Pair<Entrant>, round: number): Promise<ArenaGame> {
		const {seed} = this.#options;
		const [first, second] = pairing.indexes;
		const one = timed(
			entrants[0].join({number: round, seed: entrantSeed(seed, round, first, second)}),
		);
		const other = timed(
			entrants[1].join({number: round, seed: entrantSeed(seed, round, second, first)}),
		);
		const match = this.#newMatch(pairing);
		const forfeit = await new Driver(match, [one, other]).ended;
		return this.#resultOf(pairing, match, forfeit, [one.clock, other.clock]);
	}

	/** If one of its players is disqualified, the game that they lose before either is asked anything. */
	#forfeitedGame(pairing: Pairing): ArenaGame | undefined {
		for (const player of players) {
			const forfeit = disqualificationAfter(this.#forfeitsInARow[pairing.indexes[player]]);
			if (!forfeit) continue;
			const match = this.#newMatch(pairing);
			unwrap(match.apply({kind: 'forfeited', player, reason: forfeit.reason}));
			return this.#resultOf(pairing, match, forfeit, [unusedClock, unusedClock]);
		}
		return undefined;
	}

	/** The players' seats, in firing order. */
	#seatsOf({indexes: [first, second]}: Pairing): Pair<Seat> {
		return [this.#players[first].seat, this.#players[second].seat];
	}

	/** A match in which nothing has happened yet. */
	#newMatch(pairing: Pairing): Match {
		return new Match(newRecord(this.#options.rules, this.#seatsOf(pairing), this.#options.seed));
	}

	/** Saves a finished game, and keeps only its figures. */
	#resultOf(
		pairing: Pairing,
		match: Match,
		forfeit: Forfeit | undefined,
		clocks: Pair<Clock>,
	): ArenaGame {
		const {turn: winner, ready: hasPlaced, boards} = match.state.view;
		const {number, indexes} = pairing;
		const shots = [boards[1].shots.length, boards[0].shots.length] as const;
		// A bot that was slow to start may have given its name only during the game.
		const file = this.#options.save?.(number, {
			...match.finishedRecord(),
			seats: this.#seatsOf(pairing),
		});
		return {number, indexes, winner, hasPlaced, shots, forfeit, clocks, file};
	}

	/** Takes a waiting game as it finally counts, and updates its players' forfeits in a row. */
	#take(played: ArenaGame): ArenaGame {
		this.#waiting.delete(played.number);
		const game = this.#forfeitedGame(played) ?? played;
		for (const player of players) {
			const index = game.indexes[player];
			if (game.forfeit && player === opponentOf(game.winner)) this.#forfeitsInARow[index]++;
			else if (game.hasPlaced[player]) this.#forfeitsInARow[index] = 0;
		}
		return game;
	}
}
