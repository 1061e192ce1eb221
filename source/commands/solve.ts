// The `solve` command: decides every puzzle in its inputs, and explains them on request.
import process from 'node:process';
import {jsonText, printable} from '../common/text.js';
import {middleNote} from '../solitaire/formats/middle-note.js';
import type {Puzzle} from '../solitaire/puzzle.js';
import {solve} from '../solitaire/solver/solve.js';
import {
	loadPipedPuzzles,
	loadPuzzles,
	type LoadedPuzzle,
	type LoadedPuzzles,
} from '../storage/puzzle-file.js';
import type {Arguments} from './arguments.js';
import {exitStatus, Failure, type ExitStatus} from './failure.js';
import {print, Progress} from './output.js';
import {drawSolutions, resultSentence, resultToJson} from './solution-output.js';

/** One puzzle to solve, or the reason why it could not be read. */
type Job = {
	readonly file: string;
	/** Its number from 1, if the file holds several. */
	readonly number: number | undefined;
	readonly entry: LoadedPuzzles[number];
};

/** What `--explain` adds to the lines of text, and to the fields of JSON. */
type Explainer = {
	readonly text: (puzzle: Puzzle) => string[];
	readonly json: (puzzle: Puzzle) => object;
};

/** Every puzzle of every input, in order. */
async function loadJobs(given: readonly string[]): Promise<Job[]> {
	if (given.length === 0 && process.stdin.isTTY) {
		throw new Failure(
			'Give solve a puzzle file or an ID, or pipe a puzzle in: "battleship-tui generate | battleship-tui solve".',
		);
	}
	if (given.indexOf('-') !== given.lastIndexOf('-')) {
		throw new Failure('Standard input can be read only once, so give "-" once.');
	}
	const jobs: Job[] = [];
	for (const file of given.length === 0 ? ['-'] : given) {
		const entries = file === '-' ? await loadPipedPuzzles(process.stdin) : loadPuzzles(file);
		for (const [index, entry] of entries.entries()) {
			jobs.push({file, number: entries.length > 1 ? index + 1 : undefined, entry});
		}
	}
	return jobs;
}

/** What the text output calls a puzzle. */
function nameOf({file, number}: Job, {id, title}: LoadedPuzzle): string {
	const source = file === '-' ? 'Standard input' : /[\n\r]/.test(file) ? 'The argument' : file;
	const label = title ?? (file.includes(id) ? undefined : id);
	const place = number === undefined ? '' : `, puzzle ${number}`;
	return printable(
		`${source}${place}${label === undefined || label === file ? '' : ` (${label})`}`,
	);
}

/** The steps of a puzzle in both forms. The deductions are loaded only when they are asked for. */
async function loadExplainer(): Promise<Explainer> {
	const [{explain}, {explanationToJson, explanationToText}] = await Promise.all([
		import('../solitaire/explain.js'),
		import('../solitaire/explanation-output.js'),
	]);
	return {
		text: puzzle => ['', ...explanationToText(explain(puzzle))],
		json(puzzle) {
			const explanation = explain(puzzle);
			const {ending} = explanation;
			return {
				...(ending.kind === 'contradiction' && {conflict: ending.contradiction.text}),
				...explanationToJson(explanation),
			};
		},
	};
}

/** Solves each puzzle in turn. An unusable file outranks a puzzle that has no answer. */
export async function run(args: Arguments): Promise<ExitStatus> {
	const jobs = await loadJobs(args.inputs);
	const explainer = args.has('explain') ? await loadExplainer() : undefined;
	const progress = new Progress(jobs.length, 'puzzles');
	let status: ExitStatus = exitStatus.done;
	let gap = '';
	for (const [done, job] of jobs.entries()) {
		const {file, number, entry} = job;
		if (entry.ok) {
			progress.update(done);
			const {puzzle, id, title, isOwnGrid} = entry.value;
			const result = solve(puzzle);
			const note = isOwnGrid ? middleNote(puzzle, result) : undefined;
			const output = args.has('json')
				? jsonText({
						file,
						number,
						id,
						title,
						...resultToJson(result, puzzle),
						note,
						...explainer?.json(puzzle),
					})
				: [
						`${nameOf(job, entry.value)}: ${resultSentence(result)}`,
						...(note === undefined ? [] : [note]),
						...(explainer?.text(puzzle) ?? []),
						...drawSolutions(result, puzzle, args.isAscii),
					].join('\n');
			if (process.stdout.isTTY) progress.clear();
			await print(`${gap}${output}`);
			gap = args.has('json') ? '' : '\n';
			if (!('solution' in result) && status === exitStatus.done) status = exitStatus.unfinished;
		} else {
			progress.clear();
			process.stderr.write(`battleship-tui: ${entry.fault}\n`);
			const report = {file, number, status: 'error', error: entry.fault};
			if (args.has('json')) await print(jsonText(report));
			status = exitStatus.unusable;
		}
	}
	progress.clear();
	return status;
}
