// Firing, at one keyboard and against the computer.
import {describe, expect, test} from 'vitest';
import {namedGames} from '../../../source/storage/user-files/named-games.js';
import {rulesFor} from '../../engine/samples.js';
import {keys} from '../../terminal/pty.js';
import {open} from '../harness.js';
import {againstComputer, atFiring, atNames, atPlacement, boardsOf, winningShots} from './games.js';

const {down, right, enter, tab, backspace} = keys;

test('unhit ships show only while their owner asks, and not past the turn', async () => {
	const app = await atFiring();
	expect(boardsOf(app.screen)).not.toMatch(/[A-Z]/);
	await app.type(tab);
	expect(app.screen).toContain('Ada, show your fleet? y/n');
	await app.type(enter, tab, tab);
	expect(boardsOf(app.screen)).not.toMatch(/[A-Z]/);
	await app.type(tab, 'y');
	expect(boardsOf(app.screen).match(/[A-Z]/g)).toHaveLength(5);
	await app.type('9 9\r');
	expect(boardsOf(app.screen)).not.toMatch(/[A-Z]/);
	await app.type('9 9\r');
	expect(boardsOf(app.screen)).not.toMatch(/[A-Z]/);
});

test('a square in Cyrillic is refused for its letters, and can be typed again', async () => {
	const app = await atFiring();
	await app.type('б7\r');
	expect(app.screen).toContain("Ada's turn: The keyboard is not set to Latin letters.");
	await app.type('бb7\r');
	expect(app.screen).toContain("Grace's turn");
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

test('a small window names the last shot, and the ship that a salvo sank', async () => {
	const app = await atFiring({columns: 50, rows: 18});
	await app.type('9 9\r0 0\r');
	expect(app.screen).toContain("0 0: Grace hit Ada's Battleship!");
	const salvo = await atFiring({columns: 50, rows: 18, house: {turns: 'salvo'}});
	await salvo.type('0 0\r0 4\r1 3\r1 4\r9 9\r');
	expect(salvo.screen).toContain("1 4: Ada destroyed Grace's Patrol Boat!");
});

test('a click fires, and only at the target', async () => {
	const app = await atFiring();
	await app.click("Ada's waters", 1, 3);
	expect(app.screen).not.toContain('Ada hit');
	await app.click("Grace's waters", 1, 3);
	expect(app.screen).toContain("Ada hit Grace's Destroyer!");
});

test('a salvo is picked square by square, and a pick can be taken back', async () => {
	const app = await atFiring({house: {turns: 'salvo'}});
	await app.type('0 0\r5 5\r', backspace, '1 3\r1 4\r9 9\r');
	expect(app.screen).toContain('shot 5 of 5');
	expect(app.screen).not.toContain('hit');
	await app.type('8 8\r');
	expect(app.screen).toContain("Ada destroyed Grace's Patrol Boat!");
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
	await app.type(...winningShots.slice(0, 9), tab, 'y');
	expect(new Set(app.styled.match(/(?<=\[)[\d;]+(?=m)/g))).toEqual(
		new Set(['0', '1', '2', '7', '22', '27']),
	);
});

test('a square that is picked twice is not called fired at', async () => {
	const app = await atFiring({house: {turns: 'salvo'}, labels: 'letters'});
	await app.type('b2\rb2\r');
	expect(app.screen).toContain('B2 is already in this salvo.');
});

test("on a large board, Tab lets the arrows scroll the player's own", async () => {
	const app = await againstComputer('easy', {rules: rulesFor(40, 40, [2]), labels: 'letters'});
	await app.type(tab, down.repeat(6));
	expect(app.screen).toMatch(/ AN +·/);
	await app.type(tab, down);
	expect(app.screen).toContain('aiming at B1');
});

test('the newest shot has its own sign on the smallest squares too', async () => {
	const app = await atFiring({rules: rulesFor(6, 15, [1, 1, 1, 1, 1]), palette: 'none'});
	await app.type('3 3\r');
	expect(app.screen).toContain('· ● ·');
});

describe('typing a square', () => {
	test.each(['b7', 'B7', 'b 7', '7b', '1 6'])('%j fires at B7', async typed => {
		const app = await atFiring({labels: 'letters'});
		await app.type(typed, enter);
		expect(app.screen).toContain("B7: Ada hit Grace's Submarine!");
	});

	test.each([
		['letters', '3 4', 'aiming at 3 4 = D5'],
		['numbers', 'd5', 'aiming at d5 = 3 4'],
		['letters', 'c4', 'aiming at C4_'],
		['letters', 'f3', 'aiming at F3_'],
		['letters', 'k1\r', 'K1 is off the board: rows are A to J, columns 1 to 10.'],
		['letters', 'b\r', '"b" is not a square'],
	] as const)('with %s, %j shows "%s"', async (labels, typed, shown) => {
		const app = await atFiring({labels});
		await app.type(typed);
		expect(app.screen).toContain(shown);
		expect(boardsOf(app.screen)).not.toMatch(/[A-Z]/);
	});

	test('the aim follows the row as soon as it is typed', async () => {
		const app = await atFiring({labels: 'letters'});
		await app.type('e');
		expect(app.screen).toMatch(/ E \[·]/);
	});

	test('q and two letters start a square on a board that has such rows', async () => {
		const app = await atFiring({labels: 'letters', rules: rulesFor(30, 10, [4, 5, 3, 3, 2])});
		expect(app.screen).not.toContain('q quit');
		await app.type('q2\r', 'ab10\r');
		expect(app.screen).toMatch(/AB10 +miss +Q2 +miss/);
	});

	test("the setting overrides the game's labels", async () => {
		const app = await atFiring({labels: 'letters', settings: {labels: 'numbers'}});
		await app.type('b7\r');
		expect(app.screen).toContain('1 6: Ada hit');
	});
});

describe('sunk ships', () => {
	test('two that touch stay two', async () => {
		const app = await atFiring();
		await app.type(...winningShots.slice(0, 28));
		expect(app.screen).toMatch(/(▝(#[ ▁]{2}){3,4}#►){2}/);
	});

	test('one is a single hull when only its sinking named it', async () => {
		const app = await atPlacement({
			rules: rulesFor(5, 5, [3, 1]),
			house: {announce: 'sunk', touching: false},
		});
		await app.type(enter.repeat(7), 'a1\re1\ra3\re2\ra2\re3\re5\re4\r');
		expect(app.screen).toMatch(/[▐█ ]# +# +# +[▙▛▌►]?/);
	});
});

test('each board lists its own shots, and a salvo by its answers', async () => {
	const app = await atFiring({house: {turns: 'salvo'}, labels: 'letters'});
	await app.type('j1\rj2\rb4\rb5\rj3\r', 'a1\ra2\ri1\ri2\r');
	expect(app.screen).toMatch(
		/A1 A2 hit Battleship +B5 +sank Patrol Boat\n +I1 I2 miss +B4 +hit Patrol Boat\n +J1 J2 J3 miss/,
	);
});

test.each([
	['Morskoy boy', /1 ■■■■ +2 ■■■ +3 ■■ +4 ■/],
	['Ocean', /A Flagship +■{7}[^]*T Tug +■■/],
])('%s has its name, the level and its fleet at 80x24', async (name, fleet) => {
	const rules = namedGames().find(game => game.name === name)?.rules;
	const app = await atNames({rules, opponent: {kind: 'computer', level: 'easy'}});
	await app.type('Ada\ra\r');
	expect(app.screen).toContain(`${name}  Ada v Computer (easy)`);
	expect(app.screen).toMatch(fleet);
});

test.each([
	{columns: 80, rows: 24},
	{columns: 140, rows: 40},
	{columns: 50, rows: 18},
])('the coach moves no board at %o', async window => {
	const app = await againstComputer('hard', {...window, labels: 'letters'});
	const labelRows = () => app.screen.split('\n').map(line => /^ *[A-J] /.exec(line)?.[0].length);
	const before = labelRows();
	await app.type('*');
	await app.sees('Coach: try');
	expect(labelRows()).toEqual(before);
});

test('a sentence starts under a board, and loses its square before it leaves its column', async () => {
	const app = await atNames({labels: 'letters'});
	await app.type('Alexandra\rGrace\r', enter.repeat(13));
	const columnOf = (text: string) =>
		app.screen
			.split('\n')
			.findLast(line => line.includes(text))
			?.indexOf(text);
	const [left, right] = [columnOf("Alexandra's waters"), columnOf("Grace's waters")];
	await app.type('a1\r');
	expect(columnOf("Alexandra hit Grace's Battleship!")).toBe(right);
	await app.type('j1\r');
	expect(columnOf('J1: Grace missed.')).toBe(left);
	expect(columnOf("Alexandra hit Grace's Battleship!")).toBe(right);
	await app.type('b4\rj2\rb5\r');
	expect(columnOf("Alexandra destroyed Grace's Patrol Boat!")).toBe(left);
});

test("the aim shows the coach's chance whole, and the coach's choice stays apart from the next", async () => {
	const app = await againstComputer('hard', {labels: 'letters', palette: 'none'});
	await app.type('*', 'c3');
	const [, chance] = /Here: ~?(\d\d)%/.exec(app.screen) ?? [];
	expect(app.screen).toContain(`[${chance}]`);
	expect(app.screen).toMatch(/ \d\d◆/);
});

describe('a takeback', () => {
	test('Backspace takes typed text first, and then asks the other player', async () => {
		const app = await atFiring({labels: 'letters'});
		await app.type('b7\r', 'c', backspace);
		expect(app.screen).not.toContain('take back');
		await app.type(backspace);
		expect(app.screen).toContain('Grace, let Ada take back B7? y/n');
		await app.type(backspace);
		expect(app.screen).toContain("Grace's turn");
		await app.type(backspace, 'y');
		expect(app.screen).toContain("Ada's turn");
		expect(app.screen).not.toContain('Ada hit');
	});

	test("hides the asker's fleet before the other player is called over", async () => {
		const app = await atFiring({house: {turns: 'streak', announce: 'sunk'}});
		await app.type('a1\r', tab, 'y', backspace);
		expect(app.screen).toContain('Grace, let Ada take back');
		expect(boardsOf(app.screen)).not.toMatch(/[A-Z]/);
	});

	test('is saved, and the win that follows counts apart', async () => {
		const app = await atFiring();
		await app.type('9 9\r', backspace, 'y', keys.escape, enter, ...winningShots);
		expect(app.screen).toContain('Ada had 1 takeback.');
		const list = await open({name: 'saves'}, {saves: app.saves});
		expect(list.screen).toContain('Ada won, takeback');
		expect((await open({name: 'record'}, {saves: app.saves})).screen).toContain('1 aided win');
	});

	test('against the computer, its reply is undone too', async () => {
		const app = await againstComputer('hard');
		const before = boardsOf(app.screen);
		await app.type('a1\r');
		await app.sees("Ada's turn");
		await app.type(backspace, 'y');
		expect(boardsOf(app.screen)).toBe(before);
	});
});

describe('against the computer', () => {
	test("it replies by itself, and the player's fleet always shows", async () => {
		const app = await againstComputer('hard');
		expect(boardsOf(app.screen).match(/[A-Z]/g)).toHaveLength(5);
		await app.type('5 5\r');
		await app.sees("Ada's turn");
		expect(app.screen).toMatch(/Computer (missed|hit)/);
	});

	test('* shows the coach', async () => {
		const app = await againstComputer('hard', {labels: 'letters'});
		await app.type('*');
		expect(app.screen).toMatchSnapshot();
	});
});

test('a large window names the ships under both boards', async () => {
	const app = await againstComputer('hard', {columns: 140, rows: 40});
	expect(app.screen.match(/P Patrol Boat/g)).toHaveLength(2);
});
