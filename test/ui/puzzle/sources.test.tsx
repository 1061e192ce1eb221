// The ways to come by a puzzle: new, today's, from a file, and typed in.
import fs from 'node:fs';
import {expect, test} from 'vitest';
import type {RunJob} from '../../../source/ui/jobs/jobs.js';
import {GeneratingScreen} from '../../../source/ui/puzzle/open/generating-screen.js';
import {ServicesContext, useServices} from '../../../source/ui/shell/services.js';
import {scratchFile} from '../../program.js';
import {keys} from '../../terminal/pty.js';
import {open, show} from '../harness.js';
import {sample} from './sample.js';

const menu = {name: 'puzzle', at: 'menu'} as const;

test('a new puzzle has the size and the grade that were chosen, and no save until a move', async () => {
	const app = await open(menu);
	expect(app.screen).toMatchSnapshot();
	await app.type(keys.enter, keys.right, keys.down, keys.left);
	expect(app.screen).toMatchSnapshot();
	await app.type(keys.enter);
	expect(app.screen).toContain('8 × 8, medium');
	await app.type(keys.escape);
	expect([...app.saves.entries('all')]).toEqual([]);
});

test('options that cannot be met give the reason', async () => {
	const options = {size: {rows: 3, columns: 3}, fleet: [4], grade: 'easy'} as const;
	const app = await open({name: 'puzzle', at: 'generating', options});
	expect(app.screen).toMatchSnapshot();
});

test('the menu fits the smallest window, and leads to printing', async () => {
	const app = await open(menu, {columns: 40, rows: 16});
	expect(app.screen).toMatchSnapshot();
	await app.click('Print a booklet');
	expect(app.screen.split('\n')[0]).toContain('Print');
});

test('the wait for a puzzle shows how many layouts have been tried', async () => {
	const options = {size: {rows: 10, columns: 10}, fleet: [4], grade: 'expert'} as const;
	const run: RunJob = (_name, _input, listener) => {
		listener.onProgress?.(7, Infinity);
		return () => {};
	};
	function Stalled() {
		return (
			<ServicesContext value={{...useServices(), run}}>
				<GeneratingScreen options={options} />
			</ServicesContext>
		);
	}
	const app = await show(<Stalled />);
	expect(app.screen).toContain('7 layouts of the fleet tried');
});

test("today's puzzle follows the date alone, and carries on", async () => {
	async function daily(day: number, hour: number) {
		const app = await open(menu, {now: () => new Date(2020, 0, day, hour)});
		await app.click("Today's");
		return app;
	}
	const app = await daily(2, 0);
	expect((await daily(2, 23)).exitMessage).toBe(app.exitMessage);
	expect((await daily(3, 0)).exitMessage).not.toBe(app.exitMessage);
	await app.type('hhh', keys.escape);
	const left = app.screen;
	await app.type(keys.escape);
	await app.click("Today's");
	expect(app.screen).toBe(left);
});

test('a file of many is a list, in which a bad entry shows its error', async () => {
	const file = scratchFile('many.txt', [sample, sample.replace('^', 'Z'), sample].join('\n'));
	const app = await open({name: 'puzzle', at: 'open'});
	expect(app.screen).toMatchSnapshot();
	await app.type('no-such-file', keys.enter);
	expect(app.screen).toContain('no-such-file: ');
	await app.type('\u0015', file, keys.enter);
	expect(app.screen).toMatchSnapshot();
	await app.type(keys.down, keys.enter);
	expect(app.screen.replace(/\s+/g, ' ')).toContain('"Z" is not a square');
	await app.type(keys.down, keys.enter, keys.escape);
	expect(app.screen).toContain('3 of 3');
});

test('a puzzle is typed in, saved only over a file that may go, and played', async () => {
	const file = scratchFile('mine.txt', 'precious');
	const app = await open(menu);
	await app.click('Type in');
	await app.type('3011x');
	expect(app.screen).toContain('Not a puzzle yet');
	await app.type(keys.backspace, '1', keys.enter, '21102', keys.enter);
	expect(app.screen).toMatch(/❯ +3 2 1 *$/m);
	await app.type('4');
	expect(app.screen).toContain('no solution');
	await app.type(keys.backspace, '321');
	expect(app.screen).toMatchSnapshot();
	await app.type(keys.enter, keys.down.repeat(2), '\u001B[F', 't', '\u001B[H');
	expect(app.screen).toMatchSnapshot();
	await app.type('q');
	expect(app.screen).toContain('Throw this puzzle away?');
	await app.type('n', 's');
	expect(app.screen).toMatchSnapshot();
	await app.type(file, keys.enter, 'n');
	expect(fs.readFileSync(file, 'utf8')).toBe('precious');
	await app.type(keys.enter, 'y');
	expect(fs.readFileSync(file, 'utf8')).toBe(sample);
	await app.type(keys.enter);
	expect([...app.saves.entries('all')]).toHaveLength(1);
	await app.type('h'.repeat(60));
	expect(app.screen).toContain('Solved!');
});
