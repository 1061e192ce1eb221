// The command line: help, wrong calls, and a closed pipe.
import {spawn} from 'node:child_process';
import {once} from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import process from 'node:process';
import {text} from 'node:stream/consumers';
import {expect, test, vi} from 'vitest';
import manifest from '../../package.json' with {type: 'json'};
import {commands, reservedNames} from '../../source/commands/catalog.js';
import {helpFor} from '../../source/commands/help.js';
import {Arguments} from '../../source/commands/shared/arguments.js';
import {flags, valueOf} from '../../source/commands/shared/flags.js';
import {keysOf} from '../../source/common/records.js';
import {bundledPath} from '../../source/storage/user-files/config-file.js';
import {cli, environment, run, scratchFolder} from '../program.js';

test('--help names every command within 80 columns, and --version the version', () => {
	const {stdout, status} = run(['--help']);
	expect(status).toBe(0);
	for (const {name = 'CONFIG'} of commands) expect(stdout).toContain(name);
	expect(Math.max(...stdout.split('\n').map(line => line.length))).toBeLessThanOrEqual(80);
	expect(run(['solve', '-h']).stdout).toContain('--explain');
	expect(run(['--version']).stdout).toBe(`${manifest.version}\n`);
});

test.each([
	['--colour', 'Unknown flag "--colour". The flags here are --plain, --vs'],
	['classic --explain', 'Unknown flag "--explain"'],
	['classic --vs master', /--vs must be easy, medium.*, not "master"/],
	['classic --labels roman', '--labels must be letters or numbers'],
	['classic --touching', 'Unknown flag "--touching"'],
	['classic --no-such-thing', 'Unknown flag "--no-such-thing"'],
	['-x', 'Unknown flag "-x"'],
	['classic --turns', '--turns needs a value: single|salvo|streak'],
	['classic --turns --plain', '--turns needs a value'],
	['arena --player easy --player hard --player', '--player needs a value'],
	['classic --seed 1.5', '--seed must be a whole number'],
	['classic --seed -1', '--seed'],
	['classic quick', 'Unexpected argument "quick"'],
	['nowhere.txt', 'nowhere.txt: there is no such file'],
	['host --port 70000', '--port must be a whole number from 0 to 65535'],
])('%s is refused with status 2', (call, message) => {
	expect(run(call.split(' '))).toEqual({
		status: 2,
		stdout: '',
		stderr:
			message instanceof RegExp ? expect.stringMatching(message) : expect.stringContaining(message),
	});
});

test.each(keysOf(flags).filter(name => valueOf(name) === undefined))(
	'--%s obeys =true and =false, and the last one counts',
	name => {
		vi.stubGlobal('VERSION', manifest.version);
		const calls = [
			[''],
			['=true'],
			['=yes'],
			['=false', ''],
			[],
			['=false'],
			['=0'],
			['', '=false'],
		];
		const parsed = calls.map(
			ends =>
				new Arguments(
					ends.map(end => `--${name}${end}`),
					[],
				),
		);
		expect(parsed.map(args => args.has(name))).toEqual(calls.map((_, index) => index < 4));
		expect(parsed.flatMap(args => args.flagBesides([name]) ?? [])).toEqual([]);
	},
);

test('any other value leaves a switch off, as in the releases, with a warning', () => {
	const call = ['simulate', 'quick', '--games', '1', '--seed', '1'];
	expect(run([...call, '--no-touching=ture', '--json=banana'])).toEqual({
		status: 0,
		stdout: run(call).stdout,
		stderr: expect.stringMatching(
			/--no-touching is left off, since "ture" .*\n.*--json is left off/,
		),
	});
});

test('the other spellings that the releases took are still taken', () => {
	vi.stubGlobal('VERSION', manifest.version);
	const args = new Arguments(['--JSON', '--moveTime=5', '--touching', 'false', '--no-plain'], []);
	expect(args.flagBesides(['json', 'move-time', 'no-touching', 'plain'])).toBeUndefined();
	expect([args.has('json'), args.has('no-touching'), args.has('plain')]).toEqual([
		true,
		true,
		false,
	]);
	expect(args.text('move-time')).toBe('5');
});

test('a config that is named like a later command is a game, if the call suits one', () => {
	const cwd = scratchFolder();
	const later = commands
		.flatMap(({name}) => name ?? [])
		.filter(name => !reservedNames.includes(name));
	expect(later).toEqual(expect.arrayContaining(['arena', 'bot', 'print']));
	for (const name of [...later, 'solve'])
		fs.copyFileSync(bundledPath('quick'), path.join(cwd, name));
	for (const name of later) {
		const game = run([name, '--vs', 'easy'], {cwd, input: 'Ada\n'});
		expect(game.stdout).toContain('your F, which is 3 long');
	}
	const match = run(['arena', '--player', 'easy', '--player', 'medium', '--games', '1'], {cwd});
	expect(match.status).toBe(0);
	expect(run(['bot', 'easy'], {cwd})).toEqual({status: 0, stdout: '', stderr: ''});
	expect(run(['solve', '--vs', 'easy'], {cwd}).stderr).toContain('Unknown flag "--vs"');
	fs.writeFileSync(path.join(cwd, 'bot'), 'print("hello")');
	expect(run(['bot'], {cwd}).stderr).toContain('bot needs a level');
});

test('a bundled config is found from any folder', () => {
	expect(run(['quick'], {cwd: scratchFolder(), input: 'Ada\nGrace\n'}).stdout).toContain(
		'your F, which is 3 long',
	);
});

test('a closed pipe ends the program quietly', async () => {
	const args = [cli, 'simulate', '--json', '--games', '1000000'];
	const child = spawn(process.execPath, args, {env: environment()});
	const [errors, exit] = [text(child.stderr), once(child, 'exit')];
	expect(String(await once(child.stdout, 'data'))).toMatch(/^\{"fleet"/);
	child.stdout.destroy();
	expect([await errors, await exit]).toEqual(['', [0, null]]);
});

test.each(commands)('the help of $name lists its flags within 80 columns', command => {
	const lines = helpFor(command).split('\n');
	expect(lines.filter(line => line.length > 80)).toEqual([]);
	for (const flag of command.flags)
		expect(lines).toContainEqual(expect.stringMatching(`^  --${flag}\\b`));
});

test('--size is described as a board for a game, and as a grid for a puzzle', () => {
	expect(run(['host', '--help']).stdout).toContain('a board of your own');
	expect(run(['generate', '--help']).stdout).toContain('the size of the grid');
});
