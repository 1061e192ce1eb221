// Every way for a bot to forfeit, with real processes, none of which may outlive the referee.
import {spawn} from 'node:child_process';
import {once} from 'node:events';
import process from 'node:process';
import {expect, onTestFinished, test} from 'vitest';
import {BotProcess} from '../../source/bots/bot-process.js';
import {cli, environment, isWindows, run} from '../program.js';
import {jsonLines, scriptedBot} from './bots.js';

function arena(player: string, ...flags: string[]) {
	return run(['arena', 'quick', '--player', player, '--player', 'easy', '--seed', '1', ...flags]);
}

const short = ['--move-time', '1000'];

test.each([
	[{fire: '0 0'}, 'It fired at 0 0 a second time.', []],
	[{fire: '0 6'}, 'It fired at 0 6, which is off the board.', []],
	[{fire: 'B7'}, 'Its shot could not be read', []],
	[{fire: '0 0 0 1'}, 'It fired 2 shots in a turn of 1.', []],
	[{place: 'F 0 0 h P 0 1 v T 4 0 h'}, 'Its fleet was illegal. P would overlap F.', []],
	[{place: 'debug: placing'}, 'Its fleet could not be read', []],
	[{}, 'which touches a sunk ship', ['--no-touching']],
	[{fire: 'SILENT'}, 'It did not answer within 1 s.', short],
	[{fire: 'SPIN'}, 'It did not answer within 1 s.', short],
	[{fire: 'BLANKS'}, 'It did not answer within 1 s.', short],
	[{fire: 'LONG'}, 'It wrote a line of over 64 KB.', []],
	[{fire: 'EXIT'}, 'It exited with status 0.', []],
	[{battleship: 'EXIT'}, 'It exited with status 0.', []],
	[
		{fire: 'KILL'},
		isWindows ? 'status 1.' : /It was ended by SIGKILL|It exited with status 137/,
		[],
	],
])('%j forfeits: %s', async (script, reason, flags) => {
	const bot = scriptedBot({...script, child: true, stubborn: true});
	const result = arena(bot.player, '--games', '1', '--json', ...flags);
	expect(result.status).toBe(0);
	const [{winner, forfeit}] = jsonLines(result);
	expect(winner).toBe(1);
	expect(forfeit).toMatch(reason);
	expect(result.stderr).toContain('Asked:');
	await bot.expectEnded();
});

test('the report has the question, the answer and the end of standard error, as text', () => {
	expect(arena(scriptedBot({fire: 'CRASH'}).player, '--games', '1').stdout).toContain(
		[
			'Scripted forfeited game 1. It exited with status 3.',
			'  Asked:    fire 1',
			'  Answered: (nothing)',
			'  The end of its standard error:',
			'    first',
			'    ?[31mboom',
		].join('\n'),
	);
	const {stdout} = arena(scriptedBot({fire: 'UNFINISHED'}).player, '--games', '1', ...short);
	expect(stdout).toMatch(/Answered: 0 0\n.*flush its output/);
});

test.each([
	[{place: 'debug: placing'}, 'Print anything else to standard error'],
	[{'2:place': 'EXIT'}, 'the first question after "over"'],
])('the report on %j advises: %s', (script, advice) => {
	expect(arena(scriptedBot(script).player, '--games', '2').stdout).toContain(advice);
});

test.each([[['run:python3', 'bot.py']], [['bot.py']], [["'run:node", "bot.mjs'"]]])(
	'--player %j is told to use quotes',
	words => {
		expect(run(['arena', '--player', 'easy', '--player', ...words])).toMatchObject({
			status: 2,
			stderr: expect.stringContaining('in double quotes: --player "run:node bot.mjs"'),
		});
	},
);

test('a bot starts afresh after a forfeit, and only forfeits in a row disqualify it', () => {
	const faults = [1, 2, 3, 4, 5, 6, 7, 8, 9, 11].map(game => [`${game}:place`, 'EXIT']);
	const bot = scriptedBot(Object.fromEntries(faults));
	const games = jsonLines(arena(bot.player, '--games', '12', '--json'));
	expect(games.filter(game => !game.forfeit).map(game => game.game)).toEqual([10, 12]);
	expect(bot.lines().filter(line => line === 'board 6 6')).toHaveLength(11);
});

test('after 10 forfeits in a row a bot is started no more', () => {
	const bot = scriptedBot({place: 'no'});
	const games = jsonLines(arena(bot.player, '--games', '30', '--json'));
	expect(games.map(game => game.players[game.winner])).toEqual(Array(30).fill('easy'));
	expect(games[10].forfeit).toBe('It had forfeited 10 games in a row.');
	expect(bot.pids()).toHaveLength(10);
});

test('the first line has more time than a move', () => {
	const slow = scriptedBot({delay: 1500}).player;
	expect(jsonLines(arena(slow, '--games', '1', '--json', ...short))[0].forfeit).toBeUndefined();
});

test('a bot that cannot be started is a wrong call, and the other bot is ended', async () => {
	const other = scriptedBot({stubborn: true});
	for (const player of ['run:./no-such-bot', scriptedBot({battleship: 'CRASH'}).player]) {
		expect(run(['arena', '--player', other.player, '--player', player])).toEqual({
			status: 2,
			stdout: '',
			stderr: expect.stringMatching(/could not be started[^]*(no-such-bot|boom)/),
		});
	}
	await other.expectEnded();
});

test('a bot that ignores quit is killed, with its children', async () => {
	const bot = scriptedBot({child: true, stubborn: true});
	expect(arena(bot.player, '--games', '1').status).toBe(0);
	expect(bot.lines().at(-1)).toBe('quit');
	await bot.expectEnded();
});

// Windows has no signals to send.
test.skipIf(isWindows).each([
	['SIGINT', 130],
	['SIGTERM', 143],
	['SIGHUP', 129],
	['SIGKILL', null],
])('no process of a bot outlives a referee that gets %s', async (signal, status) => {
	const bot = scriptedBot({fire: 'SPIN', child: true, stubborn: true});
	const flags = ['--player', bot.player, '--player', 'easy', '--move-time', '60000'];
	const referee = spawn(process.execPath, [cli, 'arena', ...flags], {env: environment()});
	onTestFinished(() => void referee.kill());
	await expect.poll(bot.lines).toContain('fire 1');
	referee.kill(signal);
	expect((await once(referee, 'exit'))[0]).toBe(status);
	await bot.expectEnded();
});

test.each([
	[65_536, true],
	[65_537, false],
])('a line of %i bytes is accepted: %s', async (length, isAccepted) => {
	const bot = new BotProcess(
		`"${process.execPath}" -e "console.log('x'.repeat(${length}) + '\\r')"`,
	);
	expect((await bot.ask('battleship 1', 20_000)).ok).toBe(isAccepted);
	await bot.kill();
});
