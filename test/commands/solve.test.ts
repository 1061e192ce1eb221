// The `solve` command, as the built program.
import {expect, test} from 'vitest';
import {isWindows, run, scratchFile, scratchFolder} from '../program.js';
import {hashAsMiddle, samples} from '../solitaire/formats/samples.js';
import {Terminal} from '../terminal/pty.js';

const unique = 'fleet 3 2 1\n<...  3\n....  0\n....  1\n....  2\n2 1 1 2\n';
const several = 'fleet 1 1\n... 1\n... 0\n... 1\n1 0 1\n';
const impossible = 'fleet 2\n... 2\n... 0\n1 0 1\n';
const solution = ['###.', '....', '...#', '#..#'];

function objectsIn(stdout: string) {
	return stdout
		.trimEnd()
		.split('\n')
		.map(line => JSON.parse(line));
}

test('draws the answer as ships', () => {
	const input = `Sunday\n${unique}`;
	expect(run(['solve', '--ascii'], {input})).toEqual({
		status: 0,
		stderr: '',
		stdout: [
			'Standard input (Sunday): exactly one solution.',
			'',
			'    1 2 3 4',
			'  +---------+',
			'1 | < # > . | 3',
			'2 | . . . . | 0',
			'3 | . . . ^ | 1',
			'4 | o . . v | 2',
			'  +---------+',
			'    2 1 1 2',
			'',
		].join('\n'),
	});
	expect(run(['solve', '-'], {input}).stdout).toContain('4 │ ● · · ▼ │ 2');
});

test('prints one object a puzzle, in order, and fails if one has no solution', () => {
	const file = scratchFile('week 1.txt', [unique, several, impossible].join('\n'));
	const {stdout, status} = run(['solve', '--json', file]);
	const [first, second, third] = objectsIn(stdout);
	expect(first).toEqual({
		file,
		number: 1,
		id: 'week 1',
		status: 'unique',
		solution,
		puzzle: {
			id: expect.stringMatching(/^p1/),
			url: 'https://puzz.link/p?battleship/4/4/211230123u/3/11g/21o/31s',
			rows: [3, 0, 1, 2],
			cols: [2, 1, 1, 2],
			fleet: [3, 2, 1],
			hints: [[0, 0, 'left']],
		},
	});
	expect(second.status).toBe('multiple');
	expect([second.solution, second.another].sort()).toEqual([
		['#..', '...', '..#'],
		['..#', '...', '#..'],
	]);
	expect(third).toEqual({
		number: 3,
		file,
		id: 'week 1',
		status: 'none',
		conflict: expect.stringContaining('length 2'),
		suspects: [],
		puzzle: expect.objectContaining({fleet: [2]}),
	});
	expect(status).toBe(1);
});

test('names the suspects, and gives a puzzle without each that has a solution', () => {
	const input = 'fleet 1 1\n~.~ 1\n... 0\n... 1\n1 0 1\n';
	const [{suspects}] = objectsIn(run(['solve', '--json'], {input}).stdout);
	expect(suspects).toEqual([
		[0, 0],
		[0, 2],
	]);
	const {stdout, status} = run(['solve'], {input});
	expect(status).toBe(1);
	expect(stdout).toContain('2 suspects: row 1, column 1; row 1, column 3.');
	const ids = stdout.match(/(?<=battleship-tui puzzle )\w+/g) ?? [];
	expect(objectsIn(run(['solve', '--json', ...ids]).stdout)).toMatchObject([
		{solution: ['#..', '...', '..#']},
		{solution: ['..#', '...', '#..']},
	]);
});

test('a bad puzzle or file is reported, and the rest are still solved', () => {
	const file = scratchFile('a.txt', `${unique.replace('....  1', '.x..  1')}\n${impossible}`);
	const wide = scratchFile('b.txt', Buffer.from(`\uFEFF${unique}`, 'utf16le'));
	const {stdout, stderr, status} = run([
		'solve',
		'--json',
		file,
		'absent.txt',
		scratchFolder(),
		wide,
	]);
	const objects = objectsIn(stdout);
	expect(objects.map(each => each.status)).toEqual(['error', 'none', 'error', 'error', 'unique']);
	expect(objects[0]).toEqual({
		file,
		number: 1,
		status: 'error',
		error: expect.stringContaining(`${file}, line 4: "x" is not a square`),
	});
	expect(stderr).toContain('absent.txt: there is no such file.');
	expect(stderr).toContain('it is a folder');
	expect(status).toBe(2);
});

test('solves what generate prints, as text, as JSON and by its ID', () => {
	const order = ['generate', '--size', '6x7', '--grade', 'easy', '--seed', '1'];
	const json = run([...order, '--json']).stdout;
	const {id} = JSON.parse(json);
	const [byId] = objectsIn(run(['solve', '--json', id]).stdout);
	expect(byId).toMatchObject({file: id, id, status: 'unique'});
	for (const input of [json, run(order).stdout]) {
		expect(objectsIn(run(['solve', '--json'], {input}).stdout)).toMatchObject([
			{solution: byId.solution},
		]);
	}
	expect(run(['solve', id.slice(0, -1)])).toMatchObject({
		status: 2,
		stderr: expect.stringContaining('mistyped'),
	});
});

