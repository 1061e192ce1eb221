// The `arena` and `bot` commands, bots in `simulate`, and the starter bots, run as a user runs them.
import {spawnSync} from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import process from 'node:process';
import {describe, expect, test} from 'vitest';
import {describeMatch, shortNamesOf} from '../../source/commands/reports/arena-report.js';
import {shellArgument} from '../../source/storage/user-files/shell-argument.js';
import {jsonLines, levelBot, scriptedBot} from '../bots/bots.js';
import {isWindows, run, scratchFile, scratchFolder} from '../program.js';

function arena(players: string[], ...flags: string[]) {
	return run([
		'arena',
		...players.flatMap(player => ['--player', player]),
		'--seed',
		'1',
		...flags,
	]);
}

const morskoyBoy = ['flotilla', '--no-touching', '--announce', 'sunk', '--turns', 'streak'];
const salvo = ['quick', '--no-touching', '--announce', 'sunk', '--turns', 'salvo'];

test('a bot is sent the whole protocol, on one process', () => {
	const [first, second] = [
		scriptedBot({place: '\r\n A 0 0 H \r'}),
		scriptedBot({place: 'A 0 1 h'}),
	];
	const flags = ['--size', '1x3', '--fleet', '2', '--games', '2', '--json'];
	expect(jsonLines(arena([first.player, second.player], ...flags))).toEqual([
		{game: 1, players: [first.player, second.player], winner: 1, shots: [2, 2]},
		{game: 2, players: [second.player, first.player], winner: 0, shots: [2, 1]},
	]);
	expect(
		second
			.lines()
			.join('|')
			.replaceAll(/(game \d) \d+/g, '$1 SEED'),
	).toBe(
		'battleship 1|board 1 3|ship A 2|rules single hits touching|' +
			'game 1 SEED|place|incoming 0 0|fire 1|hit 0 0 A|incoming 0 1|fire 1|sunk 0 1 A|over won A 0 0 h|' +
			'game 2 SEED|place|fire 1|hit 0 0 A|incoming 0 0|fire 1|sunk 0 1 A|over won A 0 0 h|quit',
	);
	const seeds = [first, second].flatMap(bot =>
		bot.lines().flatMap(line => /^game \d (\d+)/.exec(line)?.[1] ?? []),
	);
	expect(new Set(seeds).size).toBe(4);
	expect(Math.max(...seeds.map(Number))).toBeLessThan(2 ** 31);
});

test('under --announce sunk a hit has no mark', () => {
	const bot = scriptedBot();
	arena([bot.player, scriptedBot().player], 'quick', '--announce', 'sunk', '--games', '1');
	expect(bot.lines()).toEqual(
		expect.arrayContaining(['rules single sunk touching', 'hit 0 0', 'sunk 0 2 F']),
	);
});

test.each([
	['expert', ['classic']],
	['hard', salvo],
	['medium', morskoyBoy],
])('bot %s plays the very games that the level plays, on %j', (level, rules) => {
	const results = player =>
		jsonLines(
			arena([player, 'easy'], ...rules, '--games', '6', '--json', '--move-time', '20000'),
		).map(({winner, shots, forfeit}) => ({winner, shots, forfeit}));
	expect(results(levelBot(level))).toEqual(results(level));
});

test('the table adds up the games of every pair', () => {
	const players = ['easy', 'medium', 'hard'];
	const games = jsonLines(arena(players, '--games', '20', '--json'));
	const {stdout, stderr} = arena(players, '--games', '20');
	expect(games.map(game => game.game)).toEqual(Array.from({length: 60}, (_, index) => index + 1));
	for (const player of players) {
		expect(games.filter(game => game.players[0] === player)).toHaveLength(20);
		const won = games.filter(game => game.players[game.winner] === player);
		const rate = (won.length * 2.5).toFixed(1);
		expect(stdout).toMatch(
			new RegExp(`^\\d +${player} +\\d+ +\\d+ to \\d+ +${won.length} +${rate}% +0 +\\S+ ms$`, 'm'),
		);
	}
	expect(stderr).toBe('');
});

