// The `puzzle` command: plays a puzzle from a file or an ID, or a new one.
import {Random} from '../common/random.js';
import type {Dialogue} from '../plain/dialogue.js';
import type {GenerateOptions} from '../solitaire/generator/generate.js';
import {Attempt} from '../solitaire/play/attempt.js';
import {newPuzzleSave, saveForPuzzle, type PuzzleSave} from '../storage/saves/puzzle-saves.js';
import {Saves} from '../storage/saves/saves.js';
import {loadPuzzles} from '../storage/user-files/puzzle-file.js';
import {openedPuzzles} from '../ui/puzzle/open/start-puzzle.js';
import type {Arguments} from './shared/arguments.js';
import {exitStatus, Failure, orFail, warn, type ExitStatus} from './shared/failure.js';
import {inLineMode} from './shared/line-mode.js';
import {puzzleOptionsOf} from './shared/puzzle-options.js';
import {onScreens} from './shared/screens.js';

/** The save of a new puzzle, which is the first that `generate` gives for the seed. */
async function generated(
	saves: Saves,
	options: GenerateOptions,
	seed: number,
): Promise<PuzzleSave> {
	const {generatePuzzle} = await import('../solitaire/generator/generate.js');
	const made = generatePuzzle(options, new Random(seed, 0));
	if (!made.ok) throw new Failure(made.fault, exitStatus.unfinished);
	return newPuzzleSave(saves, Attempt.start(made.value.puzzle), {grade: options.grade});
}

/** The save of the puzzle that was named, or of the one that the player chooses among many. */
async function loaded(
	dialogue: Dialogue,
	saves: Saves,
	given: string,
): Promise<PuzzleSave | undefined> {
	const {askPuzzle} = await import('../plain/puzzle/play.js');
	const puzzles = loadPuzzles(given);
	const isChoice = puzzles.length > 1 && puzzles.some(entry => entry.ok);
	const chosen = isChoice ? await askPuzzle(dialogue, puzzles) : orFail(puzzles[0]);
	for (const warning of chosen?.warnings ?? []) warn(warning);
	return chosen && saveForPuzzle(saves, chosen.puzzle, chosen.marks);
}

/** Runs the command. Errors in the flags or the file are reported before the screen opens. */
export async function run(args: Arguments): Promise<ExitStatus> {
	const given = args.inputs.at(0);
	const needless = (['size', 'fleet', 'grade'] as const).find(flag => args.has(flag));
	if (given !== undefined && needless) {
		throw new Failure(`--${needless} is for a new puzzle, and does not go with a file or an ID.`);
	}
	const options = puzzleOptionsOf(args);
	const saves = new Saves();
	if (args.has('plain')) {
		const {playPuzzle} = await import('../plain/puzzle/play.js');
		return inLineMode(async dialogue => {
			const save = await (given === undefined
				? generated(saves, options, args.seed())
				: loaded(dialogue, saves, given));
			if (save) await playPuzzle(dialogue, saves, save);
		});
	}
	if (!args.hasTerminal) {
		throw new Failure(
			'Playing a puzzle needs a terminal, or --plain for line mode. "battleship-tui solve" solves puzzles and "battleship-tui generate" prints new ones.',
		);
	}
	if (given === undefined) return onScreens(args, {name: 'puzzle', at: 'generating', options});
	return onScreens(args, orFail(openedPuzzles(saves, loadPuzzles(given))), saves);
}