test.each([
	[['configs/classic.txt'], '', 'it is a game config, not a puzzle'],
	[[], '', 'standard input: it is empty'],
	[['-', '-'], unique, 'only once'],
	[[], '.'.repeat(2 ** 21), 'larger than the limit of 1 MB'],
])('refuses call %#', (inputs, input, message) => {
	expect(run(['solve', ...inputs], {input})).toEqual({
		status: 2,
		stdout: '',
		stderr: expect.stringContaining(message),
	});
});

test('a title cannot drive the terminal', () => {
	expect(run(['solve'], {input: `Sunday\u001B[2J\n${unique}`}).stdout).toContain('(Sunday?[2J)');
});

test('--explain adds steps that decide every square, or that end in the failure report', () => {
	const input = [unique, several, impossible].join('\n');
	const [first, second, third] = objectsIn(run(['solve', '--explain', '--json'], {input}).stdout);
	const grid = ['#???', '????', '????', '????'].map(row => [...row]);
	for (const {squares} of first.steps) {
		for (const [row, column, state] of squares) grid[row][column] = state === 'ship' ? '#' : '.';
	}
	expect(grid.map(row => row.join(''))).toEqual(solution);
	expect(first.grade).toMatch(/^(easy|medium)$/);
	expect(second.steps).not.toEqual([]);
	const text = run(['solve', '--explain'], {input}).stdout.replace(/\s+/g, ' ');
	expect(text).toContain(first.steps[0].text);
	expect(text).toContain(`Contradiction. ${third.conflict}`);
});

// Windows' pty rewrites what a program prints.
test.skipIf(isWindows)('in a terminal with nothing to solve, it says what to give it', async () => {
	const terminal = new Terminal(['solve']);
	expect(await terminal.exited).toMatchObject({exitCode: 2});
	expect(terminal.output).toContain('Give solve a puzzle file or an ID');
});

test('JSON numbers the puzzles of a file of many, faulty ones too, and gives their titles', () => {
	const input = [`Monday\n${unique}`, unique.replace('<', 'x'), unique].join('\n');
	expect(
		objectsIn(run(['solve', '--json'], {input}).stdout).map(({number, title, status}) => [
			number,
			title,
			status,
		]),
	).toEqual([
		[1, 'Monday', 'unique'],
		[2, undefined, 'error'],
		[3, undefined, 'unique'],
	]);
	expect(objectsIn(run(['solve', '--json'], {input: unique}).stdout)[0]).not.toHaveProperty(
		'number',
	);
});

// A file's name on Windows cannot hold control characters.
test.skipIf(isWindows)('JSON escapes C1 controls and direction overrides, as it does ESC', () => {
	const name = 'a\u001B\u009B2J\u007F\u202E\u2066\u2028';
	const file = scratchFile(`${name}.txt`, unique);
	const {stdout} = run(['solve', '--json', file, `${file}.gone`]);
	expect(stdout).toMatch(/^[\n -~]+$/);
	expect(objectsIn(stdout)).toMatchObject([
		{file, id: name},
		{file: `${file}.gone`, status: 'error'},
	]);
});

test.each(['puzzLink', 'boatsId', 'boatsText', 'janko', 'rensselaer'] as const)(
	'takes %s as an argument, in a file and on standard input',
	format => {
		const text = samples[format];
		const args = ['solve', '--json', text, scratchFile('p.txt', text), '-'];
		const [expected] = objectsIn(run(['solve', '--json'], {input: samples.own}).stdout);
		const {status, solution} = expected;
		expect(solution).toHaveLength(10);
		expect(objectsIn(run(args, {input: text}).stdout)).toMatchObject(
			Array(3).fill({status, solution}),
		);
	},
);

test('a faulty address is refused with its cause, and not as a missing file', () => {
	const {stderr, status} = run(['solve', samples.puzzLink.replace('//d', '//p')]);
	expect(stderr).toContain('...": the fleet "/p" is the pentominoes');
	expect(status).toBe(2);
});

test('says when reading # as a middle gives one solution', () => {
	const note = 'Reading # as a middle, as Boats does, gives one solution.';
	expect(run(['solve'], {input: hashAsMiddle}).stdout).toContain(`below.\n${note}`);
	expect(objectsIn(run(['solve', '--json'], {input: hashAsMiddle}).stdout)).toMatchObject([
		{status: 'multiple', note: expect.stringContaining(note)},
	]);
	expect(run(['solve'], {input: hashAsMiddle.replace('#', '@')}).stdout).not.toContain(note);
});

test('takes an ID with its label, as a booklet prints it', () => {
	expect(run(['solve', 'ID p1aa1jadchk0djrnr3e7gjgzp']).stdout).toContain('exactly one solution');
});
