// A seeded key masher: random keys, clicks, pastes and resizes, sent to the built program in a pty.
import fs from 'node:fs';
import path from 'node:path';
import process from 'node:process';
import {Random} from '../../source/common/random.js';
import {cli, environment, scratchFolder} from '../program.js';
import {alt, ctrl, keys, pasted} from './keys.js';
import {Terminal} from './pty.js';

const {up, down, left, right, enter, escape, tab, backspace, home, end} = keys;

/** The first run's arguments. Seeds take them in turn. */
const starts = [
	[],
	['daily'],
	['challenge', 'game'],
	['quick', '--vs', 'easy'],
	['quick', '--vs', 'expert'],
	['quick', '--turns', 'salvo'],
	['game'],
	['game', '--vs', 'medium', '--announce', 'sunk'],
	['game', '--vs', 'hard', '--ascii'],
	['puzzle'],
	['puzzle', '--size', '6x6'],
	['puzzle', 'puzzles'],
];

/** The menu lines that the second run opens first, as random keys seldom find them. Seeds take them in turn. */
const menuPaths = [[], ['Solitaire', 'Design a puzzle'], ['Record'], [], []];

/** No slash or tilde is ever typed, so every path stays in the working folder. */
const characters = [...'abcdefghijklmnoprstuvwxyzABCJZ0123456789 ?*-+=.,#[]<>船é\u0301😀'];
const editingKeys = [...[...'aeukw'].map(ctrl), ...[...'bfdc', backspace].map(alt), keys.delete];
const otherKeys = [tab, backspace, home, end, ' ', '\u001B[5~', '\u001B[6~', '\u001B[Z'];
const oddKeys = ['\u001B[1;2C', '\u001B[1;2B', '\u001B[1;5D', '\u001BOM', '\u001B[[A', '\0'];
const puzzle = 'p166qdrpp91gj3d4x86';
const pastes = [
	'game',
	'puzzles',
	'meet at 3 4\nor 1 2\n',
	'3 1 2 0 1 3',
	'船長👩‍👩‍👧‍👦e\u0301\u202E\u001B[31m',
	'x'.repeat(5000),
	'',
	puzzle,
];

/** Esc by itself needs a pause after it. A sideways turn of the wheel, which does nothing, ends it too. */
const escapeKey = `${escape}\u001B[<66;1;1M`;

/** Every square of the board in `workingFolder`, twice over, which ends a game on it. */
const everySquare = Array.from({length: 20}, (_, index) =>
	`${index % 4} ${index >> 2}${enter}`.repeat(2),
).join('');

/** The single keys that the footer offers, so that the masher finds the commands of any screen. */
function offeredKeys(screen: string) {
	const footer = screen.split('\n').at(-1) ?? '';
	return [...footer.matchAll(/(?<=^| {2})([!-.0-[\]-pr-}]) /g)].map(([, key]) => key);
}

/** A press, a drag and a release. */
function drag(random: Random, {emulator: {cols, rows}}: Terminal) {
	const button = random.pick([0, 0, 0, 2]);
	const [x, y] = [1 + random.below(cols), 1 + random.below(rows)];
	const to = `${x + random.pick([0, 0, 5])};${y + random.pick([0, 0, 3])}`;
	return `\u001B[<${button};${x};${y}M\u001B[<${button + 32};${to}M\u001B[<${button};${to}m`;
}

