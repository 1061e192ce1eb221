// The screens of a two-player game, and the data that each is opened with.
import type {Bot} from '../../bots/bot.js';
import type {Result} from '../../common/result.js';
import type {Driver} from '../../match/driver.js';
import type {Match} from '../../match/match.js';
import type {Session} from '../../match/remote/session.js';

/** The saves that a game's screen has locked. */
export type GameFiles = {
	/** The file of the game in play. */
	readonly savePath: () => string;
	/** Stops the game, and unlocks the files. The screen calls it when it closes. */
	readonly release: () => void;
	/** Deletes them instead. */
	readonly discard: () => void;
};

export type GameScreen = GameFiles &
	(
		| {
				readonly name: 'local';
				readonly match: Match;
				readonly driver: Driver;
				readonly isResumed: boolean;
				/** Shown until the game moves on. */
				readonly notice?: string | undefined;
				/** At game over, any habit that the expert has noticed, or why it could not store the game. */
				readonly learned: () => Result<string | undefined, string> | undefined;
				/** The process that plays a bot's seat. */
				readonly bot?: Bot | undefined;
		  }
		| {readonly name: 'network'; readonly session: Session}
	);
