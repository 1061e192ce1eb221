// The `solve` command: decides every puzzle in its inputs, and explains them on request.
import process from 'node:process';
import {printable} from '../engine/text.js';
import {solve, type Verdict} from '../solitaire/solver/solve.js';
import {
	loadPipedPuzzles,
	loadPuzzles,
	type LoadedPuzzle,
	type LoadedPuzzles,
} from '../storage/puzzle-file.js';
import type {Call} from './call.js';
import {exitStatus, Failure, type ExitStatus} from './failure.js';
import {print, Progress} from './output.js';
import {drawVerdict, verdictSentence, verdictToJson} from './verdict-output.js';

/** One puzzle to solve, or the reason why it could not be read. */
type Job = {
	readonly file: string;
	/** Its number from 1, if the file holds several. */
	readonly place: number | undefined;
	readonly entry: LoadedPuzzles[number];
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
			jobs.push({file, place: entries.length > 1 ? index + 1 : undefined, entry});
		}
	}
	return jobs;
}

/** What the text output calls a puzzle. */
function nameOf({file, place}: Job, {id, title}: LoadedPuzzle): string {
	const source = file === '-' ? 'Standard input' : file;
	const label = title ?? (file.includes(id) ? undefined : id);
	const number = place === undefined ? '' : `, puzzle ${place}`;
	return printable(
		`${source}${number}${label === undefined || label === file ? '' : ` (${label})`}`,
	);
}

/** All that is printed for one puzzle. */
function present(job: Job, loaded: LoadedPuzzle, verdict: Verdict, call: Call): string {
	const {puzzle, id} = loaded;
	if (call.has('json'))
		return JSON.stringify({file: job.file, id, ...verdictToJson(verdict, puzzle)});
	return [
		`${nameOf(job, loaded)}: ${verdictSentence(verdict)}`,
		...drawVerdict(verdict, puzzle, call.isAscii),
	].join('\n');
}

/** Solves each puzzle in turn. An unusable file outranks a puzzle that has no answer. */
export async function run(call: Call): Promise<ExitStatus> {
	const jobs = await loadJobs(call.inputs);
	const progress = new Progress(jobs.length, 'puzzles');
	let status: ExitStatus = exitStatus.done;
	let gap = '';
	for (const [done, job] of jobs.entries()) {
		const {file, entry} = job;
		if (entry.ok) {
			progress.update(done);
			const verdict = solve(entry.value.puzzle);
			const output = present(job, entry.value, verdict, call);
			if (process.stdout.isTTY) progress.clear();
			await print(`${gap}${output}`);
			gap = call.has('json') ? '' : '\n';
			if (!('solution' in verdict) && status === exitStatus.done) status = exitStatus.unfinished;
		} else {
			progress.clear();
			process.stderr.write(`battleship-tui: ${entry.fault}\n`);
			if (call.has('json'))
				await print(JSON.stringify({file, status: 'error', error: entry.fault}));
			status = exitStatus.unusable;
		}
	}
	progress.clear();
	return status;
}
