// One of our levels as a contestant. It gets exactly the information that a bot does.
import {Random} from '../common/random.js';
import {ok} from '../common/result.js';
import type {Square} from '../common/square.js';
import {hideFleet} from '../computer/hide.js';
import type {Level} from '../computer/level.js';
import {learn, noMemory, type Memory} from '../computer/expert/memory.js';
import {chooseShots} from '../computer/shoot.js';
import {strategies} from '../computer/strategies.js';
import type {Board, Shot} from '../engine/board.js';
import type {Fleet} from '../engine/fleet.js';
import type {Rules} from '../engine/rules.js';
import type {Contestant, GameStart, Reply} from './contestant.js';

/** Hiding and shooting have separate random streams, so that either can be replaced without changing the other. */
export const streams = {hiding: 0, shooting: 1} as const;

/** The random source for one stream of a game. */
export type RandomFor = (start: GameStart, stream: number) => Random;

type CurrentGame = {
	readonly rules: Rules;
	readonly hiding: Random;
	readonly shooting: Random;
	readonly ownShots: Square[];
	readonly enemyShots: Square[];
	ownFleet?: Fleet;
};

/** Plays as one level. A level that learns remembers the games of one match. */
export class LevelPlayer implements Contestant {
	readonly #randomFor: RandomFor;
	#memory: Memory = noMemory;
	#current: CurrentGame | undefined;

	constructor(
		readonly name: Level,
		randomFor: RandomFor = ({seed}, stream) => new Random(seed, stream),
	) {
		this.#randomFor = randomFor;
	}

	/** The game in play. */
	get #game(): CurrentGame {
		if (!this.#current) throw new Error('No game has begun');
		return this.#current;
	}

	/** Seeds the game's random sources. */
	begin(start: GameStart): Reply<undefined> {
		this.#current = {
			rules: start.rules,
			hiding: this.#randomFor(start, streams.hiding),
			shooting: this.#randomFor(start, streams.shooting),
			ownShots: [],
			enemyShots: [],
		};
		return Promise.resolve(ok(undefined));
	}

	/** Hides the level's fleet. */
	place(): Reply<Fleet> {
		const game = this.#game;
		game.ownFleet = hideFleet(this.name, game.rules, game.hiding, this.#memory);
		return Promise.resolve(ok(game.ownFleet));
	}

	/** Chooses the level's shots. */
	fire(board: Board, count: number): Reply<Square[]> {
		const {shooting} = this.#game;
		return Promise.resolve(ok(chooseShots(this.name, board, count, shooting, this.#memory)));
	}

	/** Keeps its shots, to learn from. */
	noteResults(shots: readonly Shot[]): void {
		this.#game.ownShots.push(...shots.map(shot => shot.square));
	}

	/** Keeps the enemy's shots, to learn from. */
	noteIncoming(squares: readonly Square[]): void {
		this.#game.enemyShots.push(...squares);
	}

	/** Learns from the game, if the level does. */
	finish(_hasWon: boolean, enemyFleet: Fleet | undefined): void {
		if (strategies[this.name].learns)
			this.#memory = learn(this.#memory, {...this.#game, enemyFleet});
	}

	/** Forgets every game. */
	endMatch(): Promise<void> {
		this.#memory = noMemory;
		return Promise.resolve();
	}
}
