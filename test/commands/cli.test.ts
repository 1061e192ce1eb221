// The command line: help, wrong calls, and a closed pipe.
import {spawn} from 'node:child_process';
import {once} from 'node:events';
import process from 'node:process';
import {text} from 'node:stream/consumers';
import {expect, test} from 'vitest';
import manifest from '../../package.json' with {type: 'json'};
import {commands} from '../../source/commands/catalog.js';
import {helpFor} from '../../source/commands/help.js';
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
