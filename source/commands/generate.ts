// The `generate` command: makes new puzzles, and prints them as text or as JSON.
import process from 'node:process';
import {Random} from '../common/random.js';
import {jsonText, plural} from '../common/text.js';
import {puzzleId} from '../solitaire/formats/id.js';
import {puzzleToJson} from '../solitaire/formats/json.js';
import {writePuzzle} from '../solitaire/formats/own.js';
import {generatePuzzle, type GeneratedPuzzle} from '../solitaire/generator/generate.js';
import type {Arguments} from './shared/arguments.js';
import {exitStatus, Failure, type ExitStatus} from './shared/failure.js';
import {print, Progress} from './shared/output.js';
import {puzzleOptionsOf} from './shared/puzzle-options.js';

const mostPuzzles = 100_000;

/** The puzzle as one line of JSON. */
function asJson({puzzle, grade, rating}: GeneratedPuzzle): string {
	return jsonText(puzzleToJson(puzzle, {grade, rating}));
}

/** The puzzle in our own format, under a title. */
function asText({puzzle, grade}: GeneratedPuzzle): string {
	return writePuzzle(puzzle, `Battleship Solitaire, ${grade}, ID ${puzzleId(puzzle)}`);
}

/** Prints each puzzle as it is made. Each depends on the seed and its own number alone. */
export async function run(args: Arguments): Promise<ExitStatus> {
	const options = puzzleOptionsOf(args);
	const count = args.integer('count', 1, mostPuzzles) ?? 1;
	const seed = args.seed();
	const progress = new Progress(count, 'puzzles');
	for (let number = 0; number < count; number++) {
		const made = generatePuzzle(options, new Random(seed, number), layouts =>
			progress.update(number, `${plural(layouts, 'layout')} tried`),
		);
		if (!made.ok || process.stdout.isTTY) progress.clear();
		if (!made.ok) throw new Failure(made.fault, exitStatus.unfinished);
		const gap = number === 0 ? '' : '\n';
		await print(args.has('json') ? asJson(made.value) : gap + asText(made.value));
	}
	progress.clear();
	return exitStatus.done;
}