test('two players get their shots to win, and a sentence', () => {
	const games = jsonLines(arena(['easy', 'hard'], 'quick', '--games', '20', '--json'));
	const won = games.filter(game => game.players[game.winner] === 'hard');
	const mean = won.reduce((total, game) => total + game.shots[game.winner], 0) / won.length;
	const {stdout} = arena(['easy', 'hard'], 'quick', '--games', '20');
	expect(stdout).toMatch(
		new RegExp(`^hard +${won.length} +\\S+% +\\S+% +${mean.toFixed(1)} +0 +\\S+ ms$`, 'm'),
	);
	expect(stdout).toMatch(/hard beat easy \d+ to \d+\. That lead is more than chance/);
});

test('a lead is more than chance only below p = 0.05', () => {
	expect(describeMatch(['a', 'b'], [39, 61])).toBe(
		'b beat a 61 to 39. That lead is more than chance (p = 0.035).',
	);
	expect(describeMatch(['a', 'b'], [4, 0])).toBe(
		'a beat b 4 to 0. That lead could be chance (p = 0.125).',
	);
	expect(describeMatch(['a', 'b'], [2, 2])).toContain('drew');
	expect(shortNamesOf(['hard', 'easy', 'hard'])).toEqual(['hard (1)', 'easy', 'hard (3)']);
});

test('--save writes games that replay opens, with no command in them, and overwrites none', () => {
	const folder = path.join(scratchFolder(), 'new', 'games');
	const bot = scriptedBot({'2:place': 'no'});
	const flags = ['quick', '--games', '2', '--save', folder];
	const games = jsonLines(arena(['hard', bot.player], ...flags, '--json'));
	const [played, forfeited] = games.map(({file}) => jsonLines(run(['replay', file, '--json']))[0]);
	expect(played.players.map(({name, shots}) => [name, shots])).toEqual([
		['hard', games[0].shots[0]],
		['Scripted', games[0].shots[1]],
	]);
	expect(forfeited).toMatchObject({winner: 1, shots: [], forfeit: games[1].forfeit});
	expect(run(['replay', games[1].file]).stdout).toContain(
		'hard won! Scripted forfeited. Its fleet',
	);
	expect(fs.readFileSync(games[0].file, 'utf8')).not.toContain('scripted-bot');
	expect(arena(['hard', bot.player], ...flags).stdout).toContain(
		`battleship-tui replay ${shellArgument(path.join(folder, 'run2-game-1.json'))}`,
	);
	expect(fs.readdirSync(folder)).toHaveLength(4);
});

test.each([
	['arena --player hard', 'arena needs from 2 to 64 players'],
	['arena --player hard --player ./bot', /--player must be easy, .* or run:COMMAND, not "\.\/bot"/],
	['arena --player hard --player easy --move-time 0', '--move-time must be a whole number'],
	[
		'arena --player hard --player easy --save package.json',
		'it is a file, and --save needs a folder',
	],
	['simulate --series 0', '--series must be a whole number'],
	['bot', 'bot needs a level: easy, medium, hard or expert.'],
	['bot run:x', 'not "run:x"'],
])('%s is refused', (call, message) => {
	const {stderr, ...rest} = run(call.split(' '));
	expect(rest).toEqual({status: 2, stdout: ''});
	expect(stderr).toMatch(message);
});

test('control characters in a command or a name never reach the terminal', () => {
	const player = `${scriptedBot({battleship: 'A\u001B[2J\u009B'}).player} # \u009B\u202E`;
	const json = arena([player, 'easy'], '--games', '1', '--json');
	expect(jsonLines(json)[0].players[0]).toBe(player);
	const texts = [
		json,
		arena([player, 'easy'], '--games', '1'),
		run(['simulate', '--shooter', player, '--games', '1']),
	];
	for (const {stdout} of texts) expect(stdout).toMatch(/^[ -~\n█]+$/);
});

