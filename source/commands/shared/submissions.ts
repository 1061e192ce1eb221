// What `check` and `arena` share for a class: a folder of submissions, parallel jobs, and the format.
import fs from 'node:fs';
import path from 'node:path';
import {errorCode} from '../../common/result.js';
import {printable, quote} from '../../common/text.js';
import {statOf} from '../../storage/files.js';
import {describeFileError} from '../../storage/user-files/text-file.js';
import type {Arguments} from './arguments.js';
import {Failure} from './failure.js';

/** A student's folder, and its name. */
export type Submission = {readonly name: string; readonly folder: string};

const mostJobs = 64;

/** Hidden folders, and those that tools leave among the submissions. */
const notSubmitted = /^(\..*|__MACOSX|__pycache__|node_modules)$/;

/** The value of `--run`, which must be given. */
export function commandToRun(args: Arguments, example: string): string {
	const command = args.text('run')?.trim();
	if (command) return command;
	throw new Failure(`Give the command that starts the program, in quotes: --run "${example}"`);
}

/** The names in the folder that `--each` gives. */
function namesIn(folder: string): string[] {
	try {
		return fs.readdirSync(folder);
	} catch (error) {
		const causes: Partial<Record<string, string>> = {
			ENOENT: 'there is no such folder',
			ENOTDIR: 'it is a file, and --each needs a folder',
		};
		throw new Failure(
			`${printable(folder)}: ${causes[errorCode(error)] ?? describeFileError(error)}.`,
		);
	}
}

/** The subfolders of a folder, in an order that is the same on every machine. */
export function submissionsIn(parent: string): Submission[] {
	const submissions = namesIn(parent)
		.filter(name => !notSubmitted.test(name))
		.sort()
		.sort(new Intl.Collator('en', {numeric: true}).compare)
		.map(name => ({name, folder: path.join(parent, name)}))
		.filter(({folder}) => statOf(folder)?.isDirectory());
	if (submissions.length > 0) return submissions;
	throw new Failure(`${quote(parent)} has no subfolders. --each needs one for each program.`);
}

/** The value of `--jobs`. */
export function jobsOf(args: Arguments): number | undefined {
	return args.integer('jobs', 1, mostJobs);
}

/** The form in which results are asked for. */
export function formatOf(args: Arguments): 'text' | 'json' | 'csv' {
	if (args.has('json') && args.has('csv')) throw new Failure('Give --json or --csv, not both.');
	return args.has('json') ? 'json' : args.has('csv') ? 'csv' : 'text';
}
