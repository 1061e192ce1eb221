// Opens the full-screen app on the real terminal, with the real services.
import process from 'node:process';
import {setFlagsFromString} from 'node:v8';
import {Random} from '../common/random.js';
import {Memories} from '../storage/memories.js';
import {Saves} from '../storage/saves/saves.js';
import {SettingsFile} from '../storage/settings/settings-file.js';
import {App} from './app.js';
import {JobRunner} from './jobs/job-runner.js';
import type {Screen} from './shell/navigation.js';
import type {Overrides, Services} from './shell/services.js';
import {detectPalette} from './terminal/colour-support.js';
import {FullScreen} from './terminal/full-screen.js';

type StartOptions = {
	readonly overrides: Overrides;
	readonly seed: number;
	/** Whether the seed was given. The expert then recalls no earlier games, so that the run is repeatable. */
	readonly isSeeded: boolean;
	readonly saves?: Saves | undefined;
};

/** Shows the screens, with `first` over the menu, until the player quits. Returns the message of a game that failed. */
export async function runScreens(
	{overrides, seed, isSeeded, saves = new Saves()}: StartOptions,
	first: Screen | ((services: Services) => Screen),
): Promise<string | undefined> {
	// The build puts the worker beside the program.
	const jobs = new JobRunner(new URL('worker.js', import.meta.url));
	const settingsFile = new SettingsFile();
	let seedsUsed = 0;
	const services: Services = {
		palette: detectPalette(process.env),
		settingsFile,
		overrides,
		saves,
		memories: new Memories(isSeeded),
		run: (name, input, listener) => jobs.run(name, input, listener),
		nextSeed: () => (seedsUsed++ === 0 ? seed : new Random(seed, seedsUsed).seed()),
		now: () => new Date(),
	};
	const screen = typeof first === 'function' ? first(services) : first;
	const running = new FullScreen(<App services={services} first={screen} />).run();
	// Frames make garbage, and V8 would let the heap grow to several times what is in use.
	// This comes after the first frame, since changing a flag voids Node's own cached bytecode.
	setFlagsFromString('--heap-growing-percent=30');
	void saves.record.fillInBackground();
	const failure = await running;
	// Some commands open a screen that has no place for this warning.
	if (settingsFile.warning !== undefined) process.stderr.write(`${settingsFile.warning}\n`);
	return typeof failure === 'string' ? failure : undefined;
}
