// The `generate` command, run as a user runs it.
import {expect, it} from 'vitest';
import {run, scratchFile} from '../program.js';

function jsonLines(text: string) {
	return text
		.trim()
		.split('\n')
		.map(line => JSON.parse(line));
}

it('prints puzzles that solve reads back, under a title with the grade and the ID', () => {
	const {stdout, stderr, status} = run([
		'generate',
		'--grade',
		'hard',
		'--count',
		'2',
		'--seed',
		'4',
	]);
	expect([stderr, status]).toEqual(['', 0]);
	const ids = [...stdout.matchAll(/^Battleship Solitaire, hard, ID (\w+)$/gm)].map(([, id]) => id);
	const piped = jsonLines(run(['solve', '-', '--explain', '--json'], {input: stdout}).stdout);
	expect(piped).toMatchObject(new Array(2).fill({status: 'unique', grade: 'hard'}));
	const byId = jsonLines(run(['solve', ...ids, '--json']).stdout);
	expect(byId.map(({solution}) => solution)).toEqual(piped.map(({solution}) => solution));
});

it('prints JSON, of a medium classic puzzle unless told otherwise', () => {
	const [puzzle] = jsonLines(run(['generate', '--json', '--seed', '1']).stdout);
	expect(Object.keys(puzzle)).toEqual([
		'id',
		'grade',
		'rating',
		'url',
		'rows',
		'cols',
		'fleet',
		'hints',
	]);
	expect(puzzle).toMatchObject({grade: 'medium', fleet: [4, 3, 3, 2, 2, 2, 1, 1, 1, 1]});
	expect(puzzle.hints[0]).toEqual([expect.any(Number), expect.any(Number), expect.any(String)]);
	const [oblong] = jsonLines(
		run(['generate', '--json', '--seed', '1', '--size', '5X8', '--fleet', '1, 3,2,2']).stdout,
	);
	expect([oblong.rows.length, oblong.cols.length, oblong.fleet]).toEqual([5, 8, [3, 2, 2, 1]]);
});

it.each(['easy', 'medium', 'hard', 'expert'])('agrees with solve on the rating of %s', grade => {
	const [made] = jsonLines(run(['generate', '--json', '--seed', '2', '--grade', grade]).stdout);
	const solved = jsonLines(run(['solve', made.id, made.url, '--explain', '--json']).stdout);
	expect(made).toMatchObject({grade, rating: expect.any(Number)});
	expect(solved).toMatchObject(new Array(2).fill({grade, rating: made.rating}));
});

it('makes each puzzle from the seed and its number alone', () => {
	const [one, three] = ['1', '3'].map(count =>
		jsonLines(run(['generate', '--json', '--seed', '9', '--count', count]).stdout),
	);
	expect(three[0]).toEqual(one[0]);
	expect(new Set(three.map(({id}) => id)).size).toBe(3);
});

it.each([
	[['--size', '10'], 2, '--size must be ROWSxCOLS, each from 1 to 30, such as 10x10, not "10".'],
	[['--size', '31x5'], 2, '--size must be ROWSxCOLS'],
	[['--fleet', '3,,1'], 2, '--fleet must be lengths from 1 to 30'],
	[['--fleet', new Array(226).fill(1).join()], 2, '--fleet has 226 ships, and the most is 225.'],
	[['--grade', 'evil'], 2, '--grade must be easy, medium, hard or expert, not "evil".'],
	[['--count', '0'], 2, '--count must be a whole number from 1 to 100000'],
	[['--size', '2x2', '--grade', 'hard'], 1, 'No hard puzzle was found'],
])('refuses bad flags (%#)', (flags, status, message) => {
	expect(run(['generate', ...flags])).toEqual({
		stdout: '',
		stderr: expect.stringContaining(message),
		status,
	});
});

it('makes different puzzles whose solution is the fleet in --layout, and that keep its pins', () => {
	const rows = ['###..#', '......', '#..##.', '#.....', '......', '.#..#.'];
	const flags = ['--grade', 'easy', '--count', '3', '--seed', '1'];
	const file = scratchFile('fleet.txt', [...rows, 'pinned: r2c6'].join('\r\n'));
	const {stdout} = run(['generate', '--layout', file, ...flags]);
	const solved = jsonLines(run(['solve', '-', '--json'], {input: stdout}).stdout);
	const puzzle = {hints: expect.arrayContaining([[1, 5, 'water']])};
	expect(solved).toMatchObject(new Array(3).fill({status: 'unique', solution: rows, puzzle}));
	expect(new Set(stdout.match(/p1\w+/g)).size).toBe(3);
});

it.each([
	['#..\n.#.', [], 2, 'fleet.txt: ships touch at row 1, column 1 and row 2, column 2.'],
	['#..\n...', ['--size', '2x3'], 2, '--size does not go with --layout'],
	['#..\n...', ['--grade', 'hard'], 1, 'It can be easy.'],
])('refuses a layout (%#)', (text, flags, status, message) => {
	expect(run(['generate', '--layout', scratchFile('fleet.txt', text), ...flags])).toEqual({
		stdout: '',
		stderr: expect.stringContaining(message),
		status,
	});
});
