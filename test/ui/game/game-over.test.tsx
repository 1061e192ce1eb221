// The end of a game: victory and defeat, the summary, the rematch, and what is left in the shell.
import {expect, test} from 'vitest';
import {rulesFor} from '../../engine/samples.js';
import {keys} from '../../terminal/pty.js';
import {open} from '../harness.js';
import {againstComputer, atFiring, atPlacement, fireToTheEnd} from './games.js';

const {enter} = keys;

/** A game on one small ship each, which Ada has just won. */
async function wonByAda() {
	const app = await atPlacement({rules: rulesFor(3, 3, [2])});
	await app.type(enter.repeat(5), 'a1\rc3\ra2\r');
	return app;
}

test.each([
	{columns: 80, rows: 24},
	{columns: 140, rows: 40},
])('a defeat has a screen of its own at %o', async window => {
	const app = await againstComputer('hard', {...window, labels: 'letters'});
	await app.type('*', '*');
	await fireToTheEnd(app);
	expect(app.screen).toContain('The coach was used.');
	expect(app.screen).toMatchSnapshot();
});

test("game over keeps the save's whole path behind s, and leaves the summary in the shell", async () => {
	const app = await wonByAda();
	const [{path}] = app.saves.entries('all');
	expect(app.screen).not.toContain('.json');
	await app.type('s');
	expect(app.screen.replace(/\s/g, '')).toContain(path);
	expect(app.exitMessage?.split('\n')).toEqual([
		'Battleship (test, 3x3)',
		'Ada beat Grace in 2 shots, with 1 ship afloat.',
		'Ada: 2 shots, 100% hit',
		'×#',
		'Grace: 1 shot, 0% hit',
		'·',
		'(· miss, × hit, # sunk)',
	]);
});

test('an unfinished game leaves how to resume it, once there is something to resume', async () => {
	expect((await atPlacement()).exitMessage).toBeUndefined();
	expect((await atFiring()).exitMessage).toBe(
		'The game is saved. To carry on: battleship-tui resume',
	);
});

test('rematches keep the score and alternate the first shot, also across a resume', async () => {
	const app = await wonByAda();
	await app.type('r', enter.repeat(5), keys.escape, enter);
	expect(app.screen).toContain('Ada 1-0 Grace');
	expect(app.screen).toContain("Grace's turn");
	await app.type('a1\rc3\r');
	expect(app.screen).toContain('Round 2');
	await app.type('a2\r');
	expect(app.screen).toContain('Grace won!');
	expect(app.exitMessage).toContain('Score: Ada 1-1 Grace');
	await app.type('r', enter.repeat(5));
	expect(app.screen).toContain("Ada's turn");
	expect((await open({name: 'record'}, {saves: app.saves})).screen).toMatch(/Won-lost +1-1/);
});
