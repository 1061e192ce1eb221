// The screens of a two-player game, and the data that each is opened with.
import type {BotOpponent} from '../../match/bot-opponent.js';
import type {Match} from '../../match/match.js';
import type {Session} from '../../match/remote/session.js';

/** The saves that a game's screen has locked. */
export type GameFiles = {
	/** The file of the game in play. */
	readonly savePath: () => string;
	/** Unlocks the files. The screen calls it when it closes. */
	readonly release: () => void;
	/** Deletes them instead. */
	readonly discard: () => void;
};

export type GameScreen = GameFiles &
	(
		| {
				readonly name: 'local';
				readonly match: Match;
				readonly isResumed: boolean;
				/** The process that plays a bot's seat. */
				readonly bot?: BotOpponent | undefined;
		  }
		| {readonly name: 'network'; readonly session: Session}
	);
