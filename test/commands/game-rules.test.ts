// The game that a command line asks for.
import fs from 'node:fs';
import path from 'node:path';
import {expect, test} from 'vitest';
import {defaultLabels} from '../../source/commands/shared/game-rules.js';
import {environment, run, scratchFile, settingsUnder} from '../program.js';

/** The board and the first ship that line mode offers. */
function firstQuestion(args: string[]) {
	const {stdout} = run(args, {input: 'Ada\nGrace\n'});
	const rows = stdout.match(/^ *\d+( +\*)+ *$/gm) ?? [];
	const ship = /your (\S+), which is (\d+)/.exec(stdout)?.slice(1).join('');
	return `${rows.length}x${rows[0]?.match(/\*/g)?.length} ${ship}`;
}

test.each([
	['--size 8x7 --fleet 4,3,2', '8x7 A4'],
	['--size 8x7', '8x7 B4'],
	['--fleet 2,6', '10x10 A2'],
	['quick --size 5x9', '5x9 F3'],
	['quick --fleet 5', '6x6 A5'],
])('%s plays %s, and asks for no config', (line, expected) => {
	expect(firstQuestion(line.split(' '))).toBe(expected);
});

test('a config whose own fleet has no room can be given a larger board', () => {
	const tight = scratchFile('tight.txt', '2\n2\n3\nA 2\nB 2\nC 2\n');
	expect(firstQuestion([tight, '--size', '4x4'])).toBe('4x4 A2');
});

test.each(
	[
		['--size 8', '--size must be ROWSxCOLS, each from 1 to 100'],
		['--size 101x5', '--size must be ROWSxCOLS, each from 1 to 100'],
		['--fleet 3,0', '--fleet must be lengths from 1 to 100'],
		[`--fleet ${Array(201).fill(1)}`, 'the most is 200'],
		['--size 4x4', 'a ship of 5 is longer than the 4 x 4 board'],
		['--size 2x2 --fleet 2,2,1', 'the fleet covers 5 squares'],
		['host --bind 127.0.0.1 --size 2x2 --fleet 2,2 --no-touching', 'without ships touching'],
	].map(([line, message]) => [message, line]),
)('refused: %s', (message, line) => {
	expect(run(line.split(' '))).toMatchObject({
		status: 2,
		stdout: '',
		stderr: expect.stringContaining(message),
	});
});

test('only a config that is given as a path has numbers for labels', () => {
	const file = scratchFile('classic.txt', '5\n5\n1\nP 2');
	expect([undefined, 'classic', file].map(defaultLabels)).toEqual([
		'letters',
		'letters',
		'numbers',
	]);
});

test('line mode neither reads nor writes the settings', () => {
	const env = environment();
	const file = settingsUnder(env.HOME);
	const settings = fs.readFileSync(
		new URL('../storage/fixtures/settings-v1.json', import.meta.url),
	);
	fs.mkdirSync(path.dirname(file), {recursive: true});
	fs.writeFileSync(file, settings);
	expect(run(['classic'], {input: '\n\n', env})).toEqual(run(['classic'], {input: '\n\n'}));
	expect(fs.readFileSync(file)).toEqual(settings);
});
