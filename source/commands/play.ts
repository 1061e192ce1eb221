// The `play` command.
import {Failure, type ExitStatus} from './failure.js';

/** Not built yet. */
export function run(): Promise<ExitStatus> {
	throw new Failure('play is not built yet.');
}
