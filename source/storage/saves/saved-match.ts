// Connects a game to its save and to the expert's memory. Both the screens and line mode play through this.
import {fail, ok, type Result} from '../../common/result.js';
import {printable, quote} from '../../common/text.js';
import type {Memory} from '../../computer/expert/memory.js';
import {strategies} from '../../computer/strategies.js';
import type {Remember} from '../../match/level-player.js';
import {Match, type MatchRecord} from '../../match/match.js';
import type {Seat} from '../../match/seat.js';
import type {Memories} from '../memories.js';
import {shellArgument} from '../user-files/shell-argument.js';
import type {SaveFile} from './save-file.js';
import type {OpenedSave} from './save.js';
import {gameId, gameSaver, isGameFinished} from './saved-game.js';
import type {Saves} from './saves.js';

/** A new game, in which a level that learns starts from what it remembers of player 1. */
export function withMemory(record: MatchRecord, memories: Memories): MatchRecord {
	const [{name}, seat] = record.seats;
	if (seat.kind !== 'computer' || !strategies[seat.level].learns) return record;
	return {...record, memory: memories.recall(name, record.game.rules.config)};
}

/** A match that saves every change, and the function that stores its end for the expert and then calls `onLearned`. */
export function savedMatch(
	record: MatchRecord,
	file: SaveFile,
	memories: Memories,
	onLearned: (memory: Result<Memory, string>) => void,
): {readonly match: Match; readonly remember: Remember} {
	const [{name}] = record.seats;
	return {
		match: new Match(record, gameSaver(file)),
		remember: game => onLearned(memories.remember(name, game, gameId(file, record))),
	};
}

/**
 * Locks a save to play on. It never holds a bot's command, so a game against a bot needs `bot`, and no
 * other save takes one. If that is another bot, its name is saved at once, and `notice` says so.
 */
export function resumeSave(
	saves: Saves,
	path: string,
	bot: Seat | undefined,
): Result<OpenedSave & {readonly notice?: string}, string> {
	const opened = saves.open(path);
	if (!opened.ok) return opened;
	const {save, file} = opened.value;
	if (save.kind !== 'game' || isGameFinished(save) || save.record.seats[1].kind !== 'bot') {
		if (!bot) return opened;
		file.close();
		return fail(`${printable(path)}: it is no unfinished game against a bot, so leave out --vs.`);
	}
	const [player, {name}] = save.record.seats;
	if (!bot) {
		file.close();
		return fail(
			`That game is against the bot ${quote(name)}, which only you can start: battleship-tui resume --vs "run:COMMAND" ${shellArgument(path)}`,
		);
	}
	if (bot.name === name) return opened;
	const record = {...save.record, seats: [player, bot]} as const;
	gameSaver(file)(record);
	const notice = `${quote(bot.name)} takes over this game from ${quote(name)}.`;
	return ok({save: {...save, record}, file, notice});
}