test('bot names the line that it cannot follow', () => {
	expect(run(['bot', 'easy'], {input: 'battleship 1\r\nfire 1\r\n'})).toEqual({
		status: 2,
		stdout: 'easy\n',
		stderr: 'battleship-tui: Cannot follow "fire 1": no game has begun.\n',
	});
});

describe('simulate', () => {
	const simulate = (...flags: string[]) =>
		run(['simulate', '--seed', '1', '--move-time', '20000', ...flags]);

	test('a shooter never places, a hider never fires, and each series has its own processes', () => {
		const [shooter, hider] = [scriptedBot(), scriptedBot()];
		const flags = [
			'--shooter',
			shooter.player,
			'--hider',
			hider.player,
			'--games',
			'5',
			'--series',
			'2',
		];
		const games = jsonLines(simulate('quick', '--json', ...flags));
		expect(games.map(game => game.shots.length)).toEqual(Array(5).fill(26));
		expect(shooter.lines()).toContain('over won F 0 0 h P 2 0 h T 4 0 h');
		expect(shooter.lines()).not.toContain('place');
		expect(hider.lines()).toEqual(expect.arrayContaining(['incoming 0 0', 'over lost']));
		expect(hider.lines()).not.toContain('fire 1');
		expect([shooter.pids().length, hider.pids().length]).toEqual([3, 3]);
	});

	test.each(['expert', levelBot('expert')])('%s learns within a series only', shooter => {
		const fleet = '{"B":[1,2,"h"],"C":[3,1,"v"],"D":[8,4,"h"],"P":[4,7,"v"],"S":[5,4,"v"]}\n';
		const flags = [
			'--shooter',
			shooter,
			'--hider',
			scratchFile('fleets', fleet.repeat(4)),
			'--json',
		];
		const [apart, paired] = [[], ['--series', '2']].map(series =>
			jsonLines(simulate(...flags, ...series)).map(game => game.shots),
		);
		expect([paired[0], paired[2]]).toEqual([apart[0], apart[2]]);
		expect(paired[1].length + paired[3].length).toBeLessThan(
			0.75 * (apart[1].length + apart[3].length),
		);
	});

	test('forfeited games are reported, and left out of the figures', () => {
		const flags = [
			'quick',
			'--games',
			'3',
			'--shooter',
			scriptedBot({'1:fire': '0 0'}).player,
			'--hider',
			scriptedBot({'2:place': 'EXIT'}).player,
		];
		const {stdout, status} = simulate(...flags);
		expect(status).toBe(0);
		expect(stdout).toMatch(/The shooter forfeited game 1\.[^]*The hider forfeited game 2\./);
		expect(stdout).toContain('Forfeit 2 games, left out of the figures\nMean    26.00 shots');
		expect(jsonLines(simulate(...flags, '--json')).slice(0, 2)).toMatchObject([
			{shots: [[0, 0]], forfeit: 'It fired at 0 0 a second time.'},
			{fleet: null, shots: [], forfeit: 'It exited with status 0.'},
		]);
	});
});

const python = isWindows ? 'python' : 'python3';

describe.each([
	['JavaScript', `run:"${process.execPath}" examples/bot.mjs`, true],
	['Python', `run:${python} examples/bot.py`, spawnSync(python, ['--version']).status === 0],
])('the starter bot in %s', (_, player, isInstalled) => {
	test.runIf(isInstalled).each([[['classic']], [morskoyBoy], [salvo]])(
		'never forfeits on %j',
		rules => {
			const games = jsonLines(
				arena([player, 'easy'], ...rules, '--games', '10', '--json', '--move-time', '20000'),
			);
			expect(games.map(game => game.forfeit)).toEqual(Array(10).fill(undefined));
		},
	);
});
