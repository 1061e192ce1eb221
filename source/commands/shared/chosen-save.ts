// Which save `resume` and `replay` are to open.
import type {Newest} from '../../storage/saves/newest.js';
import type {Arguments} from './arguments.js';
import {exitStatus, Failure, warn} from './failure.js';

const openElsewhere =
	'Your unfinished game is open in another copy of battleship-tui. Play it there, or quit that copy first.';

/** The file that was named, or else the newest suitable one. Bad files that were passed over are reported. */
export function chosenSave(args: Arguments, whenNone: string, findNewest: () => Newest): string {
	const named = args.inputs.at(0);
	if (named !== undefined) return named;
	const {found, faults, isAnyBusy} = findNewest();
	// A save that cannot be read may be the wanted one, so `whenNone` might be untrue.
	const refusal = found || isAnyBusy ? undefined : faults.at(-1);
	for (const fault of faults) if (fault !== refusal) warn(fault);
	if (found) return found.path;
	throw new Failure(
		isAnyBusy ? openElsewhere : (refusal ?? whenNone),
		faults.length > 0 ? exitStatus.unusable : exitStatus.unfinished,
	);
}
