// The `generate` command: makes new puzzles, and prints them as text or as JSON.
import process from 'node:process';
import {Random} from '../common/random.js';
import type {Result} from '../common/result.js';
import {jsonText, plural, printable} from '../common/text.js';
import {puzzleId} from '../solitaire/formats/id.js';
import {puzzleToJson} from '../solitaire/formats/json.js';
import {writePuzzle} from '../solitaire/formats/own/writer.js';
import {puzzleOfDrawing} from '../solitaire/generator/drawing.js';
import {generatePuzzle, type GeneratedPuzzle} from '../solitaire/generator/generate.js';
import {puzzleForLayout} from '../solitaire/generator/for-layout.js';
import {loadLayout} from '../storage/user-files/puzzle-file.js';
import type {Arguments} from './shared/arguments.js';
import {exitStatus, Failure, orFail, type ExitStatus} from './shared/failure.js';
import {print, Progress} from './shared/output.js';
import {puzzleOptionsOf} from './shared/puzzle-options.js';

/** Makes the puzzle with this number, from 0. `show` gets a few words on its progress. */
type Maker = (number: number, show: (detail: string) => void) => Result<GeneratedPuzzle, string>;

const mostPuzzles = 100_000;

/** The puzzle as one line of JSON. */
function asJson({puzzle, grade, rating}: GeneratedPuzzle): string {
	return jsonText(puzzleToJson(puzzle, {grade, rating}));
}

/** The puzzle in our own format, under a title. */
function asText({puzzle, grade}: GeneratedPuzzle): string {
	return writePuzzle(puzzle, `Battleship Solitaire, ${grade}, ID ${puzzleId(puzzle)}`);
}

/** The function that makes each puzzle: on a random layout, or on that of `--layout` with no repeats. */
function makerOf(args: Arguments, seed: number): Maker {
	const options = puzzleOptionsOf(args);
	const file = args.text('layout');
	if (file === undefined) {
		return (number, show) =>
			generatePuzzle(options, new Random(seed, number), layouts =>
				show(`${plural(layouts, 'layout')} tried`),
			);
	}
	const needless = (['size', 'fleet'] as const).find(flag => args.has(flag));
	if (needless)
		throw new Failure(`--${needless} does not go with --layout, whose drawing sets it.`);
	const drawing = orFail(loadLayout(file));
	const start = puzzleOfDrawing(drawing, drawing.pinned);
	if (!start.ok) throw new Failure(`${printable(file)}: ${start.fault}.`);
	const taken = new Set<string>();
	return (number, show) => {
		const request = {
			start: start.value,
			layout: drawing.layout,
			grade: options.grade,
			seed,
			number,
			taken,
		};
		const made = puzzleForLayout(request, () => show('choosing givens'));
		if (made.ok) taken.add(puzzleId(made.value.puzzle));
		return made;
	};
}

/** Prints each puzzle as it is made. None depends on how many follow it. */
export async function run(args: Arguments): Promise<ExitStatus> {
	const count = args.integer('count', 1, mostPuzzles) ?? 1;
	const make = makerOf(args, args.seed());
	const progress = new Progress(count, 'puzzles');
	for (let number = 0; number < count; number++) {
		const made = make(number, detail => progress.update(number, detail));
		if (!made.ok || process.stdout.isTTY) progress.clear();
		if (!made.ok) throw new Failure(made.fault, exitStatus.unfinished);
		const gap = number === 0 ? '' : '\n';
		await print(args.has('json') ? asJson(made.value) : gap + asText(made.value));
	}
	progress.clear();
	return exitStatus.done;
}
