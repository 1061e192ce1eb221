// The command line that resumes a save, and the bot that it may name.
import path from 'node:path';
import {printable, quote} from '../../common/text.js';
import {realPath} from '../files.js';
import type {MatchRecord} from '../../match/match.js';
import type {Seat} from '../../match/seat.js';
import type {Save} from './save.js';
import {isGameFinished} from './saved-game.js';
import type {Saves} from './saves.js';
import {shellArgument} from '../user-files/shell-argument.js';

/** The command that resumes this very save. */
export function resumeFileCommand(file: string): string {
	return `battleship-tui resume ${shellArgument(file)}`;
}

/** The bare command for a save in the usual folder, and otherwise the command with its path. */
export function resumeCommand(saves: Saves, file: string): string {
	const isInFolder = realPath(path.dirname(file)) === realPath(saves.folder);
	return isInFolder ? 'battleship-tui resume' : resumeFileCommand(file);
}

/** How to get back to an unfinished puzzle: by the command that resumes its save, or else by its ID. */
export function resumeMessage(id: string, command: string | undefined): string {
	return command === undefined
		? `To play this puzzle again: battleship-tui puzzle ${id}`
		: `The puzzle is saved. To carry on: ${command}`;
}

/** Why a save cannot be resumed with `--vs`, or without it. A save never holds a bot's command. */
export function botRefusal(save: Save, file: string, hasBot: boolean): string | undefined {
	const opponent = save.kind === 'game' && !isGameFinished(save) ? save.record.seats[1] : undefined;
	if (opponent?.kind !== 'bot') {
		return hasBot
			? `${printable(file)}: it is no unfinished game against a bot, so leave out --vs.`
			: undefined;
	}
	return hasBot
		? undefined
		: `That game is against the bot ${quote(opponent.name)}, which only you can start: battleship-tui resume --vs "run:COMMAND" ${shellArgument(file)}`;
}

/** A resumed game with this bot in its seat. If it is another bot, that is saved at once, and `notice` says so. */
export function withBot(
	saved: MatchRecord,
	bot: Seat | undefined,
	save: (record: MatchRecord) => void,
): {readonly record: MatchRecord; readonly notice?: string} {
	const [player, before] = saved.seats;
	if (!bot || bot.name === before.name) return {record: saved};
	const record = {...saved, seats: [player, bot]} as const;
	save(record);
	return {record, notice: `${quote(bot.name)} takes over this game from ${quote(before.name)}.`};
}
