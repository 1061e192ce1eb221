// The `replay` command without a terminal: its text, and its JSON.
import fs from 'node:fs';
import path from 'node:path';
import {expect, test} from 'vitest';
import {root, run, scratchFile} from '../program.js';

const finished = path.join(root, 'test/storage/fixtures/v1-finished.json');
const lasting = {medium: expect.any(Number), hard: expect.any(Number)};

test('--json prints one object, whose totals are the sums of its shots', () => {
	const {stdout, status} = run(['replay', finished, '--json']);
	const {winner, players, shots} = JSON.parse(stdout);
	expect([status, winner, stdout.trimEnd().includes('\n')]).toEqual([0, 1, false]);
	expect(shots.at(-1)).toMatchObject({player: 1, result: 'sunk'});
	for (const [index, player] of players.entries()) {
		const own = shots.filter(shot => shot.player === index);
		expect(player).toEqual({
			name: ['Ada', 'Computer'][index],
			shots: own.length,
			hits: own.filter(shot => shot.result !== 'miss').length,
			lost: expect.closeTo(
				own.reduce((total, shot) => total + shot.lost, 0),
				6,
			),
			luck: expect.any(Number),
			level: [undefined, expect.any(String)][index],
			hiding: {lasts: lasting, average: lasting, giveaways: expect.any(Array)},
		});
	}
	expect(shots.find(shot => shot.lost === 1).reason).toEqual({
		kind: 'no-fit',
		text: expect.stringMatching(/^No ship afloat fitted at \d \d\.$/),
	});
	expect(shots.filter(shot => shot.lost > 0 && `${shot.square}` === `${shot.best}`)).toEqual([]);
});

test("the text leads with the verdict, and numbers each player's shots from 1", () => {
	const {stdout} = run(['replay', finished]);
	const {players} = JSON.parse(run(['replay', finished, '--json']).stdout);
	expect(stdout.split('\n').slice(0, 13)).toMatchSnapshot();
	for (const {name, shots} of players) {
		const numbers = stdout.matchAll(new RegExp(`^(\\d+)\\. \\d \\d: ${name} `, 'gm'));
		expect([...numbers].map(([, number]) => Number(number))).toEqual(
			Array.from({length: shots}, (_, index) => index + 1),
		);
	}
});

test('a name in a save reaches the output only as text', () => {
	const text = fs.readFileSync(finished, 'utf8').replace('"Ada"', '"A\\u009B2J\\u202E"');
	const file = scratchFile('game.json', text);
	for (const flags of [[], ['--json']]) {
		expect(run(['replay', file, ...flags]).stdout).toMatch(/^[ -~\n]+$/);
	}
});
