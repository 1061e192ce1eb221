// Nothing is lost or overwritten: failed saves, shared folders, replaced files and old versions.
import {spawn} from 'node:child_process';
import {once} from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import process from 'node:process';
import {describe, expect, onTestFinished, test, vi} from 'vitest';
import {unwrap} from '../../source/common/result.js';
import {replaceFile} from '../../source/storage/replace-file.js';
import {ArenaFolder} from '../../source/storage/saves/arena-folder.js';
import {readSave} from '../../source/storage/saves/save.js';
import {gameSaver} from '../../source/storage/saves/saved-game.js';
import {puzzleText} from '../../source/storage/saves/saved-puzzle.js';
import {Saves} from '../../source/storage/saves/saves.js';
import {
	cli,
	environment,
	isWindows,
	run,
	savesUnder,
	scratchFile,
	scratchFolder,
} from '../program.js';
import {keys} from '../terminal/keys.js';
import {start} from '../terminal/start.js';
import {fixture} from './stock.js';

function copyOf(name: string) {
	return scratchFile('save.json', fs.readFileSync(fixture(name)));
}

function textIn(file: string) {
	return fs.readFileSync(file, 'utf8');
}

/** Makes every write of a save fail, even for root, until the returned function is called. */
function block(file: string) {
	fs.mkdirSync(`${file}.part`);
	return () => fs.rmdirSync(`${file}.part`);
}

describe('a save that failed', () => {
	test('is written when it is closed, and stays locked until it has been', () => {
		const [home, target] = [scratchFolder(), copyOf('computer')];
		const saves = new Saves(home);
		const {file} = unwrap(saves.open(target));
		const unblock = block(target);
		file.write(['newest']);
		file.close();
		expect(saves.state).toContain('Not saved');
		expect(fs.readdirSync(path.join(home, 'locks'))).toHaveLength(1);
		unblock();
		file.close();
		expect([saves.state, textIn(target)]).toEqual([undefined, 'newest']);
		expect(fs.readdirSync(path.join(home, 'locks'))).toEqual([]);
	});

	test('does not bring back a save that was deleted', () => {
		const [saves, target] = [new Saves(scratchFolder()), copyOf('computer')];
		const {file} = unwrap(saves.open(target));
		const unblock = block(target);
		file.write(['newest']);
		unblock();
		saves.remove(target);
		file.close();
		expect([saves.state, fs.existsSync(target)]).toEqual([undefined, false]);
	});

	test.for([
		['the end of input', true, 1],
		['the end of input', false, 1],
		['SIGINT', true, 130],
		['SIGHUP', false, 129],
	] as const)(
		'is tried again in line mode at %s (it can be written: %s)',
		async ([way, isMended, status], {skip}) => {
			skip(isWindows && way.startsWith('SIG'), 'Windows has no signals to send');
			const file = copyOf('computer');
			const unblock = block(file);
			const child = spawn(process.execPath, [cli, 'resume', file], {env: environment()});
			onTestFinished(() => void child.kill());
			let output = '';
			for (const stream of [child.stdout, child.stderr])
				stream.on('data', data => (output += data));
			child.stdin.write('9 9\n');
			await expect.poll(() => output).toMatch(/Computer (missed|hit)[^]*row col: /);
			if (isMended) unblock();
			if (way === 'the end of input') child.stdin.end();
			else child.kill(way);
			expect((await once(child, 'close'))[0]).toBe(status);
			expect(textIn(file).includes('["fired",0,[[9,9')).toBe(isMended);
			expect(output.includes('The last moves were not saved')).toBe(!isMended);
		},
	);

	// Windows' pty rewrites what a program prints.
	test.skipIf(isWindows).each([
		['two-players', 'q', true],
		['two-players', keys.interrupt, false],
		['puzzle', keys.interrupt, true],
		['puzzle', 'qy', false],
	])(
		'of %s is tried again on the screens at %j (it can be written: %s)',
		async (name, typed, isMended) => {
			const file = copyOf(name);
			const unblock = block(file);
			const terminal = start(['resume', file], {columns: 200});
			await terminal.sees(name === 'puzzle' ? 's ship' : 'aiming');
			terminal.type(name === 'puzzle' ? 'u' : '9 9\r');
			await terminal.sees('Not saved');
			if (isMended) unblock();
			terminal.type(typed);
			await terminal.exited;
			expect(textIn(file) !== textIn(fixture(name))).toBe(isMended);
			expect(terminal.screen.includes('is saved. To carry on')).toBe(isMended);
			expect(terminal.screen.includes('The last moves were not saved')).toBe(!isMended);
		},
	);
});

test.each(['placing', 'two-players', 'computer', 'network', 'finished', 'puzzle'])(
	'a version 1 save (%s) is rewritten only by a change',
	name => {
		const target = copyOf(name);
		const {save, file} = unwrap(new Saves(scratchFolder()).open(target));
		onTestFinished(file.close);
		if (save.kind === 'puzzle') file.write(puzzleText({...save, seconds: save.seconds + 60}));
		else gameSaver(file)(save.record, save.network);
		expect(textIn(target)).toBe(textIn(fixture(name)));
		if (save.kind === 'puzzle') file.write(puzzleText({...save, hints: save.hints + 1}));
		else gameSaver(file)({...save.record, takebacks: [1, 0]}, save.network);
		expect(JSON.parse(textIn(target)).version).toBe(3);
	},
);

test('two arenas that share a folder keep all their games', () => {
	const folder = scratchFolder();
	const {record} = unwrap(readSave(fixture('finished')));
	const runs = [1, 2].map(() => unwrap(ArenaFolder.open(folder, 2)));
	// Both list the folder before either has written to it.
	const listing = vi.spyOn(fs, 'readdirSync').mockReturnValue([]);
	for (const number of [1, 2]) for (const arena of runs) arena.save(number, record);
	listing.mockRestore();
	expect(fs.readdirSync(folder)).toEqual([
		'game-1.json',
		'game-2.json',
		'run2-game-1.json',
		'run2-game-2.json',
	]);
});

test('two arenas keep all their games when each finishes a different game first', () => {
	const folder = scratchFolder();
	const {record} = unwrap(readSave(fixture('finished')));
	const [one, other] = [1, 2].map(() => unwrap(ArenaFolder.open(folder, 2)));
	one.save(1, record);
	const listing = vi.spyOn(fs, 'readdirSync').mockReturnValueOnce([]);
	other.save(2, record);
	listing.mockRestore();
	one.save(2, record);
	other.save(1, record);
	expect(fs.readdirSync(folder)).toHaveLength(4);
});

// Windows has no such modes.
test.skipIf(isWindows).each([0o600, 0o640, 0o666])('a replaced file keeps its mode (%i)', mode => {
	const file = scratchFile('old', '');
	fs.chmodSync(file, mode);
	for (const isPrivate of [false, true]) {
		replaceFile(file, ['new'], {isPrivate});
		expect(fs.statSync(file).mode & 0o777).toBe(mode);
	}
});

test('a folder of saves that cannot be read is named, and not taken for an empty one', () => {
	const env = environment();
	const folder = savesUnder(env.HOME);
	fs.mkdirSync(path.dirname(folder), {recursive: true});
	fs.writeFileSync(folder, '');
	expect(run(['resume'], {env})).toEqual({
		status: 2,
		stdout: '',
		stderr: `battleship-tui: ${folder}: the folder of saves cannot be read: a part of the path is not a folder.\n`,
	});
});
