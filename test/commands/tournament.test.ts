// `arena` with a folder of bots, with several jobs, and when it is interrupted.
import {spawn} from 'node:child_process';
import {once} from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import process from 'node:process';
import {expect, test} from 'vitest';
import {emptyStandings} from '../../source/bots/standings.js';
import {csvLines, reportSections} from '../../source/commands/reports/arena-report.js';
import {jsonLines, scriptedBot} from '../bots/bots.js';
import {cli, environment, isWindows, root, run, scratchFolder} from '../program.js';

const asPlayers = (...players: string[]) => players.flatMap(player => ['--player', player]);

test('each subfolder plays under its name, and one that cannot start only forfeits', () => {
	const cwd = scratchFolder();
	for (const name of ['=1+1', 'broken'])
		fs.mkdirSync(path.join(cwd, 'bots', name), {recursive: true});
	fs.copyFileSync(path.join(root, 'examples/bot.mjs'), path.join(cwd, 'bots/=1+1/bot.mjs'));
	const call = [
		'arena',
		'quick',
		'--each',
		'bots',
		'--run',
		'node bot.mjs',
		'--player',
		'hard',
		'--games',
		'1',
		'--seed',
		'1',
		'--move-time',
		'20000',
	];
	const games = jsonLines(run([...call, '--json', '--save', 'games'], {cwd}));
	expect(games.map(({players, forfeit}) => [...players, forfeit])).toEqual([
		['hard', '=1+1', undefined],
		['hard', 'broken', 'It exited with status 1.'],
		['=1+1', 'broken', 'It exited with status 1.'],
	]);
	expect(jsonLines(run(['replay', games[0].file, '--json'], {cwd}))[0].players[1].name).toBe(
		'=1+1',
	);
	const {stdout, stderr, status} = run([...call, '--csv'], {cwd});
	expect(stdout).toMatch(
		/^rank,player,.*,'=1\+1,.*\n(.*\n){2}3,broken,\d+,-?\d+,\d+,2,0,2,,0,0,\n$/,
	);
	expect(stderr).toContain('Cannot find module');
	expect(status).toBe(0);
});

test('a name that the table cuts short is given in full', () => {
	const parent = scratchFolder();
	for (const name of ['ada', 'submission-2026-grace', 'submission-2026-linus'])
		fs.mkdirSync(path.join(parent, name));
	const {stdout} = run(['arena', 'quick', '--each', parent, '--run', 'exit 1', '--games', '1']);
	expect(stdout.match(/^.* is (ada|submission.*)$/gm)).toEqual([
		'submission-... (2) is submission-2026-grace',
		'submission-... (3) is submission-2026-linus',
	]);
});

test('any number of jobs gives the same games, with forfeits in a row counted across matches', () => {
	const bot = 'run:exit 0';
	const call = [
		'arena',
		'quick',
		...asPlayers(bot, 'easy', 'medium', 'hard'),
		'--games',
		'4',
		'--seed',
		'1',
		'--json',
	];
	const games = jsonLines(run(call));
	expect(games.map(({forfeit}) => forfeit?.slice(0, 9))).toEqual([
		...Array(10).fill('It exited'),
		...Array(2).fill('It had fo'),
		...Array(12).fill(undefined),
	]);
	expect(jsonLines(run([...call, '--jobs', '6']))).toEqual(games);
});

// Windows has no signal to send.
test.skipIf(isWindows)(
	'Ctrl+C prints the finished games, even those that waited for an earlier match',
	async () => {
		const [stuck, last] = [scriptedBot({'2:place': 'SILENT'}), scriptedBot({'2:place': 'SILENT'})];
		const players = asPlayers('easy', stuck.player, 'hard', last.player);
		const call = [
			cli,
			'arena',
			'quick',
			...players,
			'--games',
			'3',
			'--jobs',
			'2',
			'--move-time',
			'600000',
		];
		const arena = spawn(process.execPath, call, {env: environment()});
		let stdout = '';
		arena.stdout.on('data', text => (stdout += text));
		for (const bot of [stuck, last])
			await expect.poll(() => bot.lines().join()).toContain('game 2');
		// The last bot was ended after it gave its name, and started again for its match.
		expect(last.lines().slice(0, 3)).toEqual(['battleship 1', 'quit', 'battleship 1']);
		arena.kill('SIGINT');
		expect((await once(arena, 'close'))[0]).toBe(130);
		expect(stdout).toMatch(/^Interrupted after 5 of 18 games of quick[^]*Rating/);
		await Promise.all([stuck.expectEnded(), last.expectEnded()]);
	},
);

test.skipIf(isWindows)('Ctrl+C gives the JSON of every finished game, and no warning', async () => {
	const call = ['arena', 'quick', ...asPlayers('easy', 'easy', 'easy'), '--games', '100000'];
	const arena = spawn(process.execPath, [cli, ...call, '--jobs', '2', '--json'], {
		env: environment(),
	});
	let [stdout, stderr] = ['', ''];
	arena.stdout.on('data', text => (stdout += text));
	arena.stderr.on('data', text => (stderr += text));
	// By then the second match has more results waiting than a pipe holds.
	await expect.poll(() => stdout).toContain('"game":3000,');
	arena.kill('SIGINT');
	await once(arena, 'close');
	const finished = /^Interrupted after (\d+) of 300000 games\.\n$/.exec(stderr)?.[1];
	expect(jsonLines({stdout}).length).toBe(Number(finished));
});

/** Standings in which each player beats every later one 3 to 1. */
function ladder(count: number) {
	const standings = emptyStandings(count);
	for (const [one, standing] of standings.entries()) {
		for (const other of standings.keys()) {
			if (other === one) continue;
			standing.winsAgainst[other] = one < other ? 3 : 1;
			standing.wins += standing.winsAgainst[other];
			standing.games += 4;
		}
	}
	return [standings.map((_, index) => `bot ${index}`), standings] as const;
}

test('the standings and the cross-table', () => {
	expect(
		reportSections(...ladder(3))
			.flat()
			.join('\n'),
	).toMatchSnapshot();
});

test('a cross-table that does not fit is left to the CSV', () => {
	const lines = reportSections(...ladder(30)).flat();
	expect(lines.filter(line => line.length > 80)).toEqual([]);
	expect(lines).toContain('The cross-table is too wide to show. --csv includes it.');
	expect(csvLines(...ladder(30))[1]).toMatch(/^1,bot 0,.*,116,87,0,,(,3){29}$/);
});

test.each([
	['arena --each test', 'in quotes: --run "python bot.py"'],
	['arena --run bot --player easy --player hard', '--run needs --each'],
	['arena --player easy --player hard --jobs 0', '--jobs must be a whole number'],
])('%s is refused', (call, message) => {
	expect(run(call.split(' '))).toMatchObject({status: 2, stderr: expect.stringContaining(message)});
});
