// The `replay` command: steps through a finished game, or prints it.
import {printable} from '../common/text.js';
import {replayLines} from '../plain/replay.js';
import {newestWon} from '../storage/newest.js';
import {readSave} from '../storage/save.js';
import {Saves} from '../storage/saves.js';
import type {Arguments} from './arguments.js';
import {chosenSave} from './chosen-save.js';
import {exitStatus, Failure, orFail, type ExitStatus} from './failure.js';
import {print, Progress} from './output.js';
import {onScreens} from './screens.js';

/** An unfinished game is refused, since its replay would show the fleets. */
export async function run(args: Arguments): Promise<ExitStatus> {
	const path = chosenSave(args, 'There is no finished game to replay.', () =>
		newestWon(new Saves()),
	);
	const save = orFail(readSave(path));
	if (save.kind === 'puzzle') {
		throw new Failure(
			`${printable(path)}: it is a saved puzzle, and only games have a replay. Open it with "battleship-tui resume FILE".`,
		);
	}
	const {record} = save;
	if (record.game.view().phase !== 'over') {
		throw new Failure(
			`${printable(path)}: that game is not finished, and a replay would show its fleets. Carry on with "battleship-tui resume".`,
		);
	}
	if (!args.isPlain) return onScreens(args, {name: 'replay', record});

	let progress: Progress | undefined;
	const lines = replayLines(record, (done, total) => {
		progress ??= new Progress(total, 'turns');
		progress.update(done);
	});
	progress?.clear();
	await print(lines.join('\n'));
	return exitStatus.done;
}
