// The screens that set up a game: the choice of game, the rules and the names.
import {describe, expect, test} from 'vitest';
import {standardRules} from '../../../source/engine/rules.js';
import {namedGames} from '../../../source/storage/user-files/named-games.js';
import {rulesFor} from '../../engine/samples.js';
import {scratchFile} from '../../program.js';
import {keys} from '../../terminal/pty.js';
import {open} from '../harness.js';
import {settingsFileWith} from '../settings/services.js';
import {expectScreen, windows, wordsOf} from './windows.js';

const {up, down, right, enter, escape, tab} = keys;
const classic = namedGames()[0].rules;
const person = {kind: 'person'} as const;
const medium = {kind: 'computer', level: 'medium'} as const;
const choosing = {name: 'config', opponent: person, ruleFlags: {}} as const;
const naming = {name: 'names', plan: {rules: classic, opponent: person}} as const;

test.each(windows)('every screen at %s', async (_, window) => {
	const app = await open(
		{...choosing, opponent: medium},
		{...window, settings: {names: ['Ada', null]}},
	);
	const steps = {
		games: [down, down],
		rules: ['r'],
		names: [enter],
		file: [escape, escape, up, up, up, enter, 'nowhere\r'],
		maker: [escape, up, enter, '8', down, '8', 'a'],
		save: ['s'],
		'no room': [escape, '9'],
	};
	for (const [name, typed] of Object.entries(steps)) {
		await app.type(...typed);
		expectScreen(app.screen, name, window);
	}
});

describe('choosing a game', () => {
	test.each([
		[0, 'classic', {}],
		[1, 'classic', {turns: 'salvo'}],
		[2, 'flotilla', {turns: 'streak', announce: 'sunk', touching: false}],
		[3, 'quick', {}],
	])('game %i is %s with %j', async (index, name, houseRules) => {
		const settingsFile = settingsFileWith();
		const app = await open(choosing, {settingsFile});
		await app.type(down.repeat(index), enter, enter, enter);
		expect(settingsFile.state.settings.lastGame?.rules).toMatchObject({
			...standardRules,
			...houseRules,
			config: {name},
		});
	});

	test('the last game and level are preselected, and a flag changes only its own rule', async () => {
		const lastGame = {opponent: person, rules: namedGames()[2].rules};
		const app = await open(
			{name: 'menu', ruleFlags: {turns: 'salvo'}},
			{settings: {lastGame, level: 'easy'}},
		);
		await app.type(down, enter);
		expect(app.screen).toMatch(/\[easy][^]*❯ Morskoy boy/);
		await app.type(enter);
		expect(app.screen).toContain('salvo, named when sunk, no touching');
	});

	test('a last game that has no name is listed', async () => {
		const lastGame = {opponent: person, rules: rulesFor(4, 5, [2])};
		const app = await open(choosing, {settings: {lastGame}});
		expect(app.screen).toMatch(/❯ Your last game +4 × 5, 1 ship/);
	});

	test('Esc comes back to the same game and level, which the mouse also picks', async () => {
		const app = await open({...choosing, opponent: medium});
		await app.click('hard');
		await app.click('Quick');
		await app.click('Quick');
		expect(app.screen).toContain('what is your name');
		await app.type(escape);
		expect(app.screen).toMatch(/\[hard][^]*❯ Quick/);
	});

	test('the preview has the labels in force', async () => {
		expect((await open(choosing)).screen).toMatch(/ J [ ▐▗▝]/);
		expect((await open(choosing, {settings: {labels: 'numbers'}})).screen).toMatch(/ {2}9 [ ▐▗▝]/);
	});

	test('a path is completed with Tab, and a bad file is explained in place', async () => {
		const app = await open(choosing);
		await app.type(up, enter, scratchFile('bad.txt', '10\n10\n1\nP 0').slice(0, -5), tab, enter);
		expect(wordsOf(app.screen)).toContain('bad.txt, line 4: the size of ship P');
		await app.type('\u0015', scratchFile('mine.txt', '4 5\n1\nP 2'), enter);
		expect(app.screen).toContain('Choose the rules  mine');
	});
});

describe('the rules', () => {
	test('are chosen in the app, and kept for Esc', async () => {
		const app = await open({name: 'rules', opponent: medium, rules: classic});
		await app.type(right, down, right, down, right);
		await app.click('forbidden');
		await app.type(enter);
		expect(app.screen).toContain('salvo, named when sunk, no touching');
		await app.type(escape);
		expect(app.screen).toContain('[hard]');
	});

	test('are refused while the fleet has no room under them', async () => {
		const app = await open({name: 'rules', opponent: person, rules: rulesFor(2, 2, [2, 2])});
		await app.type(up, right, enter);
		expect(app.screen).toContain('No room');
		await app.type(right, enter);
		expect(app.screen).toContain('what is your name');
	});
});

describe('the names', () => {
	test("the second player cannot take the first one's", async () => {
		const app = await open(naming);
		await app.type('Ada\rAda\r');
		expect(app.screen).toContain('The other player has that name');
	});

	test('letters are text, Backspace takes a whole character, and Enter alone is the default', async () => {
		const app = await open(naming);
		await app.type('q?😀', keys.backspace, '船', enter, enter);
		expect(app.screen).toContain('q?船, place your B');
		await app.type('a', enter);
		expect(app.screen).toContain('Pass the keyboard to Player 2');
	});

	test.each([
		['\r\r', 'Ada', 'Grace', ['Ada', 'Grace']],
		['Bo\r\r', 'Bo', 'Grace', ['Bo', 'Grace']],
		['Grace\r\r', 'Grace', 'Ada', ['Grace', 'Ada']],
		['\rPlayer 2\r', 'Ada', 'Player 2', ['Ada', null]],
	])('with Ada and Grace remembered, %j gives %s and %s', async (typed, first, second, names) => {
		const settingsFile = settingsFileWith({names: ['Ada', 'Grace']});
		const app = await open(naming, {settingsFile});
		await app.type(typed);
		expect(app.screen).toContain(`${first}, place your B`);
		await app.type('a', enter);
		expect(app.screen).toContain(`Pass the keyboard to ${second}`);
		expect(settingsFile.state.settings.names).toEqual(names);
	});

	test('a game against the computer keeps the second name, and two players keep the level', async () => {
		const settingsFile = settingsFileWith({names: [null, 'Grace']});
		const plan = {rules: classic, opponent: {kind: 'computer', level: 'easy'}} as const;
		await (await open({name: 'names', plan}, {settingsFile})).type('Ada\r');
		await (await open(naming, {settingsFile})).type(enter, enter);
		expect(settingsFile.state.settings).toMatchObject({names: ['Ada', 'Grace'], level: 'easy'});
	});
});
