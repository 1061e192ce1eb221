// The menu.
import {expect, test} from 'vitest';
import {keys} from '../terminal/pty.js';
import {open} from './harness.js';

test('the menu lists every way to play', async () => {
	const app = await open({name: 'menu'});
	expect(app.screen).toMatchSnapshot();
	await app.type(keys.down, keys.enter);
	expect(app.screen).toContain('Choose a board');
	await app.type(keys.escape);
	await app.click('Saved games');
	expect(app.screen).toContain('Nothing yet');
});
