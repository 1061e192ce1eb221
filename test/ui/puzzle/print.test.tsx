// Printing a booklet from the Solitaire menu.
import fs from 'node:fs';
import path from 'node:path';
import {expect, test} from 'vitest';
import {hasPoppler, pageTexts} from '../../print/poppler.js';
import {scratchFile, scratchFolder} from '../../program.js';
import {samples} from '../../solitaire/formats/samples.js';
import {keys} from '../../terminal/keys.js';
import {open} from '../harness.js';

const screen = {name: 'puzzle', at: 'print'} as const;

/** Goes as far as the file's prompt with pasted puzzles, and enters this path. */
async function printPasted(text: string, file: string) {
	const app = await open(screen);
	await app.type(keys.right, keys.enter);
	await app.paste(text);
	await app.type(keys.enter);
	await app.paste(file);
	await app.type(keys.enter);
	return app;
}

test.each([
	{columns: 80, rows: 24},
	{columns: 40, rows: 16},
])('the options fit $columns x $rows', async size => {
	expect((await open(screen, size)).screen).toMatchSnapshot();
});

test('makes the booklet that was chosen', async () => {
	const file = path.join(scratchFolder(), 'club');
	const app = await open(screen);
	for (const value of [' 4 ', 'easy', '6×6', 'letter', ' no']) await app.click(value, 1);
	await app.type(keys.enter, 'Quay? 船', keys.enter, keys.escape);
	expect(app.screen).toContain('Quay? 船');
	await app.type(keys.enter);
	await app.paste(file);
	await app.type(keys.enter);
	expect(app.screen).toContain('4 puzzles on 2 pages');
	expect(app.screen).toContain('The font lacks "船"');
	const bytes = fs.readFileSync(`${file}.pdf`);
	expect(bytes.toString('latin1')).toContain('/MediaBox [0 0 612 792]');
	if (hasPoppler) expect(pageTexts(bytes)[1].match(/Easy/g)).toHaveLength(4);
});

test('asks before it replaces a file', async () => {
	const file = scratchFile('club.pdf', 'old');
	const app = await printPasted(samples.janko, file);
	expect(app.screen).toContain('That file exists. Replace it?');
	await app.type('n');
	expect(fs.readFileSync(file, 'utf8')).toBe('old');
	await app.type(keys.enter, 'y');
	expect(app.screen).toContain('1 puzzle on 3 pages');
	expect(fs.readFileSync(file, 'latin1')).toMatch(/^%PDF/);
});

test('says why a booklet cannot be made or written, and writes nothing', async () => {
	const folder = scratchFolder();
	const unsolvable = await printPasted('fleet 2\n... 2\n... 0\n1 0 1', path.join(folder, 'a.pdf'));
	expect(unsolvable.screen).toContain('Puzzle 1 has no solution.');
	const lost = await printPasted(samples.janko, path.join(folder, 'no', 'a.pdf'));
	expect(lost.screen.replace(/\s+/g, ' ')).toContain('there is no such folder');
	expect(fs.readdirSync(folder)).toEqual([]);
});