/** One random thing to send. Enter and whole squares are common, so that games get to their end. */
function randomInput(random: Random, terminal: Terminal) {
	const square = () => `${random.below(8)} ${random.below(8)}${enter}`;
	const weighted: [number, () => string][] = [
		[14, () => enter],
		[16, () => random.pick([up, down, down, left, right]).repeat(1 + random.below(4))],
		[12, () => random.pick([...offeredKeys(terminal.screen), 'a'])],
		[2, () => random.pick([...offeredKeys(terminal.screen), 'h']).repeat(random.below(60))],
		[4, () => down.repeat(random.below(10)) + enter],
		[2, () => `a${enter}${enter}`.repeat(2) + everySquare],
		[10, () => random.pick(characters)],
		[3, () => Array.from({length: 1 + random.below(30)}, square).join('')],
		[8, () => random.pick(otherKeys)],
		[3, () => random.pick(editingKeys)],
		[2, () => random.pick(oddKeys)],
		[6, () => escapeKey],
		[8, () => drag(random, terminal)],
		[4, () => pasted(random.pick(pastes))],
	];
	return random.pick(weighted.flatMap(([weight, make]) => Array(weight).fill(make)))();
}

/** A working folder with a config and a file of puzzles. */
function workingFolder() {
	const folder = scratchFolder();
	fs.writeFileSync(path.join(folder, 'game'), '4\n5\n2\nA 2\n船 3\n');
	fs.writeFileSync(path.join(folder, 'puzzles'), `${puzzle}\n${puzzle}\n`);
	return folder;
}

/** Sends some input and Ctrl+L, and waits for the whole frame that it asks for, or for the program's end. */
async function send(terminal: Terminal, input: string) {
	terminal.output = '';
	terminal.type(input + ctrl('l'));
	const isRedrawn = () => terminal.output.includes('\u001B[1;1H\u001B[2K');
	await terminal.sees(() => isRedrawn() || terminal.hasExited);
}

/** Mashes one run of the program, and quits it. Returns the screens seen; throws on a crash, a hang or garbage. */
async function mashRun(terminal: Terminal, random: Random, steps: number, sent: string[]) {
	const screens = [await terminal.sees(/\S/)];
	while (screens.length < steps && !terminal.hasExited) {
		if (random.below(25) === 0) {
			const [columns, rows] = random.pick([
				[80, 24],
				[40, 16],
				[1 + random.below(200), 1 + random.below(60)],
				[40 + random.below(120), 16 + random.below(30)],
			]);
			sent.push(`resize to ${columns}x${rows}`);
			terminal.resize(columns, rows);
		}
		const input = Array.from({length: 1 + random.below(3)}, () => randomInput(random, terminal));
		sent.push(input.join('').slice(0, 200));
		await send(terminal, input.join(''));
		screens.push(terminal.screen);
		if (/undefined|NaN|Infinity|\[object |Internal error/.test(terminal.screen)) {
			throw new Error('The screen shows an error, or a value that is no text');
		}
	}
	if (!terminal.hasExited) terminal.type(keys.interrupt);
	const {exitCode} = await terminal.exited;
	const {buffer, modes} = terminal.emulator;
	if (![0, 130].includes(exitCode)) throw new Error(`The program ended with status ${exitCode}`);
	if (buffer.active.type !== 'normal' || modes.bracketedPasteMode) {
		throw new Error('The terminal was not restored');
	}
	return screens;
}

/** Mashes two runs that share their saves and settings. Returns the screens seen. */
export async function mash(seed: number, steps: number) {
	const random = new Random(seed);
	const options = {
		env: environment(),
		cwd: workingFolder(),
		command: [process.execPath, '--import', new URL('offline.js', import.meta.url).href, cli],
	};
	const screens = [];
	const runs = [
		{start: starts[seed % starts.length], labels: []},
		{start: [], labels: menuPaths[seed % menuPaths.length]},
	];
	for (const {start, labels} of runs) {
		const args = [...start, '--seed', String(seed)];
		const terminal = new Terminal(args, options);
		const sent: string[] = [];
		try {
			for (const label of labels) {
				await terminal.sees(`${label}  `);
				terminal.click(`${label}  `);
			}
			screens.push(...(await mashRun(terminal, random, steps / 2, sent)));
		} catch (error) {
			const last = JSON.stringify(sent.slice(-10));
			throw new Error(`${args.join(' ')}, after ${last}:\n${terminal.screen}`, {cause: error});
		} finally {
			await terminal.kill();
		}
	}
	return screens;
}
