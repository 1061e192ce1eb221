// The screens of a game at one keyboard.
import {describe, expect, test} from 'vitest';
import {rulesFor} from '../../engine/samples.js';
import {keys} from '../../terminal/pty.js';
import {open} from '../harness.js';
import {atFiring, atNames, atPlacement, boardsOf, winningShots, type Setting} from './games.js';

const {down, left, right, enter, escape} = keys;

describe.each([
	['80x24', {}],
	['50x18 in ASCII', {columns: 50, rows: 18, isAscii: true}],
	['40x16', {columns: 40, rows: 16}],
] as const)('at %s', (_, window: Setting) => {
	test('every screen, from the menu to the review', async () => {
		const app = await open({name: 'menu'}, window);
		const steps = {
			menu: [],
			config: [down, enter],
			rules: [enter],
			names: [enter, 'Ada\rGr'],
			placement: ['ace\r', enter, 'v', left],
			'fleet ready': ['h', right, enter.repeat(4)],
			handover: [enter],
			firing: [enter.repeat(7), ...winningShots.slice(0, 10), down],
			help: ['?'],
			'game over': ['x', ...winningShots.slice(10)],
			replay: ['v', down],
			'heat map': ['c'],
			summary: ['s'],
		};
		for (const [name, typed] of Object.entries(steps)) {
			await app.type(...typed);
			const lines = app.screen.split('\n');
			expect(app.screen).toMatchSnapshot(name);
			expect(lines).toHaveLength(window.rows ?? 24);
			expect(Math.max(...lines.map(line => line.length))).toBeLessThanOrEqual(window.columns ?? 80);
			if (window.isAscii) expect(app.screen).toMatch(/^[ -~\n]*$/);
		}
	});
});

describe('placing', () => {
	test.each([
		['vert', 'At 0 0, vertical'],
		['vHORizontally', 'At 0 0, horizontal'],
		['r', 'vertical'],
		[' ', 'vertical'],
		['vert 3 4', 'Row and column: 3 4_, vertical'],
		['0 8', 'B would be off the board'],
		['0 8\r', 'Not at 0 8'],
		[`\r${left}`, 'C would overlap B'],
		['\r\ru', 'place your C'],
		['4\r', '"4" is not a square'],
	])('%j shows "%s"', async (typed, shown) => {
		const app = await atPlacement();
		await app.type(typed);
		expect(app.screen).toContain(shown);
	});

	test('dealing again keeps the ships that were placed by hand', async () => {
		const app = await atPlacement();
		await app.type('9 0\r', 'a');
		const first = app.screen;
		await app.type('a');
		expect(app.screen).not.toBe(first);
		expect(app.screen).toMatch(/9 ▐B {2}B {2}B {2}B▌/);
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
		await app.click('┃ 3', 8, 0, 'right');
		await app.click('┃ 3', 8);
		expect(app.screen).toMatch(/6 {2}· ▐B▌/);
	});

	test('Esc never goes back into a confirmed fleet', async () => {
		const app = await atPlacement();
		await app.type('a', enter, escape);
		expect(app.screen).toContain('Continue');
		await app.type(enter);
		expect(app.screen).toContain('Pass the keyboard to Grace');
	});
});

