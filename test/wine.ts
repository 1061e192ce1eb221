// Runs the built program with Windows' own Node under Wine: `npm run test:wine -- PATH/node.exe`.
import assert from 'node:assert/strict';
import {spawnSync} from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import process from 'node:process';
import {after, test} from 'node:test';
import {stripVTControlCharacters} from 'node:util';
import {unwrap} from '../source/common/result.js';
import {readSave} from '../source/storage/saves/save.js';
import {cli, root, run, scratchFile, scratchFolder} from './program.js';
import {noDht} from './scratch.js';
import {fixture} from './storage/stock.js';
import {keys, Terminal} from './terminal/pty.js';

if (!process.argv[2]) {
	process.stderr.write("Give the path of Windows' Node: npm run test:wine -- PATH/node.exe\n");
	process.exit(2);
}

const node = path.resolve(process.argv[2]);
const env = {
	...process.env,
	BATTLESHIP_TUI_BOOTSTRAP: noDht,
	LANG: 'C.UTF-8',
	TERM: 'xterm-256color',
	WINEPREFIX: scratchFolder(),
	WINEDEBUG: '-all',
};

const terminals: Terminal[] = [];

/** A path as Wine's programs see it. */
function onDrive(file: string) {
	return `Z:${file.replaceAll('/', '\\')}`;
}

/** Starts Windows' Node in a pty. */
function startNode(...args: string[]) {
	const terminal = new Terminal(args, {command: ['wine', node], env, columns: 200});
	terminals.push(terminal);
	return terminal;
}

/** Waits for some output. Wine garbles the screen, so this looks at all that was written. */
async function wrote(terminal: Terminal, wanted: RegExp) {
	await terminal.sees(() => wanted.test(stripVTControlCharacters(terminal.output)));
}

/** Runs the program to its end, between files, since Node under Wine cannot open a Unix pipe. */
function wine(args: string[], input = '') {
	const log = scratchFile('output', '');
	const stdio = [fs.openSync(scratchFile('input', input), 'r'), fs.openSync(log, 'a')];
	const {status} = spawnSync('wine', [node, onDrive(cli), ...args], {
		env,
		cwd: root,
		stdio: [...stdio, stdio[1]],
	});
	stdio.forEach(descriptor => fs.closeSync(descriptor));
	return {status, output: fs.readFileSync(log, 'utf8')};
}

function shotsIn(file: string) {
	const save = unwrap(readSave(file));
	assert.ok(save.kind === 'game');
	return save.record.game.view().boards.reduce((sum, {shots}) => sum + shots.length, 0);
}

/** Lines that make each of two players fire at these squares of a 100×100 board. */
function shots(from: number, count: number) {
	const squares = Array.from({length: count}, (_, index) => from + index);
	return squares.map(at => `${Math.floor(at / 100)} ${at % 100}\n`.repeat(2)).join('');
}

/** A two-player game on the largest board, in which each has fired at the first so many squares. */
function gameAfter(count: number, name = 'game.json') {
	const save = JSON.parse(fs.readFileSync(fixture('two-players'), 'utf8'));
	const config = {name: 'large', rows: 100, columns: 100, ships: [{mark: 'A', size: 1}]};
	const placed = [0, 1].map(player => ['placed', player, {A: [99, 99, 'h']}]);
	const fired = Array.from({length: 2 * count}, (_, turn) => [
		'fired',
		turn % 2,
		[[Math.floor(turn / 200), (turn >> 1) % 100, 'miss']],
	]);
	const rules = {turns: 'single', announce: 'hits', touching: true, config};
	return scratchFile(
		name,
		JSON.stringify({...save, rules, picks: [], round: count + 1, events: [...placed, ...fired]}),
	);
}

// A new prefix may claim to be Windows 7, which Node refuses.
const configured = spawnSync('wine', ['winecfg', '-v', 'win10'], {env, stdio: 'ignore'});
assert.equal(configured.status, 0, 'Wine must be installed');
after(async () => {
	for (const terminal of terminals) await terminal.kill();
	spawnSync('wineserver', ['--wait'], {env});
});

