// The screens that set up a game: config, rules and names.
import {describe, expect, test} from 'vitest';
import {standardRules} from '../../../source/engine/rules.js';
import {rulesFor} from '../../engine/samples.js';
import {scratchFile} from '../../program.js';
import {keys} from '../../terminal/pty.js';
import {atNames, classic} from '../game/games.js';
import {open} from '../harness.js';

const {up, down, right, enter, escape, tab} = keys;

describe('setting up', () => {
	test('a path is completed with Tab, and a bad file is explained in place', async () => {
		const app = await open({name: 'config', opponent: {kind: 'person'}, houseRules: standardRules});
		await app.type(scratchFile('bad.txt', '10\n10\n1\nP 0').slice(0, -5), tab, enter);
		expect(app.screen.replace(/\s+/g, ' ')).toContain('bad.txt, line 4: the size of ship P');
		await app.type('\u0015', scratchFile('mine.txt', '4 5\n1\nP 2'), enter);
		expect(app.screen).toContain('mine, 4 × 5');
	});

	test('the rules are chosen in the app, and kept for whoever comes back', async () => {
		const app = await open({
			name: 'rules',
			opponent: {kind: 'computer', level: 'medium'},
			rules: classic,
		});
		await app.type(right, down, right, down, right);
		await app.click('forbidden');
		await app.type(enter);
		expect(app.screen).toContain('salvo, named when sunk, no touching');
		await app.type(escape);
		expect(app.screen).toContain('[hard]');
	});

	test("the second player cannot take the first one's name", async () => {
		const app = await atNames();
		await app.type('Ada\rAda\r');
		expect(app.screen).toContain('The other player has that name');
	});

	test('rules under which the fleet has no room are refused', async () => {
		const app = await open({
			name: 'rules',
			opponent: {kind: 'person'},
			rules: rulesFor(2, 2, [2, 2]),
		});
		await app.type(up, right, enter);
		expect(app.screen).toContain('Not with these rules');
	});

	test('in a name letters are text, Backspace takes a whole character, and Enter alone is the default', async () => {
		const app = await atNames();
		await app.type('q?😀', keys.backspace, '船', enter, enter);
		expect(app.screen).toContain('q?船, place your B');
		await app.type('a', enter);
		expect(app.screen).toContain('Pass the keyboard to Player 2');
	});
});
