// The `resume` command: carries on with a saved game or puzzle.
import type {Bot} from '../bots/bot.js';
import {printable} from '../common/text.js';
import {resumeSession} from '../match/remote/resume.js';
import type {Dialogue} from '../plain/dialogue.js';
import {playMatch} from '../plain/play.js';
import {Memories} from '../storage/memories.js';
import {newestUnfinished} from '../storage/saves/newest.js';
import {resumeFileCommand} from '../storage/saves/resume-command.js';
import {gameSaver, isGameFinished} from '../storage/saves/saved-game.js';
import {resumeSave, savedMatch} from '../storage/saves/saved-match.js';
import {Saves} from '../storage/saves/saves.js';
import type {Arguments} from './shared/arguments.js';
import {chosenSave} from './shared/chosen-save.js';
import {Failure, orFail, type ExitStatus} from './shared/failure.js';
import {inLineMode} from './shared/line-mode.js';
import {playOverNetwork, savingIn} from './shared/network.js';
import {onScreens} from './shared/screens.js';

/** Plays the rest of a saved game or puzzle in line mode, and goes on saving it. */
async function resumeInLineMode(
	args: Arguments,
	dialogue: Dialogue,
	saves: Saves,
	path: string,
	bot: Bot | undefined,
): Promise<void> {
	const {save, file, notice} = orFail(resumeSave(saves, path, bot?.seat));
	if (save.kind === 'puzzle') {
		if (!args.has('plain')) {
			throw new Failure(
				`${printable(path)}: it is a saved puzzle. Resume it in a terminal, or add --plain for line mode.`,
			);
		}
		const {playPuzzle} = await import('../plain/puzzle/play.js');
		return playPuzzle(dialogue, saves, {save, file});
	}
	const {record, network} = save;
	if (!network && isGameFinished(save)) {
		throw new Failure(
			`${printable(path)}: that game is over. See it with "battleship-tui replay".`,
		);
	}
	const options = savingIn(saves, dialogue);
	if (network) {
		const stored = {record, network, save: gameSaver(file)};
		return playOverNetwork(dialogue, orFail(resumeSession(stored, options)));
	}
	if (notice !== undefined) dialogue.remark(notice);
	const {match, remember} = savedMatch(record, file, new Memories(false), memory => {
		if (!memory.ok) dialogue.remark(memory.fault);
	});
	return playMatch(dialogue, match, {bot, remember});
}

/** Starts the bot that `--vs` names, if it is given. */
async function botOf(args: Arguments): Promise<Bot | undefined> {
	const player = args.player('vs');
	if (player?.kind === 'level') {
		throw new Failure("With resume, --vs is only for a bot: a save has its computer's level.");
	}
	return player && (await import('./shared/start-bot.js')).startBot(args, player.command);
}

/** Resumes a save. In line mode a puzzle must be named, since scripts expect a game. */
export async function run(args: Arguments): Promise<ExitStatus> {
	const saves = new Saves();
	const isChoosing = args.isPlain && args.inputs.length === 0;
	const puzzle = isChoosing ? newestUnfinished(saves, ['puzzle']).found : undefined;
	const offer = puzzle ? ` For your newest puzzle: ${resumeFileCommand(puzzle.path)} --plain` : '';
	const whenNone = `There is no unfinished game to resume.${offer}`;
	const path = chosenSave(args, whenNone, () =>
		newestUnfinished(saves, args.isPlain ? ['game'] : ['game', 'puzzle']),
	);
	const bot = await botOf(args);
	try {
		if (args.isPlain) {
			return await inLineMode(async dialogue => resumeInLineMode(args, dialogue, saves, path, bot));
		}
		const {resumedGame} = await import('../ui/game/start-game.js');
		return await onScreens(args, services => orFail(resumedGame(services, path, bot)), saves);
	} finally {
		await bot?.endSeries();
	}
}
