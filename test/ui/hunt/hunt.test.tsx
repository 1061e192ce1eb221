// The daily fleet and challenges on the screens.
import {expect, test} from 'vitest';
import {squaresOf} from '../../../source/engine/placement.js';
import {challengeCode} from '../../../source/match/hunt/challenge.js';
import {dailyFleet} from '../../../source/match/hunt/daily-fleet.js';
import {keys} from '../../terminal/pty.js';
import {open} from '../harness.js';
import {expectScreen, windows, wordsOf} from '../setup/windows.js';

const {enter, escape, left, right, down} = keys;
const settings = {effects: false};

/** The keys that sink a day's fleet without a miss. */
function hitsOn(day: string) {
	return dailyFleet(day)
		.placements.flatMap(squaresOf)
		.map(({row, column}) => `${row} ${column}\r`);
}

test.each(windows)(
	"a friend's score is shown in play and judged at the end, at %s",
	async (_, window) => {
		const day = '2026-01-01';
		const code = challengeCode({day, fleet: dailyFleet(day), sender: {name: 'Ada', shots: 47}});
		const app = await open({name: 'invite'}, {...window, settings});
		await app.paste(`battleship-tui join ${code.slice(0, 8)}\n${code.slice(8)}`);
		const hits = hitsOn(day);
		await app.type(enter, 'Grace\r', ...hits.slice(0, 5), '*', keys.backspace, keys.tab);
		expectScreen(app.screen, 'in play', window);
		await app.type(...hits.slice(5));
		expect(wordsOf(app.screen)).toContain('Ada needed 47. Grace won!');
		expectScreen(app.screen, 'over', window);
		expect(app.exitMessage).toMatch(/^Battleship: Daily fleet 2026-01-01\n[^]*join h1\w+$/);
		await app.type('m');
		await app.click('Daily fleet');
		await app.type(left);
		expectScreen(app.screen, 'calendar', window);
	},
);

test("today's fleet is carried on, reviewed, and then done in the menu; tomorrow's cannot be chosen", async () => {
	const app = await open({name: 'menu'}, {settings});
	expect(app.screen).toMatch(/Daily fleet +not done today/);
	const hits = hitsOn('2026-01-02');
	await app.click('Daily fleet');
	await app.type(right, down, enter, 'Ada\r', hits[0], escape);
	expect(app.screen).toMatch(/Continue +Daily fleet 2026-01-02, 1 shot so far/);
	await app.click('Daily fleet  ');
	await app.type(enter, enter, ...hits.slice(1), 'v');
	expect(app.screen).toContain('Ada sank the fleet in 17 shots.');
	expect(app.screen).toMatch(/Daily fleet 2026-01-02 +Review/);
	await app.type(escape, 'm');
	expect(app.screen).toMatch(/Daily fleet +done in 17 shots, streak 1/);
});

test('a challenge from the menu is refused with a typo, and played without', async () => {
	const app = await open({name: 'menu'}, {settings});
	await app.click('Challenge a friend');
	expect(app.screen).not.toContain('Salvo');
	await app.type(down, enter, 'Ada\r');
	expect(app.screen).toContain('Challenge, Morskoy boy');
	await app.type('a', enter);
	expect(app.screen).toMatchSnapshot();
	const line = app.exitMessage?.split('\n').at(-1) ?? '';
	await app.type('m');
	await app.click('Join');
	await app.paste(line.slice(0, -1));
	await app.type(enter);
	expect(app.screen).toContain('mistyped or cut short');
	await app.type(line.slice(-1), enter, 'Grace\r');
	expect(app.screen).toMatch(/Challenge, Morskoy boy[^]*Ada.s waters/);
	await app.type(escape);
	expect(app.screen).toMatch(/Continue +Challenge, Morskoy boy/);
});

test('the calendar keeps its day on Esc', async () => {
	const app = await open({name: 'daily'});
	await app.type(left, left, enter, escape);
	expect(app.screen).toContain('31 December');
});
