// The one interface for whoever is asked for moves: a level, a bot, or a person in line mode.
import {ok, type Result} from '../common/result.js';
import type {Square} from '../common/square.js';
import type {Board} from '../engine/board.js';
import type {Fleet} from '../engine/fleet.js';
import type {Rules} from '../engine/rules.js';

/** A game as one player knows it. */
export type Side = {
	readonly rules: Rules;
	readonly ownBoard: Board;
	readonly enemyBoard: Board;
	/** Missing until it is placed. In a hunt, the hunter has none. */
	readonly ownFleet: Fleet | undefined;
	/** Missing until the game is over. */
	readonly enemyFleet: Fleet | undefined;
	readonly shotsDue: number;
};

/** Why a bot lost a game without playing it out. Both parts are safe to print. */
export type Forfeit = {
	/** One sentence, such as "It fired at 4 5 a second time." */
	readonly reason: string;
	/** Lines for the bot's author: the question, the answer, and the end of its standard error. */
	readonly details: readonly string[];
};

/** A legal move, or the forfeit of the game. */
export type Reply<Move> = Result<Move, Forfeit>;

/** Plays one seat of one game, which may be a resumed one. It replies at once or with a promise. */
export type Contestant = {
	/** Chooses a complete fleet. */
	readonly place: (side: Side) => Reply<Fleet> | Promise<Reply<Fleet>>;
	/** Chooses `shotsDue` open squares. The signal aborts if they are no longer wanted. */
	readonly fire: (side: Side, signal: AbortSignal) => Reply<Square[]> | Promise<Reply<Square[]>>;
	/** Chooses the same squares without a wait, if it can be hurried. */
	readonly fireNow?: (side: Side) => Reply<Square[]>;
	/** Hears that the game is over. */
	readonly finish?: (side: Side, hasWon: boolean) => void;
};

/** The side of a hunt that only hides this fleet. */
export function hiderOf(fleet: Fleet): Contestant {
	return {
		place: () => ok(fleet),
		fire() {
			throw new Error('A hider never fires');
		},
	};
}
