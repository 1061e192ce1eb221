// What the referee needs from a player, whether it is a bot or one of our levels.
import type {Result} from '../common/result.js';
import type {Square} from '../common/square.js';
import type {Board, Shot} from '../engine/board.js';
import type {Fleet} from '../engine/fleet.js';
import type {Rules} from '../engine/rules.js';

/** Why a bot lost a game without playing it out. Both parts are safe to print. */
export type Forfeit = {
	/** One sentence, such as "It fired at 4 5 a second time." */
	readonly reason: string;
	/** Lines for the bot's author: the question, the answer, and the end of its standard error. */
	readonly details: readonly string[];
};

/** A legal move, or the forfeit of the game. */
export type Reply<Value> = Promise<Result<Value, Forfeit>>;

export type GameStart = {
	readonly rules: Rules;
	/** Counted from 1. */
	readonly number: number;
	/** Below 2^31. */
	readonly seed: number;
};

export type Contestant = {
	readonly name: string;
	/** Set once it has forfeited so often that it is asked to play no more. */
	readonly disqualification?: Forfeit | undefined;
	/** Starts a game, and a match if none is running. A disqualified contestant forfeits at once. */
	begin(start: GameStart): Reply<undefined>;
	/** Asks for a complete fleet. */
	place(): Reply<Fleet>;
	/** Asks for `count` open squares of the enemy's board. */
	fire(board: Board, count: number): Reply<Square[]>;
	/** Reports the answers to its own shots. */
	noteResults(shots: readonly Shot[]): void;
	/** Reports the enemy's shots. */
	noteIncoming(squares: readonly Square[]): void;
	/** Ends the game. The enemy has no fleet in a one-sided game, or if it forfeited before placing. */
	finish(hasWon: boolean, enemyFleet: Fleet | undefined): void;
	/** Ends the match. The next game starts with nothing remembered. */
	endMatch(): Promise<void>;
};
