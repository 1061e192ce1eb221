// The `check` command, on real processes.
import fs from 'node:fs';
import path from 'node:path';
import {expect, test} from 'vitest';
import {mistakes, programText} from '../check/students.js';
import {cli, run, scratchFolder} from '../program.js';

const command = ['check', '--run', 'node main.cjs'];

/** A folder with a subfolder for each program. */
function submissions(programs: Record<string, string>) {
	const parent = scratchFolder();
	for (const [name, text] of Object.entries(programs)) {
		fs.mkdirSync(path.join(parent, name));
		fs.writeFileSync(path.join(parent, name, 'main.cjs'), text);
	}
	return parent;
}

const folderOf = (text: string) => path.join(submissions({ada: text}), 'ada');

test("a student's report, and saved cases that line mode plays", () => {
	const cwd = folderOf(programText(mistakes.boards['a low vertical ship is not drawn']));
	const {stdout, status} = run([...command, '--rule', 'boards', '--save', 'failed'], {cwd});
	expect(stdout).toMatchSnapshot();
	expect(status).toBe(1);
	const saved = (ending: string) =>
		fs.readFileSync(path.join(cwd, 'failed', `boards-low-vertical-ship.${ending}`), 'utf8');
	expect(run(['--plain'], {input: saved('input')}).stdout).toBe(saved('output'));
});

test('a crash shows the end of its traceback, as text', () => {
	const cwd = folderOf('console.error("line 1\\nOops\\u0007"); process.exitCode = 1');
	const {stdout} = run([...command, '--ascii'], {cwd});
	expect(stdout).toContain('x game: It stopped with an error before its first prompt.');
	expect(stdout).toContain('standard error:\n      line 1\n      Oops?\n');
});

test('a right program gets a line of JSON for each case, and status 0', () => {
	const {stdout, status} = run(
		['check', '--run', `node "${cli}" --plain`, '--exact', '--rule', 'game', '--json'],
		{
			cwd: folderOf(''),
		},
	);
	const lines = stdout
		.trimEnd()
		.split('\n')
		.map(line => JSON.parse(line));
	expect(lines[0]).toEqual({
		program: 'ada',
		rule: 'game',
		case: 'first-player-wins',
		status: 'pass',
	});
	expect(lines.filter(line => line.status !== 'pass')).toEqual([]);
	expect(status).toBe(0);
});

test('a program that drops its unread input at each prompt, as a new Scanner does, passes', () => {
	const program = programText()
		.replace(
			/const answers = .*/,
			`const buffer = Buffer.alloc(1024);
		const answers = {shift: () => buffer.toString('utf8', 0, fs.readSync(0, buffer)).match(/.*\\n/)[0]};`,
		)
		.replace('process.stdout.write(text)', 'fs.writeSync(1, text)');
	expect(run([...command, '--rule', 'boards'], {cwd: folderOf(program)}).status).toBe(0);
});

test('each submission is marked alone, and its name is no formula', () => {
	const parent = submissions({
		'=1+1': 'throw new TypeError("Oops")',
		'group 10': 'setInterval(() => console.log("y".repeat(100000)), 1)',
		'group 9, Zoë': programText(),
		'.git': '',
	});
	const call = [...command, '--each', parent, '--rule', 'boards'];
	expect(run([...call, '--csv'])).toMatchObject({
		stdout: `program,boards\n'=1+1,skipped\n"group 9, Zoë",pass\ngroup 10,skipped\n`,
		status: 1,
	});
	expect(run(call).stdout).toMatchSnapshot();
});

test('a program that empties its config harms no other', () => {
	const parent = submissions({
		ada: programText(['readFile(path)', "(fs.openSync(path, 'w+'), process.exit())"]),
		grace: programText(),
	});
	const {stdout} = run([...command, '--each', parent, '--rule', 'game', '--jobs', '1', '--csv']);
	expect(stdout).toBe('program,game\nada,fail\ngrace,pass\n');
});

test.each([
	[['check'], '--run "python main.py"'],
	[[...command, '--rule', 'nonsense'], 'game, ship-order'],
	[[...command, '--each', 'no-such-folder'], 'no such folder'],
	[[...command, '--each', 'examples'], 'has no subfolders'],
	[[...command, '--json', '--csv'], 'not both'],
	[[...command, '--save', 'package.json'], 'cannot be saved there'],
])('%j is a wrong call', (args, cause) => {
	expect(run(args)).toMatchObject({status: 2, stdout: '', stderr: expect.stringContaining(cause)});
});
