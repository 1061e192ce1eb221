// The `simulate` command, run as a user runs it.
import {expect, test} from 'vitest';
import {statisticsOf, summarise} from '../../source/commands/reports/shot-summary.js';
import {fleetFromJson} from '../../source/engine/json.js';
import {squaresOf} from '../../source/engine/placement.js';
import {readFleets} from '../../source/storage/user-files/fleet-file.js';
import {bundled} from '../computer/games.js';
import {run, scratchFile} from '../program.js';

const fleet = '{"F": [0, 0, "h"], "P": [2, 0, "h"], "T": [3, 5, "v"]}';

function simulate(...args: string[]) {
	return run(['simulate', '--seed', '5', ...args]);
}

function gamesOf({stdout}) {
	return stdout
		.trimEnd()
		.split('\n')
		.map(line => JSON.parse(line));
}

test('each line of JSON is a fleet and the shots that sank it, which the summary sums up', () => {
	const games = gamesOf(simulate('--games', '30', '--json'));
	expect(games).toHaveLength(30);
	for (const game of games) {
		const {placements} = fleetFromJson(game.fleet, bundled('classic')).value;
		const squares = placements.flatMap(squaresOf).map(({row, column}) => [row, column]);
		expect(game.shots).toEqual(expect.arrayContaining(squares));
		expect(squares).toContainEqual(game.shots.at(-1));
	}
	const mean = games.reduce((total, game) => total + game.shots.length, 0) / 30;
	expect(simulate('--games', '30').stdout).toContain(`Mean    ${mean.toFixed(2)} shots ±`);
});

test('a game depends on the seed and its number alone, even when its fleet comes from a file', () => {
	const flags = ['quick', '--json', '--announce', 'sunk', '--turns', 'salvo', '--no-touching'];
	const five = simulate(...flags, '--hider', 'hard', '--games', '5');
	const file = scratchFile('fleets.jsonl', five.stdout);
	expect(simulate(...flags, '--hider', file).stdout).toBe(five.stdout);
	expect(gamesOf(simulate(...flags, '--hider', file, '--games', '2'))).toEqual(
		gamesOf(five).slice(0, 2),
	);
});

test('the summary says what was played, in ASCII on request', () => {
	const flags = ['--shooter', 'easy', '--hider', 'HARD', '--turns', 'streak', '--ascii'];
	const {stdout, stderr, status} = simulate('quick', '--games', '20', ...flags);
	expect({stderr, status}).toEqual({stderr: '', status: 0});
	expect(stdout).toContain('Shooter easy, against fleets hidden by hard');
	expect(stdout).toContain('20 games of quick, streak, with seed 5');
	expect(stdout).toMatch(/^[ -~\n]*$/);
});

test.each([
	[['--hider', 'hrad'], 'must be easy, medium, hard, expert, run:COMMAND or a file of fleets'],
	[['--shooter', 'best'], 'must be easy, medium, hard, expert or run:COMMAND'],
	[['--games', '0'], 'from 1 to 1000000'],
	[['--hider', 'configs'], 'configs: it is a folder'],
])('%j is refused', (args, message) => {
	expect(simulate(...args)).toEqual({
		stdout: '',
		stderr: expect.stringContaining(message),
		status: 2,
	});
});

test('a file may mix bare fleets, lines of output and empty lines, as Windows saves them', () => {
	const file = scratchFile('fleets', `\uFEFF${fleet}\r\n\r\n {"fleet": ${fleet}, "shots": []}\r\n`);
	const {count, fleetAt} = readFleets(file, bundled('quick')).value;
	expect(count).toBe(2);
	expect(fleetAt(1).at({row: 4, column: 5}).ship.mark).toBe('T');
});

test.each([
	['', 'it holds no fleet'],
	[`${fleet}\n\n{"F": [0, 0`, /line 3: .* is not a JSON object/],
	[`[${fleet}]`, /line 1: .* is not a JSON object/],
	['{}', 'line 1: Ship F is missing'],
	['{"F": [0, 0, "h"], "P": [2, 0, "h"]}', 'line 1: Ship T is missing'],
	[fleet.replace('"T"', '"X"'), 'The config has no ship "X"'],
	[fleet.replace('[2, 0', '[0, 2'), 'P would overlap F'],
	[fleet.replace('[3, 5', '[5, 5'), 'T would be off the board'],
	[fleet.replace('"v"', '"down"'), /line 1: T\[2] should be "h" or "v", not "down"/],
	['{"fleet": null}', /line 1: .*Write a fleet as/],
])('the file %j is refused with its line and cause', (text, message) => {
	expect(readFleets(scratchFile('fleets', text), bundled('quick')).fault).toMatch(message);
});

test('the figures and the histogram of a few games', () => {
	expect(statisticsOf([9, 10, 10, 15])).toMatchObject({mean: 11, median: 10, fewest: 9, most: 15});
	expect(summarise([10, 12, 12, 10, 12, 12], true)).toEqual([
		'Mean    11.33 shots +/- 0.42 (standard error)',
		'Median  12',
		'Range   10 to 12',
		'',
		'Shots  Games',
		`   10      2  ${'#'.repeat(20)}`,
		'   11      0',
		`   12      4  ${'#'.repeat(40)}`,
	]);
	expect(summarise([7], true)[0]).toBe('Mean    7.00 shots');
	expect(summarise([3, 9000], true).at(-1)).toMatch(/^9000-9499 +1 /);
});
