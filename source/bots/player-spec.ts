// A player as a flag names it: a level, or `run:` and a bot's command line.
import {levels, type Level} from '../computer/level.js';

export type PlayerSpec =
	| {readonly kind: 'level'; readonly level: Level}
	| {readonly kind: 'bot'; readonly command: string};

const botPrefix = 'run:';

/** The forms that a player can take, for help and error messages. */
export const playerForms = [...levels, `${botPrefix}COMMAND`];

/** The player that the text names, if it names one. */
export function parsePlayer(text: string): PlayerSpec | undefined {
	if (text.startsWith(botPrefix)) {
		const command = text.slice(botPrefix.length);
		return command.trim() === '' ? undefined : {kind: 'bot', command};
	}
	const level = levels.find(name => name === text.toLowerCase());
	return level && {kind: 'level', level};
}

/** The text that `parsePlayer` reads as this player. */
export function playerText(player: PlayerSpec): string {
	return player.kind === 'level' ? player.level : botPrefix + player.command;
}