test('every move of a large game is saved', () => {
	const file = gameAfter(1500);
	assert.ok(fs.statSync(file).size > 64 * 1024);
	const {output} = wine(['resume', onDrive(file)], shots(1500, 5));
	assert.doesNotMatch(output, /not saved/i);
	assert.equal(shotsIn(file), 3010);
});

test('a save that another program has open is written once that lets go', async () => {
	const file = gameAfter(1);
	const hold = "fs.openSync(process.argv[1]); console.log('held'); process.stdin.resume()";
	const scanner = startNode('-e', hold, onDrive(file));
	await wrote(scanner, /held/);
	const game = startNode(onDrive(cli), 'resume', '--plain', onDrive(file));
	await wrote(game, /row\s*col/);
	game.type('5 5\r');
	await wrote(game, /Not\s*saved[^]*row\s*col/);
	await scanner.kill();
	game.type(keys.interrupt);
	await game.exited;
	assert.equal(shotsIn(file), 3);
});

test('an open game is locked, and resumes straight after a kill', async () => {
	const file = gameAfter(1);
	const game = startNode(onDrive(cli), 'resume', '--plain', onDrive(file));
	await wrote(game, /row\s*col/);
	game.type('5 5\r');
	await wrote(game, /missed/);
	assert.match(wine(['resume', onDrive(file)]).output, /open in another/);
	await game.kill();
	// Another process stands in for one that was given the killed one's ID, by putting its own in the lock.
	const takeId = `process.chdir(process.env.LOCALAPPDATA + '/battleship-tui/Data/locks');
		for (const name of fs.readdirSync('.')) fs.renameSync(name, name.replace(/[.][0-9]+/, '.' + process.pid));
		console.log('taken', fs.readdirSync('.').length); process.stdin.resume()`;
	const successor = startNode('-e', takeId);
	await wrote(successor, /taken\s*[1-9]/);
	wine(['resume', onDrive(file)], '6 6\n');
	await successor.kill();
	assert.equal(shotsIn(file), 4);
});

test('solve gives what it gives here', () => {
	const args = ['solve', 'p166qdrpp91gj3d4x86', '--explain'];
	assert.deepEqual(wine(args), {status: 0, output: run(args).stdout});
});

test('print takes standard input, and replaces an old file', () => {
	const file = scratchFile('old.pdf', 'old');
	const {output} = wine(['print', '-', '--out', onDrive(file)], 'p166qdrc35hjj0q5d');
	assert.match(output, /1 puzzle/);
});

test('print replaces a file with a PDF', () => {
	const file = scratchFile('club night.pdf', 'old');
	const {output} = wine([
		'print',
		'--size',
		'6x6',
		'--grade',
		'easy medium',
		'--out',
		onDrive(file),
	]);
	assert.match(output, /2 puzzles/);
	assert.match(fs.readFileSync(file, 'latin1'), /^%PDF-[^]*%%EOF\n$/);
});

test('a bot plays, and its games are saved', () => {
	const folder = scratchFolder();
	const bot = `run:"${onDrive(node)}" examples/bot.mjs`;
	const flags = ['--games', '4', '--move-time', '20000', '--save', onDrive(folder), '--json'];
	const {status, output} = wine(['arena', '--player', 'easy', '--player', bot, ...flags]);
	assert.equal(status, 0, output);
	assert.doesNotMatch(output, /forfeit/);
	assert.equal(fs.readdirSync(folder).length, 4);
});

test('on the screens a paste fires no shot, and the exit message keeps its accents', async () => {
	const file = gameAfter(1, 'Zoë.json');
	const terminal = startNode(onDrive(cli), 'resume', onDrive(file));
	await wrote(terminal, /aiming/);
	terminal.type('meet at 3 4\ror 1 2\rquickly');
	await wrote(terminal, /Paste\s*ignored/);
	terminal.type('5 5\r');
	await wrote(terminal, /5\s*5:\s*Ada\s*missed/);
	terminal.type(keys.interrupt);
	await wrote(terminal, /To\s*carry\s*on.*Zoë/);
	await terminal.exited;
	assert.equal(shotsIn(file), 3);
});
