// Line mode, through a pipe to the built program.
import fs from 'node:fs';
import path from 'node:path';
import {expect, test} from 'vitest';
import {environment, isWindows, root, run, scratchFile, scratchFolder} from '../program.js';
import {Terminal} from '../terminal/pty.js';

const fixtures = path.join(root, 'test', 'plain', 'fixtures');
const tiny = '3\n4\n2\nA 2\nX 1\n';
const placing = 'h\n0 0\nh\n2 3\n';

function play(flags: string[], input: string, config = tiny) {
	return run([scratchFile('tiny.txt', config), ...flags], {input});
}

function announcements(stdout: string) {
	return stdout.match(/\w+ (missed|hit|destroyed|won).*/g);
}

test.each(['small', 'wide', 'classic'])(
	'the %s game matches to the byte, and saves nothing',
	name => {
		const read = (extension: string) =>
			fs.readFileSync(path.join(fixtures, name + extension), 'utf8');
		const home = scratchFolder();
		const played = run(['--plain'], {input: read('.input'), cwd: fixtures, env: environment(home)});
		expect(played).toMatchObject({stdout: read('.output'), status: 0});
		expect(fs.readdirSync(home)).toEqual([]);
	},
);

test('a ship called X is judged rightly, and CRLF input is read', () => {
	const input = `Ada\nGrace\n${placing}${placing}0 0\n1 1\n0 1\n1 2\n2 3\n`;
	expect(announcements(play([], input.replaceAll('\n', '\r\n')).stdout)?.slice(-3)).toEqual([
		"Ada hit Grace's X!",
		"Ada destroyed Grace's X!",
		'Ada won!',
	]);
});

test('refusals go to standard error, and input that ends early exits with 1', () => {
	const {stderr, status} = play([], 'Ada\nGrace\nx\nh\n0 3\n');
	expect(stderr.trim().split('\n')).toEqual([
		'"x" is not an orientation. Type h or v.',
		'A would be off the board.',
		'battleship-tui: The input ended before the game did.',
	]);
	expect(status).toBe(1);
});

test('a line without end is refused', () => {
	expect(play([], 'a'.repeat(300_000))).toMatchObject({
		status: 1,
		stderr: expect.stringContaining('limit'),
	});
});

test('a name stays text', () => {
	expect(play([], 'A\u001B[2Jda\n\n').stdout).toContain("A?[2Jda's Placement Board");
});

test('a placement that leaves no room starts again', () => {
	const {stdout, stderr} = play([], 'Ada\nGrace\nh\n0 1\n', '1\n4\n2\nA 1\nB 3');
	expect(stderr).toContain('no room left for B');
	expect(stdout.match(/orientation of your A/g)).toHaveLength(2);
});

test('a salvo asks for every shot before it announces any', () => {
	const {stdout} = play(['--turns', 'salvo'], `Ada\nGrace\n${placing}${placing}2 3\n2 3\n1 1\n`);
	expect(stdout).toMatch(
		/(Ada, enter the location[^:]*: ){3}Ada hit Grace's X!\nAda destroyed Grace's X!\nAda missed.\nGrace's Firing/,
	);
});

test('a streak, unnamed hits and no touching together', () => {
	const flags = ['--turns', 'streak', '--announce', 'sunk', '--no-touching'];
	const {stdout, stderr} = play(flags, `Ada\nGrace\n${placing}${placing}0 0\n0 1\n1 1\n2 3\n`);
	const hit = "Ada hit one of Grace's ships!";
	expect(announcements(stdout)).toEqual([
		hit,
		hit,
		"Ada destroyed Grace's A!",
		hit,
		"Ada destroyed Grace's X!",
		'Ada won!',
	]);
	expect(stdout).toContain('0 X X O *\n1 O O O *');
	expect(stderr).toContain('1 1 is next to a sunk ship');
});

test.each(['easy', 'medium', 'hard'])(
	'the %s computer is asked nothing, shows no board, and replays from a seed',
	level => {
		const shots = Array.from({length: 12}, (_, index) => `${index >> 2} ${index % 4}\n`).join('');
		const [one, other] = [1, 2].map(() =>
			play(['--vs', level, '--seed', '5'], `Ada\n${placing}${shots}`),
		);
		expect(one).toEqual({...other, status: 0});
		expect(one.stdout).toMatch(/Computer (missed|hit)/);
		expect(one.stdout.split('\n').slice(0, -12).join('\n')).not.toMatch(
			/Player 2|Computer,|Computer's \w+ Board/,
		);
	},
);

// Windows' pty rewrites what a program prints.
test.skipIf(isWindows)(
	'on a terminal the columns line up, and a bad path is asked for again',
	async () => {
		const terminal = new Terminal([], {
			env: {...environment(), TERM: 'dumb'},
			cwd: fixtures,
			columns: 120,
		});
		await terminal.sees('path');
		terminal.type('nowhere\rwide.config\rAda\rGrace\r');
		expect(await terminal.sees('orientation')).toContain(
			'   0  1  2  3  4  5  6  7  8  9 10 11\n0  *  *',
		);
		expect(terminal.screen).toContain('nowhere: there is no such file');
		await terminal.kill();
	},
);
