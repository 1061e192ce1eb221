// The `print` command, as the built program.
import {spawnSync} from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import process from 'node:process';
import {expect, test} from 'vitest';
import {hasPoppler, pageTexts} from '../print/poppler.js';
import {cli, environment, isWindows, run, scratchFile, scratchFolder} from '../program.js';
import {hashAsMiddle, samples} from '../solitaire/formats/samples.js';

const unique = 'fleet 3 2 1\n<...  3\n....  0\n....  1\n....  2\n2 1 1 2\n';
const impossible = 'fleet 2\n... 2\n... 0\n1 0 1\n';

test.skipIf(!hasPoppler)('prints the puzzles that generate makes from the same seed', () => {
	const cwd = scratchFolder();
	const flags = ['--size', '6x6', '--count', '2', '--seed', '3', '--grade', 'easy'];
	expect(run(['print', ...flags, '--title', '2026', '--out', 'club.pdf'], {cwd})).toEqual({
		status: 0,
		stderr: '',
		stdout: 'Wrote club.pdf: 2 puzzles on 3 pages.\n',
	});
	const pages = pageTexts(fs.readFileSync(path.join(cwd, 'club.pdf')));
	expect(pages[0]).toContain('2026');
	expect(pages[1].match(/p1\w+/g)).toEqual(run(['generate', ...flags]).stdout.match(/p1\w+/g));
});

// Windows lets only administrators make a link.
test.skipIf(isWindows)(
	'takes files, addresses and standard input, and replaces a file through its link',
	() => {
		const old = scratchFile('old.pdf', 'old');
		const link = `${old}.link`;
		fs.symlinkSync(old, link);
		const args = [
			'print',
			scratchFile('a.txt', unique),
			samples.puzzLink,
			'-',
			'--no-answers',
			'--per-page',
			'1',
		];
		expect(run([...args, '--out', link], {input: unique}).stdout).toContain('3 puzzles on 4 pages');
		expect(fs.readFileSync(old, 'latin1')).toMatch(/^%PDF-[^]*%%EOF\n$/);
		expect(fs.readdirSync(path.dirname(old))).toEqual(['old.pdf', 'old.pdf.link']);
	},
);

test('warns of several solutions, with the note on reading # as a middle', () => {
	const {stderr, status} = run(['print', '-', '--out', 'a.pdf'], {
		input: hashAsMiddle,
		cwd: scratchFolder(),
	});
	expect(stderr).toMatch(/Puzzle 1 has several solutions[^]*Puzzle 1: Reading # as a middle/);
	expect(status).toBe(0);
});

test.each([
	[['-'], impossible, 1, 'Puzzle 1 has no solution.'],
	[
		['-'],
		`${unique}\n${unique.replace('<', 'x')}`,
		2,
		'standard input, line 9: "x" is not a square',
	],
	[['-'], unique.repeat(1001), 2, 'a booklet has at most 1000'],
	[['-', '--count', '2'], unique, 2, '--count is for new puzzles'],
	[['--grade', 'easy,tough'], '', 2, 'or several with commas between, not "tough"'],
	[['--grade', 'easy,hard', '--count', '1'], '', 2, '--count must be at least 2'],
	[['--grade', 'easy hard', '--count', '1'], '', 2, '--count must be at least 2'],
	[['--per-page', '3'], '', 2, '--per-page must be 1, 2, 4 or 6'],
	[['--no-answers', '--answers-only'], '', 2, 'nothing to print'],
	[['--paper', 'a5'], '', 2, '--paper must be a4 or letter'],
	[['--title', 'x'.repeat(201)], '', 2, 'the most is 200'],
	[['--size', '3x3', '--fleet', '4'], '', 1, 'does not fit'],
])('refusal %# leaves the old file as it was', (args, input, status, message) => {
	const file = scratchFile('club.pdf', 'old');
	expect(run(['print', ...args, '--out', file], {input})).toEqual({
		status,
		stdout: '',
		stderr: expect.stringContaining(message),
	});
	expect(fs.readFileSync(file, 'utf8')).toBe('old');
});

test('refuses a missing --out, a folder, a missing folder, and one of the inputs', () => {
	const file = scratchFile('a.txt', unique);
	const folder = path.dirname(file);
	const calls = [
		[],
		['--out', folder],
		['--out', path.join(folder, 'no', 'a.pdf')],
		[file, '--out', file],
	];
	expect(calls.map(args => run(['print', ...args]))).toMatchObject(
		['--out puzzles.pdf', 'it is a folder', 'no such folder', 'one of the inputs'].map(text => ({
			status: 2,
			stderr: expect.stringContaining(text),
		})),
	);
	const redirected = fs.openSync(file, 'r');
	const {stderr} = spawnSync(process.execPath, [cli, 'print', '-', '--out', file], {
		stdio: [redirected, 'pipe', 'pipe'],
		env: environment(),
	});
	fs.closeSync(redirected);
	expect(String(stderr)).toContain('one of the inputs');
	expect(fs.readFileSync(file, 'utf8')).toBe(unique);
});

test.each([
	['as it is', `Åsa\n${unique}`],
	['as PowerShell sends it', `\uFEFF??sa\n${unique}\n`.replaceAll('\n', '\r\n')],
])('refuses to replace the file whose text is piped in %s', (_, input) => {
	const file = scratchFile('a.txt', `Åsa\n${unique}`);
	expect(run(['print', '-', '--out', file], {input})).toMatchObject({
		status: 2,
		stderr: expect.stringContaining('one of the inputs'),
	});
	expect(fs.readFileSync(file, 'utf8')).toBe(`Åsa\n${unique}`);
});

test('replaces a mere copy of an input', () => {
	const [file, copy] = [scratchFile('a.txt', unique), scratchFile('a.txt', unique)];
	const redirected = fs.openSync(file, 'r');
	spawnSync(process.execPath, [cli, 'print', file, '-', '--out', copy], {
		stdio: [redirected, 'pipe', 'pipe'],
		env: environment(),
	});
	fs.closeSync(redirected);
	expect(fs.readFileSync(copy, 'latin1')).toMatch(/^%PDF-/);
});

test('the name chooses the format, and other kinds of picture are refused', () => {
	const cwd = scratchFolder();
	const calls = [
		['a.SVG', '--answers-only'],
		['a.out', '--no-cover'],
		['a.png'],
		['b.svg', samples.puzzLink],
	];
	expect(
		calls.map(args => run(['print', '-', '--out', ...args], {cwd, input: unique})),
	).toMatchObject([
		{stdout: 'Wrote a.SVG: a picture of the answer.\n'},
		{stdout: 'Wrote a.out: 1 puzzle on 2 pages.\n'},
		{status: 2, stderr: expect.stringContaining('Use .svg')},
		{status: 2, stderr: expect.stringContaining('has one puzzle, and there are 2')},
	]);
	const starts = fs
		.readdirSync(cwd)
		.map(name => fs.readFileSync(path.join(cwd, name), 'latin1').slice(0, 4));
	expect(starts.sort()).toEqual(['%PDF', '<svg']);
});
