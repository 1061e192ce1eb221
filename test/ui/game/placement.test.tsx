// Placing a fleet.
import {expect, test} from 'vitest';
import {rulesFor} from '../../engine/samples.js';
import {keys} from '../../terminal/pty.js';
import {atNames, atPlacement, boardsOf} from './games.js';

const {down, left, right, enter, escape, tab} = keys;

/** The heading, and the text at the right of the board with its lines joined. */
function besideBoard(screen: string) {
	const lines = screen.split('\n');
	return [...lines.slice(0, 2), ...lines.map(line => line.slice(44).trim())].join(' ');
}

test.each([
	['vert', 'At 0 0, vertical'],
	['vhorizontally', 'At 0 0, horizontal'],
	['r', 'vertical'],
	[' ', 'vertical'],
	['vert 3 4', 'At 3 4_, vertical'],
	['0 8', 'Battleship would be off the board'],
	['0 8\r', 'Not at 0 8'],
	[`\r${left}`, 'Carrier would overlap Battleship'],
	['\r\ru', 'place your C'],
	['3\r', '"3" is not a square'],
	['ф', 'The keyboard is not set to Latin letters'],
	['ф3\r', 'The keyboard is not set to Latin letters'],
	['фv', 'vertical'],
	['cv', 'vertical'],
	['ac3\r', 'Every ship is placed'],
])('%j shows "%s"', async (typed, shown) => {
	const app = await atPlacement();
	await app.type(typed);
	expect(besideBoard(app.screen)).toContain(shown);
});

test.each([
	['a3', 'A3'],
	['a 3', 'A3'],
	['c3', 'C3'],
	['va3', 'vA3'],
	['ve5', 'vE5'],
	['h3', 'H3'],
	['r3', 'R3'],
	['vh3', 'vH3'],
	['J1\ru3', 'J1\rU3'],
	['q3', 'Q3'],
	['aa3', 'AA3'],
	['ac3', 'AC3'],
	['vh3 4', 'D5'],
	['vh3,4', 'D5'],
	['v5d', 'vD5'],
	['J1\ru3 4', 'D5'],
])('%j and Enter places what %j does', async (typed, capitals) => {
	const screens: string[] = [];
	for (const text of [typed, capitals]) {
		const app = await atPlacement({rules: rulesFor(30, 10, [3, 2, 2]), labels: 'letters'});
		await app.type(text, enter);
		screens.push(app.screen);
	}
	expect(screens[0]).toBe(screens[1]);
	expect(screens[0]).toMatch(/Ship [23] of 3/);
});

test('a click keeps its ship when a number follows a command', async () => {
	const app = await atPlacement();
	await app.type('h');
	await app.click('Ada, place', 8, 8);
	await app.type('7 0\r');
	expect(app.screen).toContain('Ship 3 of 5');
});

test('placing at random again keeps the ships that were placed by hand', async () => {
	const app = await atPlacement();
	await app.type('9 0\r', 'a');
	const first = app.screen;
	await app.type('a');
	expect(app.screen).not.toBe(first);
	expect(app.screen).toMatch(/9 ▐▪ +B +▪ +▪/);
});

test('a dead end says so, and can be taken back', async () => {
	const app = await atPlacement({rules: rulesFor(1, 4, [1, 3])});
	await app.type(right, enter);
	expect(app.screen).toContain('no room left for B');
	await app.type('u', enter, enter);
	expect(app.screen).toContain('your fleet is ready');
});

test('the mouse turns and places a ship', async () => {
	const app = await atPlacement();
	await app.click('Ada, place', 8, 8, 'right');
	await app.click('Ada, place', 8, 8);
	expect(app.screen).toMatch(/5 +· +· +▐B/);
});

test('Esc never goes back into a confirmed fleet', async () => {
	const app = await atPlacement();
	await app.type('a', enter, escape);
	expect(app.screen).toContain('Continue');
	await app.type(enter);
	expect(app.screen).toContain('Pass the keyboard to Grace');
});

test.each([
	['C4', 'At C4_, horizontal'],
	['4c', 'At 4c = C4'],
	['2 3', 'At 2 3 = C4'],
	['H', 'At H_, horizontal'],
	['A9\r', 'Not at A9: Battleship would be off the board'],
	['a', 'your fleet is ready'],
])('with letters, a capital or a digit starts a square: %j shows "%s"', async (typed, shown) => {
	const app = await atPlacement({labels: 'letters'});
	await app.type(typed);
	expect(besideBoard(app.screen)).toContain(shown);
});

test('Tab chooses the next ship, and u takes ships back in the order that they were placed', async () => {
	const app = await atPlacement();
	await app.type(tab, tab);
	expect(app.screen).toContain('place your D');
	await app.type('5 5\r');
	expect(app.screen).toContain('place your B');
	await app.type(enter, 'u');
	expect(boardsOf(app.screen)).toContain('▪   D   ▪');
	await app.type('u');
	expect(app.screen).toContain('place your D');
});

test('a draft that skips ships is saved and resumed', async () => {
	const app = await atPlacement();
	await app.type('\u001B[Z', '5 5\r', escape, enter, enter);
	expect(app.screen).toContain('Ada, place your B');
	expect(boardsOf(app.screen)).toContain('▪   S   ▪');
});

test('a placed ship is picked up by Tab or a click, and Esc puts it back', async () => {
	const app = await atPlacement();
	await app.type(enter.repeat(5));
	const ready = app.screen;
	await app.type(tab, down, down, down);
	expect(app.screen).toContain('Ada, move your B');
	await app.type(escape);
	expect(app.screen).toBe(ready);
	await app.click('P   ▪');
	await app.type('9 0\r');
	expect(app.screen).toContain('your fleet is ready');
	expect(boardsOf(app.screen).split('\n')[9]).toContain('P   ▪');
	expect(boardsOf(app.screen).match(/P {3}▪/g)).toHaveLength(1);
});

test('a long name gives way to the instruction, and the handover says how to go on', async () => {
	const app = await atNames();
	await app.type(`${'山田太郎'.repeat(10)}\rGrace\r`);
	expect(app.screen).toContain('…, place your B (Battleship), 4 long');
	await app.type('a', enter);
	expect(app.screen).toContain('Press Enter when nobody else can see the screen.');
});