describe('firing', () => {
	test('unhit ships show only while their owner asks, and not past the turn', async () => {
		const app = await atFiring();
		expect(boardsOf(app.screen)).not.toMatch(/[A-Z]/);
		await app.type('f');
		expect(boardsOf(app.screen).match(/[A-Z]/g)).toHaveLength(17);
		await app.type('9 9\r');
		expect(boardsOf(app.screen)).not.toMatch(/[A-Z]/);
		await app.type('9 9\r');
		expect(boardsOf(app.screen)).not.toMatch(/[A-Z]/);
	});

	test("a stray Enter fires nobody's shot", async () => {
		const app = await atFiring();
		await app.type(right, enter, enter);
		expect(app.screen).toContain("Grace's turn: Aim with the arrows");
		await app.type(down, enter, enter);
		expect(app.screen).toContain("Ada's turn: 0 1 has already been fired at.");
	});

	test('a typed square off the board leaves the aim where it was', async () => {
		const app = await atFiring();
		await app.type('3 55\r', enter);
		expect(app.screen).toContain("Ada's turn: Aim with the arrows");
	});

	test.each(['3 x', '-1 2'])('the slip %j is refused, and fires nowhere', async typed => {
		const app = await atFiring();
		await app.type(right, typed, enter);
		expect(app.screen).toMatch(/Ada's turn: .*(not a square|off the board)/);
	});

	test('a small window tells the whole round, and the ships that a salvo hit', async () => {
		const app = await atFiring({columns: 50, rows: 18});
		await app.type('9 9\r0 0\r');
		expect(app.screen).toContain("Ada missed. Grace hit Ada's B!");
		const salvo = await atFiring({columns: 50, rows: 18, house: {turns: 'salvo'}});
		await salvo.type('0 0\r0 4\r1 3\r1 4\r9 9\r');
		expect(salvo.screen).toContain('Ada: 4 hits in 5 shots. Hit B C P. Sank P.');
	});

	test('a click fires, and only at the target', async () => {
		const app = await atFiring();
		await app.click('│ 1', 5);
		expect(app.screen).not.toContain('Ada hit');
		await app.click('┃ 1', 5);
		expect(app.screen).toContain("Ada hit Grace's D!");
	});

	test('a salvo is picked square by square, and a pick can be taken back', async () => {
		const app = await atFiring({house: {turns: 'salvo'}});
		await app.type('0 0\r5 5\r', 'u', '1 3\r1 4\r9 9\r');
		expect(app.screen).toContain('shot 5 of 5');
		expect(app.screen).not.toContain('hit');
		await app.type('8 8\r');
		expect(app.screen).toContain("Ada destroyed Grace's P!");
		expect(app.screen).toContain("Grace's turn: shot 1 of 4");
	});

	test('under announce sunk, hits on different ships look the same', async () => {
		const screens = [];
		// On 0 3 and 0 4 Grace has B and C, or else two squares of B.
		for (const start of ['0 0', '0 1']) {
			const app = await atPlacement({house: {announce: 'sunk'}});
			await app.type(enter.repeat(7), start, enter.repeat(6));
			await app.type('0 3\r9 9\r0 4\r');
			screens.push(app.styled);
		}
		expect(screens[0]).toBe(screens[1]);
		expect(screens[0]).toContain("Ada hit one of Grace's ships!");
	});

	test('a large board scrolls with the aim, and keeps its numbers', async () => {
		const app = await atFiring({rules: rulesFor(100, 100, [4, 5, 3, 3, 2])});
		await app.type('57 99', down);
		expect(app.screen).toMatchSnapshot();
	});

	test('a window that is too small says so, and keeps the game', async () => {
		const app = await atFiring();
		const before = app.screen;
		await app.resize({columns: 30, rows: 10});
		await app.type('5 5\r');
		expect(app.screen).toContain('40×16');
		await app.resize({columns: 80, rows: 24});
		expect(app.screen).toBe(before);
	});

	test('without colour, no colour is sent', async () => {
		const app = await atFiring({palette: 'none'});
		await app.type(...winningShots.slice(0, 9), 'f');
		expect(new Set(app.styled.match(/(?<=\[)[\d;]+(?=m)/g))).toEqual(
			new Set(['1', '2', '7', '22', '27']),
		);
	});

	test('a rematch starts a new game with the same players', async () => {
		const app = await atFiring();
		await app.type(...winningShots, enter);
		expect(app.screen).toContain('Ada won!');
		await app.type('r');
		expect(app.screen).toContain('Ada, place your B');
	});
});

describe('against the computer', () => {
	async function againstHard() {
		const app = await atNames({opponent: {kind: 'computer', level: 'hard'}});
		await app.type('Ada\r', enter.repeat(6));
		return app;
	}

	test("it replies by itself, and the player's fleet always shows", async () => {
		const app = await againstHard();
		expect(boardsOf(app.screen).match(/[A-Z]/g)).toHaveLength(17);
		await app.type('5 5\r');
		await app.sees("Ada's turn");
		expect(app.screen).toMatch(/Computer (missed|hit)/);
	});

	test('a quick player loses no shot, and game over says that the coach was used', async () => {
		const app = await againstHard();
		await app.type('c');
		expect(app.screen).toMatchSnapshot();
		await app.type('c');
		for (let index = 0; !app.screen.includes('won!'); index++)
			await app.type(`${Math.floor(index / 10)} ${index % 10}\r`);
		expect(app.screen).toContain('The coach was used.');
	});
});
