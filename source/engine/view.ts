// A view: all that one player, or a screen that both share, may know of a game.
import type {Square} from '../common/square.js';
import type {Board, Shot} from './board.js';
import type {Fleet} from './fleet.js';
import type {Pair, Player} from './player.js';
import type {Rules} from './rules.js';

/** The shots that a player fired together, with their answers. */
export type Volley = {readonly player: Player; readonly shots: readonly Shot[]};

export type View = {
	readonly rules: Rules;
	/** `answering` lasts from a shot to its answer, which only takes time over a network. */
	readonly phase: 'placing' | 'firing' | 'answering' | 'over';
	/** In a hunt only `first` fires, and only the other player has a fleet. */
	readonly isHunt: boolean;
	/** Who has no more to place. */
	readonly ready: Pair<boolean>;
	/** Who has the first shot. */
	readonly first: Player;
	/** Who fires next, or waits for an answer. In a game that is over, the winner. */
	readonly turn: Player;
	/** Starts at 1, and goes up whenever the turn comes back to `first`. */
	readonly round: number;
	/** How many squares the player on turn must choose. */
	readonly shotsDue: number;
	/** The squares that wait for an answer. */
	readonly pending: readonly Square[];
	readonly winner: Player | undefined;
	/** Why the loser forfeited, if that is how the game ended. A fleet may then be missing. */
	readonly forfeit: string | undefined;
	/** Whether the game ended because the loser resigned. */
	readonly isResigned: boolean;
	/** Each player's own board, as both know it. */
	readonly boards: Pair<Board>;
	/** The viewer's own fleet; once the game is over, every fleet that this machine knows. */
	readonly fleets: Pair<Fleet | undefined>;
	/** The last few volleys, oldest first. */
	readonly recent: readonly Volley[];
};
