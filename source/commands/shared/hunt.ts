// What `daily` and `join` share when they play a hunt.
import type {Challenge} from '../../match/hunt/challenge.js';
import {Match} from '../../match/match.js';
import {playMatch} from '../../plain/play.js';
import {askName} from '../../plain/questions.js';
import {openHunt} from '../../storage/saves/hunt-save.js';
import {gameSaver} from '../../storage/saves/saved-game.js';
import {Saves} from '../../storage/saves/saves.js';
import type {Arguments} from './arguments.js';
import {orFail, type ExitStatus} from './failure.js';
import {inLineMode, warnOfSaves} from './line-mode.js';
import {onScreens} from './screens.js';

/** Asks the hunter's name and plays the hunt, on the screens or in line mode. Both save it. */
export async function playHunt(args: Arguments, challenge: Challenge): Promise<ExitStatus> {
	if (!args.isPlain) return onScreens(args, {name: 'names', plan: {challenge}});
	return inLineMode(async dialogue => {
		const saves = new Saves();
		warnOfSaves(saves, dialogue);
		const hunter = {
			name: await askName(dialogue, 0),
			seed: args.seed(),
			labels: 'letters',
		} as const;
		const {record, file} = orFail(openHunt(saves, challenge, hunter));
		await playMatch(dialogue, new Match(record, gameSaver(file)));
	});
}
