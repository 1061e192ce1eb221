// A puzzle in line mode, as the built program.
import fs from 'node:fs';
import path from 'node:path';
import {expect, test} from 'vitest';
import {environment, isWindows, run, savesUnder, scratchFile, scratchFolder} from '../program.js';
import {savedBoard} from '../solitaire/formats/samples.js';
import {Terminal} from '../terminal/pty.js';
import {sample} from '../ui/puzzle/sample.js';

/** Plays these commands, which are separated by semicolons. */
function play(text: string, commands: string, home = scratchFolder()) {
	const args = ['puzzle', '--plain', scratchFile('puzzle.txt', text)];
	return run(args, {input: `${commands.replaceAll(';', '\n')}\n`, env: environment(home)});
}

test('a whole puzzle, with mistakes, a trial and hints', () => {
	const commands = [
		'help;show;fleet;column 5',
		'ship 1;sink 1 1;col 4;constructor;ship 6 1;row 0;ship column 1 row 2;show all;;water 3 5;undo;back;opposite;keep',
		'SHIP row 1, column 1;ship 2 2;check;back;redo;hint;hint;water 2 1 to 5;water 2 1',
		'try;water 1 2;reject;opposite;restart;undo;fill;fill',
		'ship 1 2-3;ship 4 5;clear 1 1;ship 1 1;ship 5 1',
	];
	const {stdout, stderr, status} = play(sample, commands.join(';'));
	expect({stderr, status}).toEqual({stderr: '', status: 0});
	expect(stdout.replace(/Solved in \d+ \w+/, 'Solved in TIME')).toMatchSnapshot();
});

test('hints alone solve a hard puzzle, and never name a key or a look', () => {
	const input = 'hint\n'.repeat(400);
	const {stdout, status} = run(['puzzle', '--plain', 'p1aa1jadchk0djrnr3e7gjgzp'], {input});
	expect(stdout).toMatch(/^Hint: [^]*obvious marks[^]*Suppose[^]*\nSolved in .*\n$/m);
	expect(stdout).not.toMatch(/Press|dimmed|\blit\b/);
	expect(status).toBe(0);
});

test('each hint that only rules out a place has its name, and says that it marks nothing', () => {
	const input = `${'hint\n'.repeat(15)}quit`;
	const {stdout} = run(['puzzle', '--plain', 'p1aa4sdk2g6j9bch2hw0gk8s'], {input});
	expect(stdout).toMatch(/That marks no square.*\nHint: Rule out a place\.\nLook at/);
});

test('every move is saved, and only a named save resumes', () => {
	const home = scratchFolder();
	const env = environment(home);
	const ended = play(sample, 'ship 1 1 to 3', home);
	const file = path.join(savesUnder(home), fs.readdirSync(savesUnder(home))[0]);
	expect(ended).toMatchObject({status: 1, stderr: expect.stringContaining('before the puzzle')});
	expect(ended.stdout).toContain(path.basename(file));
	expect(run(['resume', '--plain'], {env})).toMatchObject({
		status: 1,
		stdout: '',
		stderr: expect.stringMatching(/no unfinished game.*resume .*puzzle.* --plain/),
	});
	expect(play(sample, 'ship 4 5;quit', home)).toMatchObject({
		status: 0,
		stdout: expect.stringContaining('You have marked 3 squares.'),
	});
	expect(run(['resume', file, '--plain'], {env, input: 'ship 5 1\n'}).stdout).toMatch(/^Solved/m);
	expect(JSON.parse(fs.readFileSync(file, 'utf8')).finished).toBe(true);
});

test('a new puzzle is that of generate, and one that was only read leaves no save', () => {
	const home = scratchFolder();
	const flags = ['--size', '6x6', '--grade', 'easy', '--seed', '3'];
	const {id} = JSON.parse(run(['generate', '--json', ...flags]).stdout);
	const {stdout} = run(['puzzle', '--plain', ...flags], {
		input: 'show\nquit',
		env: environment(home),
	});
	expect(stdout).toContain(`battleship-tui puzzle ${id} --plain`);
	expect(fs.existsSync(savesUnder(home))).toBe(false);
});

test('with no terminal and no --plain, it refuses', () => {
	expect(run(['puzzle'])).toEqual({
		status: 2,
		stdout: '',
		stderr: expect.stringMatching(/needs a terminal.*--plain.*solve/),
	});
});

test('asks which puzzle of many, and prints its warnings', () => {
	const text = `Monday\n${sample.replace('^', 'x')}\n7 7 7\n\nTuesday\n${sample}`;
	const {stdout, stderr} = play(text, '0;3;1;2;row 3;quit');
	expect(stdout).toMatch(/Puzzle 2: Tuesday[^]*"x" is not a square[^]*column 5 given top end/);
	expect(stderr).toContain('looks like puzzle data');
});

test('names the suspects, and carries on without one', () => {
	const commands = 'hint;drop 2 2;drop 1 3;drop 1 1;ship 1 3;ship 3 1';
	const {stdout} = play('fleet 1 1\n~.~ 1\n... 0\n... 1\n1 0 1', commands);
	expect(stdout.replace(/Solved in \d+ \w+/, 'Solved in TIME')).toMatchSnapshot();
});

test("puzz.link's marks are the player's own, and other marks start another save", () => {
	const home = scratchFolder();
	expect(play(savedBoard, 'check;hint;quit', home).stdout).toContain(
		'Your mark at row 3, column 1 is wrong.',
	);
	expect(play(savedBoard, 'check;quit', home).stdout).toContain('No mistakes so far.');
	const later = savedBoard.replace('# . . . .', '. . # . .');
	expect(play(later, 'check;quit', home).stdout).toContain(
		'Your mark at row 3, column 3 is wrong.',
	);
});

// Windows has no signals.
test.skipIf(isWindows)('Ctrl+C says how to carry on', async () => {
	const terminal = new Terminal(['puzzle', '--plain', scratchFile('puzzle.txt', sample)]);
	await terminal.sees('Type show');
	terminal.type('ship 1 1\r');
	await terminal.sees('is now ship');
	terminal.type('\u0003');
	expect(await terminal.exited).toMatchObject({exitCode: 130});
	expect(terminal.output).toMatch(/The puzzle is saved.*--plain/);
});
