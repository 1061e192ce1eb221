// The `solve` command.
import {Failure, type ExitStatus} from './failure.js';

/** Not built yet. */
export function run(): Promise<ExitStatus> {
	throw new Failure('solve is not built yet.');
}
