// Runs a command on the full screen. React and Ink are loaded only from here.
import type {Saves} from '../../storage/saves/saves.js';
import type {Screen} from '../../ui/shell/navigation.js';
import type {Services} from '../../ui/shell/services.js';
import type {Arguments} from './arguments.js';
import {exitStatus, Failure, type ExitStatus} from './failure.js';

/** Opens the app on a screen. A game that failed is reported again after the terminal is restored. */
export async function onScreens(
	args: Arguments,
	first: Screen | ((services: Services) => Screen),
	saves?: Saves,
): Promise<ExitStatus> {
	const overrides = {ascii: args.isAscii, labels: args.labels};
	const options = {overrides, seed: args.seed(), isSeeded: args.givenSeed !== undefined, saves};
	const {runScreens} = await import('../../ui/start.js');
	const failure = await runScreens(options, first);
	if (failure !== undefined) throw new Failure(failure, exitStatus.unfinished);
	return exitStatus.done;
}
