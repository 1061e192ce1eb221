// The `print` command: writes a booklet of new or given puzzles as a PDF, or one as an SVG picture.
import fs from 'node:fs';
import process from 'node:process';
import {keysOf} from '../common/records.js';
import {listWords, printable, quote, splitLines} from '../common/text.js';
import {makeBooklet} from '../print/booklet.js';
import {givenPuzzles} from '../print/given-puzzles.js';
import {
	defaultTitle,
	formatOf,
	longestTitle,
	mostPrintedPuzzles,
	pageGrids,
	paperSizes,
	whyTooMany,
	type BookletOptions,
} from '../print/options.js';
import {countOf, type PuzzleSource} from '../print/puzzles.js';
import {grades, type Grade} from '../solitaire/step.js';
import {checkExportTarget, exportFile} from '../storage/user-files/export-file.js';
import {largestMegabytes} from '../storage/user-files/puzzle-file.js';
import {readTextFile} from '../storage/user-files/text-file.js';
import type {Arguments} from './shared/arguments.js';
import {exitStatus, Failure, orFail, warn, type ExitStatus} from './shared/failure.js';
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
function optionsOf(args: Arguments, file: string): BookletOptions {
	const title = args.text('title') ?? defaultTitle;
	if (title.length > longestTitle) {
		throw new Failure(`--title has ${title.length} characters, and the most is ${longestTitle}.`);
	}
	if (args.has('no-answers') && args.has('answers-only')) {
		throw new Failure('--no-answers and --answers-only would leave nothing to print. Give one.');
	}
	return {
		format: orFail(formatOf(file)),
		title,
		paper: args.choice('paper', keysOf(paperSizes)) ?? 'a4',
		perPage: args.choice('per-page', keysOf(pageGrids)),
		answers: args.has('answers-only') ? 'only' : args.has('no-answers') ? 'no' : 'yes',
		hasCover: !args.has('no-cover'),
	};
}

/** The puzzles that the arguments name, or else new ones as the flags ask. */
async function sourceOf(args: Arguments, file: string): Promise<PuzzleSource> {
	if (args.inputs.length > 0) {
		const needless = (['size', 'fleet', 'grade', 'count'] as const).find(flag => args.has(flag));
		if (needless)
			throw new Failure(`--${needless} is for new puzzles, and does not go with a file or an ID.`);
		const inputs = await loadPuzzleInputs(args.inputs);
		const piped = inputs.find(({pipedText}) => pipedText !== undefined)?.pipedText;
		if (piped !== undefined && isPipedFrom(file, piped)) throw replacesInput(file);
		return orFail(givenPuzzles(inputs.map(({entry}) => entry)));
	}
	const wanted = gradesOf(args);
	const count = args.integer('count', 1, mostPrintedPuzzles) ?? wanted.length;
	if (count < wanted.length) {
		throw new Failure(`--count must be at least ${wanted.length}, for one puzzle of each grade.`);
	}
	return {...sizeAndFleetOf(args), grades: wanted, count, seed: args.seed()};
}

/** Whether an input is the existing file, under any name. For `-`, whether standard input is redirected from it. */
function isSameFile(input: string, file: string): boolean {
	// Windows' file numbers are too large for a double.
	const exact = {bigint: true} as const;
	try {
		const source = input === '-' ? fs.fstatSync(0, exact) : fs.statSync(input, exact);
		const target = fs.statSync(file, exact);
		return source.isFile() && source.dev === target.dev && source.ino === target.ino;
	} catch {
		// The input is an ID or an address, or a stream that the system cannot describe.
		return false;
	}
}

/** A text as a pipe may leave it. PowerShell changes line ends, and Windows' own makes `?` of all but ASCII. */
function asPiped(text: string): string {
	return splitLines(text.trim())
		.join('\n')
		.replace(/(?:[^\n -~]|\?)+/g, '?');
}

/** Whether the file has the text that came through a pipe, as after `cat FILE |`. */
function isPipedFrom(file: string, piped: string): boolean {
	// Input that is redirected from a file is known by its file number, so a mere copy may be replaced.
	if (process.stdin instanceof fs.ReadStream) return false;
	const text = readTextFile(file, largestMegabytes);
	return text.ok && asPiped(text.value) === asPiped(piped);
}

/** The refusal to write over an input. */
function replacesInput(file: string): Failure {
	return new Failure(`--out would replace ${printable(file)}, which is one of the inputs.`);
}

/** The path in `--out`. It is checked before any work, and may not be one of the inputs. */
function targetOf(args: Arguments): string {
	const file = args.text('out');
	if (file === undefined) throw new Failure('Give print a file to write: "--out puzzles.pdf".');
	const exists = orFail(checkExportTarget(file)) === 'exists';
	if (exists && args.inputs.some(input => isSameFile(input, file))) throw replacesInput(file);
	return file;
}

/** Makes the booklet, writes it, and says what was written. */
export async function run(args: Arguments): Promise<ExitStatus> {
	const file = targetOf(args);
	const options = optionsOf(args, file);
	const source = await sourceOf(args, file);
	const tooMany = whyTooMany(countOf(source), options.format);
	if (tooMany !== undefined) throw new Failure(tooMany);
	const progress = new Progress(countOf(source), 'puzzles');
	const booklet = makeBooklet({source, options}, done => progress.update(done));
	progress.clear();
	if (!booklet.ok) throw new Failure(booklet.fault, exitStatus.unfinished);
	const {bytes, summary, warnings} = booklet.value;
	orFail(exportFile(file, bytes, true));
	for (const warning of warnings) warn(warning);
	await print(`Wrote ${printable(file)}: ${summary}.`);
	return exitStatus.done;
}
