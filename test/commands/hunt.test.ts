// `daily`, `challenge`, `join` with a challenge, and `record`, through pipes.
import {execFile} from 'node:child_process';
import fs from 'node:fs';
import process from 'node:process';
import {promisify} from 'node:util';
import {expect, test} from 'vitest';
import {squaresOf} from '../../source/engine/placement.js';
import {challengeCode} from '../../source/match/hunt/challenge.js';
import {dailyFleet} from '../../source/match/hunt/daily-fleet.js';
import {cli, environment, run, savesUnder, scratchFolder} from '../program.js';

const day = '2026-01-31';
const hits = dailyFleet(day)
	.placements.flatMap(squaresOf)
	.map(({row, column}) => `${row} ${column}`);

function answers(...lines: string[]) {
	return `${lines.join('\n')}\n`;
}

function recordIn(env: Record<string, string>) {
	return run(['record', '--json'], {env})
		.stdout.split('\n')
		.filter(Boolean)
		.map(line => JSON.parse(line));
}

function lastCode(output: string) {
	return /battleship-tui join (h1\w+)\n$/.exec(output)?.[1] ?? '';
}

test('a daily hunt is carried on, counts once, outlives its save, and challenges a friend', () => {
	const home = scratchFolder();
	const env = environment(home);
	const begun = run(['daily', day], {env, input: answers('Ada', '0 0', hits[0])});
	expect(begun.status).toBe(1);
	expect(begun.stdout).toMatch(/^Player 1, please enter your name: Ada's Firing Board\n/);
	expect(begun.stdout).not.toContain('Placement');
	const {stdout} = run(['daily', day], {env, input: answers('ada', ...hits.slice(1))});
	expect(stdout.slice(stdout.indexOf('Ada sank'))).toMatchSnapshot();
	expect(run(['replay'], {env}).stdout).toContain('Ada sank the fleet in 18 shots.');

	fs.rmSync(savesUnder(home), {recursive: true});
	const again = run(['daily', day], {env, input: answers('Ada', ...hits)}).stdout;
	expect(again).toContain('Only the first try counts, and it took 18 shots.');
	expect(lastCode(again)).toBe(lastCode(stdout));
	expect(recordIn(env)).toMatchObject([{kind: 'hunt', name: 'Ada', shots: 18, day}]);

	const code = lastCode(stdout).toUpperCase();
	const friend = run(['join', code.slice(0, 9), code.slice(9)], {input: answers('Grace', ...hits)});
	expect(friend.stdout).toMatch(
		/Ada needed 18 shots\.\n[^]*17 shots\.\nAda needed 18\. Grace won!/,
	);
});

test('a challenge keeps its rules, is resumed, and is counted once by each of several copies', async () => {
	const flags = ['--size', '3x4', '--fleet', '2,1', '--announce', 'sunk', '--no-touching'];
	const made = run(['challenge', ...flags], {input: answers('Ada', 'h', '0 0', 'h', '2 3')}).stdout;
	expect(made).toContain('hidden only from a glance');
	const env = environment();
	const begun = run(['join', lastCode(made)], {env, input: answers('Grace', '0 0', '0 1', '1 1')});
	expect(begun.stdout).toContain("Grace hit one of Ada's ships!");
	expect(begun.stderr).toContain('next to a sunk ship');

	const calls = [['resume'], ...[1, 2, 3].map(() => ['join', lastCode(made)])];
	await Promise.all(
		calls.map(async ([command, code = fs.readdirSync(savesUnder(env.HOME))[0]]) => {
			const args = [cli, command, code];
			const running = promisify(execFile)(process.execPath, args, {env, cwd: savesUnder(env.HOME)});
			running.child.stdin?.end(command === 'join' ? answers('Bob', '0 0', '0 1', '2 3') : '2 3\n');
			return running;
		}),
	);
	expect(
		recordIn(env)
			.map(({name}) => name)
			.sort(),
	).toEqual(['Bob', 'Bob', 'Bob', 'Grace']);
});

test('a hunt that is given up is the first try, and its line carries no score', () => {
	const env = environment();
	const {stdout} = run(['daily', day], {env, input: answers('Ada', '0 0', 'resign')});
	expect(stdout).toMatch(/Enemy's Placement Board[^]* C [^]*Ada gave up after 1 shot\./);
	expect(lastCode(stdout)).toBe(
		challengeCode({day, fleet: dailyFleet(day), sender: {name: 'Ada'}}),
	);
	expect(recordIn(env)).toMatchObject([{won: false, shots: 1}]);
});

test.each([
	[['daily', '2999-01-01'], 'cannot be hunted yet'],
	[['join', challengeCode({day: '2999-01-01', fleet: dailyFleet(day)})], 'cannot be hunted yet'],
	[['daily', '2026-02-30'], 'is not a date'],
	[['join', 'h1abcdefghjkmnp'], 'mistyped or cut short'],
	[['challenge', '--turns', 'salvo'], 'Unknown flag'],
])('%j is refused', (args, cause) => {
	expect(run(args)).toEqual({status: 2, stdout: '', stderr: expect.stringContaining(cause)});
});
