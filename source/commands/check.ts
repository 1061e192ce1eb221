// The `check` command: plays short games against students' programs, and says which rules they break.
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import process from 'node:process';
import {pMapIterable} from 'p-map';
import {cases, checkRules, type TestCase} from '../check/cases.js';
import {checkProgram, ruleStatuses, type ReadyCase, type Verdict} from '../check/check-program.js';
import {runProgram} from '../check/run-program.js';
import {inputLines, scriptOf, stepText} from '../check/script.js';
import {jsonText, printable} from '../common/text.js';
import {exitOnSignals} from '../signals.js';
import {describeFileError} from '../storage/user-files/text-file.js';
import {CheckReport, type ProgramResult} from './reports/check-report.js';
import {csvLine} from './reports/table.js';
import type {Arguments} from './shared/arguments.js';
import {exitStatus, Failure, type ExitStatus} from './shared/failure.js';
import {print, Progress} from './shared/output.js';
import {
	commandToRun,
	formatOf,
	jobsOf,
	submissionsIn,
	type Submission,
} from './shared/submissions.js';

/** Runs `write`, and turns an error into a `Failure` that names the folder. */
function writeIn<Value>(folder: string, write: () => Value): Value {
	try {
		fs.mkdirSync(folder, {recursive: true});
		return write();
	} catch (error) {
		throw new Failure(
			`${printable(folder)}: cases cannot be saved there: ${describeFileError(error)}.`,
		);
	}
}

/** Writes a case's config, and gives the case with its script. */
function prepare(each: TestCase, configPath: string): ReadyCase {
	const script = scriptOf(each.game, configPath);
	fs.writeFileSync(configPath, script.config);
	return {case: each, script};
}

/** Writes each failed case as a config, an input that names the config, and the expected output. */
function saveFailures(folder: string, verdicts: readonly Verdict[]): void {
	for (const {case: failed} of verdicts.filter(
		({status}) => status === 'fail' || status === 'advice',
	)) {
		const stem = path.resolve(folder, `${failed.rule}-${failed.name}`);
		writeIn(folder, () => {
			const {script} = prepare(failed, `${stem}.config`);
			fs.writeFileSync(`${stem}.input`, inputLines(script).join(''));
			fs.writeFileSync(`${stem}.output`, script.steps.map(stepText).join(''));
		});
	}
}

/** A folder that is removed at exit. Its path is short, for C programs' buffers. */
function temporaryFolder(): string {
	const folder = writeIn(os.tmpdir(), () => fs.mkdtempSync(path.join(os.tmpdir(), 'bs')));
	exitOnSignals();
	process.on('exit', () => {
		try {
			fs.rmSync(folder, {recursive: true});
		} catch {
			// Windows keeps a file that a program has open. A throw would skip the listener that ends that program.
		}
	});
	return folder;
}

/** Every case, with its config in the folder. Each program needs its own, since it may overwrite them. */
function prepareCases(folder: string): ReadyCase[] {
	return writeIn(folder, () =>
		cases.map((each, index) => prepare(each, path.join(folder, `${index}.txt`))),
	);
}

/** A line of JSON for each case. */
function jsonLines(program: string, verdicts: readonly Verdict[]): string[] {
	return verdicts.map(({case: {rule, name}, status, reason}) =>
		jsonText({program, rule, case: name, status, reason}),
	);
}

/** Checks one program or a folder of them. The status is 1 if any fails. */
export async function run(args: Arguments): Promise<ExitStatus> {
	const command = commandToRun(args, 'python main.py');
	const options = {rule: args.choice('rule', checkRules), isExact: args.has('exact')};
	const format = formatOf(args);
	const concurrency = jobsOf(args) ?? os.availableParallelism();
	const parent = args.text('each');
	const submissions: Submission[] =
		parent === undefined
			? [{name: path.basename(process.cwd()), folder: '.'}]
			: submissionsIn(parent);
	const saveFolder = args.text('save');
	if (saveFolder !== undefined)
		writeIn(saveFolder, () => fs.accessSync(saveFolder, fs.constants.W_OK));

	const configsFolder = temporaryFolder();
	const report = new CheckReport({command, saveFolder, isAscii: args.isAscii, ...options});
	const progress = new Progress(
		parent === undefined ? cases.length : submissions.length,
		parent === undefined ? 'cases' : 'programs',
	);
	const done = {cases: 0, programs: 0};

	/** Checks one submission. */
	async function check(
		{name, folder}: Submission,
		index: number,
	): Promise<{name: string; verdicts: Verdict[]}> {
		const verdicts = await checkProgram(
			prepareCases(path.join(configsFolder, `${index}`)),
			async input => {
				progress.update(parent === undefined ? done.cases++ : done.programs);
				return runProgram(command, folder, input);
			},
			options,
		);
		done.programs++;
		if (saveFolder !== undefined)
			saveFailures(path.join(saveFolder, parent === undefined ? '' : name), verdicts);
		return {name, verdicts};
	}

	const columns = options.rule ? [options.rule] : checkRules;
	const results: ProgramResult[] = [];
	if (format === 'csv') await print(csvLine(['program', ...columns]));
	// Results come in order, and a slow program holds up no other.
	for await (const {name, verdicts} of pMapIterable(submissions, check, {
		concurrency,
		backpressure: Infinity,
	})) {
		const statuses = ruleStatuses(verdicts);
		results.push({name, statuses});
		const lines = {
			json: () => jsonLines(name, verdicts),
			csv: () => [csvLine([name, ...columns.map(rule => statuses.get(rule) ?? 'skipped')])],
			text: () => (parent === undefined ? report.inFull(verdicts) : report.inBrief(name, verdicts)),
		}[format]();
		progress.clear();
		if (lines.length > 0) await print(lines.join('\n'));
	}
	progress.clear();
	if (format === 'text' && parent !== undefined)
		await print(report.table(results, columns).join('\n'));
	const hasFailure = results.some(({statuses}) => [...statuses.values()].includes('fail'));
	return hasFailure ? exitStatus.unfinished : exitStatus.done;
}
