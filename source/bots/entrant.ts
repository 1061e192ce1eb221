// A level or a bot that plays a series of games, as in an arena or a simulation.
import {createHash} from 'node:crypto';
import {Random} from '../common/random.js';
import {learn, noMemory, type FinishedGame} from '../computer/expert/memory.js';
import type {Level} from '../computer/level.js';
import {strategies} from '../computer/strategies.js';
import type {Contestant} from '../match/contestant.js';
import {levelPlayer, type LevelPlayer} from '../match/level-player.js';
import type {Seat} from '../match/seat.js';

/** `number` is counted from 1, and `seed` is below 2^31. */
export type GameStart = {readonly number: number; readonly seed: number};

export type Entrant = {
	readonly seat: Seat;
	/** Its contestant for the next game. */
	join(start: GameStart): Contestant;
	/** Ends the series. The next game starts with nothing remembered. */
	endSeries(): Promise<void>;
};

/** Placing and firing have separate random streams, so that either can be replaced without changing the other. */
export const streams = {placing: 0, firing: 1} as const;

/** The random source for one stream of a game. */
export type StreamFor = (start: GameStart, stream: number) => Random;

/**
 * A seed below 2^31 that depends on the run's seed and the `parts` alone. It is taken from SHA-256,
 * so that a bot cannot work back from it to its enemy's seed.
 */
export function entrantSeed(seed: number, ...parts: readonly number[]): number {
	const digest = createHash('sha256')
		.update([seed, ...parts].join(' '))
		.digest();
	return digest.readUInt32BE() >>> 1;
}

/** A level. One that learns remembers the games of one series. */
export class LevelEntrant implements Entrant {
	readonly seat: Extract<Seat, {kind: 'computer'}>;
	readonly #streamFor: StreamFor;
	#memory = noMemory;
	/** Games are learned when the next begins, so the last of a series costs nothing. */
	#unlearned: FinishedGame[] = [];

	constructor(level: Level, streamFor: StreamFor = ({seed}, stream) => new Random(seed, stream)) {
		this.seat = {kind: 'computer', name: level, level};
		this.#streamFor = streamFor;
	}

	/** The level, with random sources that last the whole game. */
	join(start: GameStart): LevelPlayer {
		this.#memory = this.#unlearned.splice(0).reduce(learn, this.#memory);
		const randoms: Partial<Record<keyof typeof streams, Random>> = {};
		return levelPlayer(
			this.seat.level,
			purpose => (randoms[purpose] ??= this.#streamFor(start, streams[purpose])),
			this.#memory,
			game => this.remember(game),
		);
	}

	/** Keeps a game to learn from, if the level learns. */
	remember(game: FinishedGame): void {
		if (strategies[this.seat.level].learns) this.#unlearned.push(game);
	}

	/** Forgets every game. */
	endSeries(): Promise<void> {
		this.#memory = noMemory;
		this.#unlearned = [];
		return Promise.resolve();
	}
}
