// The `replay` command.
import {Failure, type ExitStatus} from './failure.js';

/** Not built yet. */
export function run(): Promise<ExitStatus> {
	throw new Failure('replay is not built yet.');
}
