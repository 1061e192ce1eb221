// The `puzzle` command: plays a puzzle from a file or an ID, or a new one.
import {loadPuzzles} from '../storage/user-files/puzzle-file.js';
import {Saves} from '../storage/saves/saves.js';
import {openedPuzzles} from '../ui/puzzle/open/start-puzzle.js';
import type {Arguments} from './shared/arguments.js';
import {Failure, orFail, type ExitStatus} from './shared/failure.js';
import {puzzleOptionsOf} from './shared/puzzle-options.js';
import {onScreens} from './shared/screens.js';

/** Runs the command. Errors in the flags or the file are reported before the screen opens. */
export async function run(args: Arguments): Promise<ExitStatus> {
	const given = args.inputs.at(0);
	const needless = (['size', 'fleet', 'grade'] as const).find(flag => args.has(flag));
	if (given !== undefined && needless) {
		throw new Failure(`--${needless} is for a new puzzle, and does not go with a file or an ID.`);
	}
	const options = puzzleOptionsOf(args);
	if (!args.hasTerminal) {
		throw new Failure(
			'Playing a puzzle needs a terminal. Without one, "battleship-tui solve" solves puzzles and "battleship-tui generate" prints new ones.',
		);
	}
	if (given === undefined) return onScreens(args, {name: 'puzzle', at: 'generating', options});
	const saves = new Saves();
	return onScreens(args, orFail(openedPuzzles(saves, loadPuzzles(given))), saves);
}
