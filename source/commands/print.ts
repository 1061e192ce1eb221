// The `print` command: writes a booklet of new or given puzzles as a PDF.
import fs from 'node:fs';
import process from 'node:process';
import {keysOf} from '../common/records.js';
import {listWords, printable, quote} from '../common/text.js';
import {makeBooklet} from '../print/booklet.js';
import {givenPuzzles} from '../print/given-puzzles.js';
import {
	defaultTitle,
	longestTitle,
	mostPrintedPuzzles,
	pageGrids,
	paperSizes,
	type BookletOptions,
} from '../print/options.js';
import type {PuzzleSource} from '../print/puzzles.js';
import {puzzleId} from '../solitaire/formats/id.js';
import {grades, type Grade} from '../solitaire/step.js';
import {checkExportTarget, exportFile} from '../storage/user-files/export-file.js';
import {loadPuzzles, type LoadedPuzzles} from '../storage/user-files/puzzle-file.js';
import type {Arguments} from './shared/arguments.js';
import {exitStatus, Failure, orFail, type ExitStatus} from './shared/failure.js';
import {print, Progress} from './shared/output.js';
import {loadPuzzleInputs} from './shared/puzzle-inputs.js';
import {sizeAndFleetOf} from './shared/puzzle-options.js';

/** The grades in `--grade`, which is a list here. PowerShell turns its commas into spaces. */
function gradesOf(args: Arguments): Grade[] {
	return (args.text('grade') ?? 'medium')
		.trim()
		.split(/\s*,\s*|\s+/)
		.map(word => {
			const grade = grades.find(each => each === word.toLowerCase());
			if (grade) return grade;
			throw new Failure(
				`--grade must be ${listWords(grades, 'or')}, or several with commas between, not ${quote(word)}.`,
			);
		});
}

/** The look of the booklet, from the flags. */
function optionsOf(args: Arguments): BookletOptions {
	const title = args.text('title') ?? defaultTitle;
	if (title.length > longestTitle) {
		throw new Failure(`--title has ${title.length} characters, and the most is ${longestTitle}.`);
	}
	return {
		title,
		paper: args.choice('paper', keysOf(paperSizes)) ?? 'a4',
		perPage: args.choice('per-page', keysOf(pageGrids)),
		hasAnswers: !args.has('no-answers'),
	};
}

/** Refuses to replace a file that holds one of the puzzles. Its name would not tell, if it was piped in. */
function protectInput(file: string, entries: LoadedPuzzles): void {
	if (!fs.existsSync(file)) return;
	const held = new Set(
		loadPuzzles(file).flatMap(entry => (entry.ok ? puzzleId(entry.value.puzzle) : [])),
	);
	if (entries.some(entry => entry.ok && held.has(puzzleId(entry.value.puzzle)))) {
		throw new Failure(`--out would replace ${printable(file)}, which holds one of the inputs.`);
	}
}

/** The puzzles that the arguments name, or else new ones as the flags ask. */
async function sourceOf(args: Arguments, target: string): Promise<PuzzleSource> {
	if (args.inputs.length > 0) {
		const needless = (['size', 'fleet', 'grade', 'count'] as const).find(flag => args.has(flag));
		if (needless)
			throw new Failure(`--${needless} is for new puzzles, and does not go with a file or an ID.`);
		const entries = (await loadPuzzleInputs(args.inputs)).map(({entry}) => entry);
		protectInput(target, entries);
		return orFail(givenPuzzles(entries));
	}
	const wanted = gradesOf(args);
	const count = args.integer('count', 1, mostPrintedPuzzles) ?? wanted.length;
	if (count < wanted.length) {
		throw new Failure(`--count must be at least ${wanted.length}, for one puzzle of each grade.`);
	}
	return {...sizeAndFleetOf(args), grades: wanted, count, seed: args.seed()};
}

/** The path in `--out`. It is checked before any work. */
function targetOf(args: Arguments): string {
	const file = args.text('out');
	if (file === undefined) throw new Failure('Give print a file to write: "--out puzzles.pdf".');
	orFail(checkExportTarget(file));
	return file;
}

/** Makes the booklet, writes it, and says what was written. */
export async function run(args: Arguments): Promise<ExitStatus> {
	const options = optionsOf(args);
	const file = targetOf(args);
	const source = await sourceOf(args, file);
	const progress = new Progress('given' in source ? source.given.length : source.count, 'puzzles');
	const booklet = makeBooklet({source, options}, done => progress.update(done));
	progress.clear();
	if (!booklet.ok) throw new Failure(booklet.fault, exitStatus.unfinished);
	const {bytes, summary, warnings} = booklet.value;
	orFail(exportFile(file, bytes, true));
	for (const warning of warnings) process.stderr.write(`battleship-tui: ${warning}\n`);
	await print(`Wrote ${printable(file)}: ${summary}.`);
	return exitStatus.done;
}
