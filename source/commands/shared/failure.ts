// Exit statuses, the error that ends a command with one, and warnings.
import process from 'node:process';
import type {Result} from '../../common/result.js';

/** `unfinished` is a job that could not be done; `unusable` is a wrong call or a bad file. */
export const exitStatus = {done: 0, unfinished: 1, unusable: 2} as const;
export type ExitStatus = (typeof exitStatus)[keyof typeof exitStatus];

/** Ends the program with a message on standard error, and no stack trace. */
export class Failure extends Error {
	constructor(
		message: string,
		readonly status: ExitStatus = exitStatus.unusable,
		/** Further lines, printed under the message. */
		readonly details: readonly string[] = [],
	) {
		super(message);
	}
}

/** Prints a sentence on standard error, under the program's name. */
export function warn(sentence: string): void {
	process.stderr.write(`battleship-tui: ${sentence}\n`);
}

/** The value, or a failure with the result's message. */
export function orFail<Value>(result: Result<Value, string>): Value {
	if (!result.ok) throw new Failure(result.fault);
	return result.value;
}
