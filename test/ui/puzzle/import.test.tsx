// Opening a puzzle from a paste.
import {expect, test} from 'vitest';
import {hashAsMiddle, samples} from '../../solitaire/formats/samples.js';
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
