// The Record screen, and the daily puzzle's streak and calendar.
import fs from 'node:fs';
import {stripVTControlCharacters} from 'node:util';
import {expect, test} from 'vitest';
import {Saves} from '../../../source/storage/saves/saves.js';
import {makeTheme} from '../../../source/ui/components/theme.js';
import {topicPages} from '../../../source/ui/record/topic-pages.js';
import {scratchFolder} from '../../program.js';
import {writeRecord} from '../../storage/results.js';
import {keys} from '../../terminal/pty.js';
import {open} from '../harness.js';
import {expectScreen, windows} from '../setup/windows.js';

const {enter, left, right, down, up, tab} = keys;

test.each(windows)('the record at %s', async (_, window) => {
	const home = scratchFolder();
	writeRecord(home, 120, '2026-01-02');
	const app = await open({name: 'record'}, {...window, saves: new Saves(home)});
	expectScreen(app.screen, 'daily fleet', window);
	await app.type(down);
	expectScreen(app.screen, 'a game', window);
	await app.type(tab);
	expectScreen(app.screen, 'its next page', window);
	await app.type(right);
	expect(app.screen).toMatch(/Grace[^]*Challenges/);
	await app.type(up);
	expect(app.screen).toContain('5x5 easy');
});

test('a wide window shows long titles whole', async () => {
	const home = scratchFolder();
	writeRecord(home, 20, '2026-01-02');
	const app = await open({name: 'record'}, {columns: 140, rows: 40, saves: new Saves(home)});
	expect(app.screen).toMatch(/custom, 4x4, fleet \d,\d/);
});

test('a chart has its games in order from 0, and joins them where they outnumber the columns', () => {
	const points = [10, 10, 10, 30, 40, 40].map(value => ({date: '2026-01-01', value}));
	const figures = {facts: [], series: [{title: 'Shots', points}], maps: []};
	const [[, ...rows]] = topicPages(figures, {width: 8, height: 10}, makeTheme('none', true));
	expect(rows.map(stripVTControlCharacters)).toEqual([
		'  40   #',
		'       #',
		'      ##',
		'   0 ###',
	]);
});

test('an empty record says so', async () => {
	expect((await open({name: 'record'})).screen).toContain('Nothing yet');
});

test("the Solitaire menu shows today's puzzle and the streak, and its calendar opens a past day", async () => {
	const saves = new Saves(scratchFolder());
	const lines = ['2026-01-01', '2026-01-02'].map(day =>
		JSON.stringify({
			kind: 'puzzle',
			id: day,
			date: day,
			day,
			rows: 10,
			columns: 10,
			seconds: 247,
			hints: 0,
		}),
	);
	fs.writeFileSync(
		saves.record.path,
		['{"format":"battleship-tui-record","version":1}', ...lines].join('\n'),
	);
	const app = await open({name: 'puzzle', at: 'menu'}, {saves});
	expect(app.screen).toContain('done in 4:07, streak 2');
	await app.click('Past days');
	expect(app.screen).toContain('Solved in 4:07.');
	await app.type(left, left, enter, 'w');
	expect([...saves.entries('all')]).toMatchObject([{summary: {value: {day: '2025-12-31'}}}]);
});
