// The `generate` command: makes new puzzles, and prints them as text or as JSON.
import process from 'node:process';
import {Random} from '../common/random.js';
import {puzzleId} from '../solitaire/formats/id.js';
import {writePuzzle} from '../solitaire/formats/own.js';
import {generate, type PuzzleOptions} from '../solitaire/generate.js';
import type {Puzzle} from '../solitaire/puzzle.js';
import type {Arguments} from './arguments.js';
import {exitStatus, Failure, type ExitStatus} from './failure.js';
import {print, Progress} from './output.js';
import {puzzleOptionsOf} from './puzzle-options.js';

const mostPuzzles = 100_000;

/** The puzzle as one line of JSON. */
function asJson(puzzle: Puzzle, grade: PuzzleOptions['grade']): string {
	return JSON.stringify({
		id: puzzleId(puzzle),
		grade,
		rows: puzzle.rowCounts,
		cols: puzzle.columnCounts,
		fleet: puzzle.fleet,
		hints: puzzle.givens.map(({square, kind}) => [square.row, square.column, kind]),
	});
}

/** The puzzle in our own format, under a title. */
function asText(puzzle: Puzzle, grade: PuzzleOptions['grade']): string {
	return writePuzzle(puzzle, `Battleship Solitaire, ${grade}, ID ${puzzleId(puzzle)}`);
}

/** Prints each puzzle as it is made. Each depends on the seed and its own number alone. */
export async function run(args: Arguments): Promise<ExitStatus> {
	const options = puzzleOptionsOf(args);
	const count = args.integer('count', 1, mostPuzzles) ?? 1;
	const seed = args.seed();
	const progress = new Progress(count, 'puzzles');
	for (let number = 0; number < count; number++) {
		progress.update(number);
		const made = generate(options, new Random(seed, number));
		if (!made.ok || process.stdout.isTTY) progress.clear();
		if (!made.ok) throw new Failure(made.fault, exitStatus.unfinished);
		const gap = number === 0 ? '' : '\n';
		await print(
			args.has('json')
				? asJson(made.value, options.grade)
				: gap + asText(made.value, options.grade),
		);
	}
	progress.clear();
	return exitStatus.done;
}
