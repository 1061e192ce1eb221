// Opening a puzzle from a paste.
import {expect, test} from 'vitest';
import {hashAsMiddle, samples, savedBoard} from '../../solitaire/formats/samples.js';
import {keys} from '../../terminal/keys.js';
import {open} from '../harness.js';

const screen = {name: 'puzzle', at: 'open'} as const;

test.each(Object.entries(samples))('opens a paste of %s', async (_, text) => {
	const app = await open(screen);
	await app.paste(`${text}\n`);
	// One line goes into the field, where it can be corrected first.
	if (!text.includes('\n')) await app.type(keys.enter);
	expect(app.screen).toContain('10 × 10');
	expect(app.screen).not.toContain('Open a puzzle');
});

test('a paste of several puzzles opens their list', async () => {
	const app = await open(screen);
	await app.paste(`Monday\n${samples.puzzLink}\nTuesday\n${samples.boatsId}`);
	expect(app.screen).toMatch(/Monday[^]*Tuesday/);
});

test("a pasted board of puzz.link opens with its marks as the player's own", async () => {
	const app = await open(screen);
	await app.paste(savedBoard);
	await app.type('c');
	expect(app.screen).toContain('Your mark at row 3, column 1');
});

test('an address that is too long for the field opens at once', async () => {
	const app = await open(screen);
	await app.paste(`${samples.puzzLink}&tracker=${'x'.repeat(5000)}`);
	expect(app.screen).toContain('10 × 10');
});

test('a faulty paste is refused by line', async () => {
	const app = await open(screen);
	await app.paste(samples.rensselaer.replace('battleship', 'unknown'));
	expect(app.screen).toMatchSnapshot();
});

test('says when reading # as a middle gives one solution', async () => {
	const app = await open(screen);
	await app.paste(hashAsMiddle);
	expect(app.screen).toContain('middle');
});
