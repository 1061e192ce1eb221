// Resigning at one keyboard and against the computer.
import {expect, test} from 'vitest';
import {againstComputer, atFiring} from './games.js';

test('at one keyboard, the player on turn is asked by name', async () => {
	const app = await atFiring();
	await app.type('0 0\r', '!');
	expect(app.screen).toContain('Grace, resign this game?');
	await app.type('n');
	expect(app.screen).toContain("Grace's turn");
	await app.type('!', 'y');
	expect(app.screen).toMatch(/Ada won! +Grace resigned\./);
	expect(app.exitMessage).toContain('Ada beat Grace by resignation');
});

test.each(['', '0 0\r'])('against the computer, after %j, the game can be reviewed', async shot => {
	const app = await againstComputer('expert');
	await app.type(shot, '!', 'y', 'v');
	expect(app.screen).toContain('Computer won! Ada resigned.');
});
