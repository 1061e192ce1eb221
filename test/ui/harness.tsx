// The app under ink-testing-library, with a window, a mouse, saves and a clock of its own.
import {stripVTControlCharacters} from 'node:util';
import {render} from 'ink-testing-library';
import {act, type ReactNode} from 'react';
import {expect, onTestFinished} from 'vitest';
import {Saves} from '../../source/storage/saves/saves.js';
import {App} from '../../source/ui/app.js';
import {makeTheme} from '../../source/ui/components/theme.js';
import {ThemeContext} from '../../source/ui/components/use-theme.js';
import {doJob} from '../../source/ui/jobs/jobs.js';
import {NavigationContext, type Screen} from '../../source/ui/shell/navigation.js';
import {ServicesContext, type Services} from '../../source/ui/shell/services.js';
import {Canvases} from '../../source/ui/terminal/canvases.js';
import {TerminalContext, WindowContext} from '../../source/ui/terminal/contexts.js';
import type {ExitMessage} from '../../source/ui/terminal/display.js';
import {KeySplitter} from '../../source/ui/terminal/key-splitter.js';
import {Mouse} from '../../source/ui/terminal/mouse.js';
import {Pastes} from '../../source/ui/terminal/pastes.js';
import {scratchFolder} from '../program.js';
import {pasted} from '../terminal/keys.js';
import {settingsServices, type SettingsOptions} from './settings/services.js';

/** Runs a change in React's `act`. The flag is off in between, when timers and sockets cause updates. */
async function acting(change: () => unknown) {
	Object.assign(globalThis, {IS_REACT_ACT_ENVIRONMENT: true});
	await act(async () => void (await change()));
	Object.assign(globalThis, {IS_REACT_ACT_ENVIRONMENT: false});
}

type Options = SettingsOptions & {
	columns?: number;
	rows?: number;
	saves?: Saves;
	now?: () => Date;
};

/** Opens the app on a screen. Jobs run in this thread, and are done when a key's `type` returns. */
export async function open(first: Screen, options: Options = {}) {
	return mount(services => <App services={services} first={first} />, options);
}

/** Shows a component by itself, in the contexts that the app provides. */
export async function show(component: ReactNode, options: Options = {}) {
	const inContexts = (services: Services) => (
		<ServicesContext value={services}>
			<ThemeContext value={makeTheme('indexed', false)}>
				<NavigationContext value={() => {}}>{component}</NavigationContext>
			</ThemeContext>
		</ServicesContext>
	);
	return mount(inContexts, options);
}

/** Renders a tree, and returns the means to drive it and to read its screen. */
async function mount(root: (services: Services) => ReactNode, options: Options) {
	const {columns = 80, rows = 24} = options;
	const {now = () => new Date(2026, 0, 2, 12), saves = new Saves(scratchFolder(), now)} = options;
	const mouse = new Mouse();
	let bells = 0;
	let exitMessage: ExitMessage;
	const features = {
		canvases: new Canvases(),
		mouse,
		pastes: new Pastes(),
		ringBell: () => void bells++,
		setExitMessage: (message: ExitMessage) => void (exitMessage = message),
	};
	const jobs = new Set<() => void>();
	let seed = 0;
	const services: Services = {
		...settingsServices(options),
		saves,
		now,
		nextSeed: () => ++seed,
		run(name, input, listener) {
			const job = () =>
				listener.onResult(structuredClone(doJob(name, structuredClone(input), () => {})));
			jobs.add(job);
			return () => jobs.delete(job);
		},
	};
	const tree = (size: {columns: number; rows: number}) => (
		<WindowContext value={size}>
			<TerminalContext value={features}>{root(services)}</TerminalContext>
		</WindowContext>
	);

	/** Does something to the app, and then every job that follows from it. */
	async function settle(change: () => unknown = () => {}) {
		await acting(change);
		for (const job of jobs) {
			jobs.delete(job);
			await acting(job);
		}
	}

	let ink!: ReturnType<typeof render>;
	await settle(() => (ink = render(tree({columns, rows}))));
	onTestFinished(async () => settle(() => ink.unmount()));

	const app = {
		saves,
		mouse,
		settle,
		/** How many times the bell has rung. */
		get bells() {
			return bells;
		},
		/** What would be printed in the shell if the program ended now. */
		get exitMessage() {
			return typeof exitMessage === 'function' ? exitMessage() : exitMessage;
		},
		/** The screen with its style codes. */
		get styled() {
			return features.canvases.drawOver(ink.lastFrame() ?? '');
		},
		get screen() {
			return stripVTControlCharacters(app.styled).replace(/ +$/gm, '');
		},
		/** Sends each argument as a terminal would. */
		async type(...chunks: string[]) {
			const splitter = new KeySplitter();
			for (const input of chunks.flatMap(chunk => [...splitter.push(chunk), ...splitter.flush()])) {
				if (input.kind === 'key') await settle(() => ink.stdin.write(input.sequence));
				if (input.kind === 'mouse') await settle(() => mouse.emit(input.event));
				if (input.kind === 'paste') await settle(() => features.pastes.emit(input.text));
			}
		},
		async paste(text: string) {
			await app.type(pasted(text));
		},
		/** Clicks the first character of some text, moved by so many columns and rows. */
		async click(text: string, right = 0, down = 0, button: 'left' | 'right' = 'left') {
			const lines = app.screen.split('\n');
			const row = lines.findIndex(line => line.includes(text));
			const place = {button, x: lines[row].indexOf(text) + right, y: row + down};
			await settle(() => mouse.emit({...place, action: 'press'}));
			await settle(() => mouse.emit({...place, action: 'release'}));
		},
		async resize(size: {columns: number; rows: number}) {
			await settle(() => ink.rerender(tree(size)));
		},
		/** Waits for something that a timer or a socket brings. */
		async sees(text: string) {
			await expect.poll(() => app.screen).toContain(text);
			await settle();
		},
	};
	return app;
}
