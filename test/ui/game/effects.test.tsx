// The effects of a shot, frame by frame.
import {afterEach, expect, test, vi} from 'vitest';
import {rulesFor} from '../../engine/samples.js';
import {keys} from '../../terminal/pty.js';
import {atPlacement, boardsOf, type Setting} from './games.js';

afterEach(() => void vi.useRealTimers());

/** A game of two ships on a fake clock. A is on A1 and A2, and B on A3 to A5. */
async function start(setting: Setting = {settings: {effects: true}}) {
	const app = await atPlacement({...setting, labels: 'letters', rules: rulesFor(10, 10, [2, 3])});
	await app.type(keys.enter.repeat(7));
	vi.useFakeTimers({toFake: ['setInterval', 'clearInterval', 'performance']});
	return app;
}

test.each([
	['a miss', 'b8\r'],
	['a hit', 'a4\r'],
	['a sinking', 'a1\rj1\ra2\r'],
])('%s plays within half a second, and leaves no timer', async (_, shots) => {
	const app = await start();
	await app.type(shots);
	const frames = [];
	for (let time = 0; time < 500; time += 70) {
		frames.push(
			boardsOf(app.screen)
				.split('\n')
				.slice(0, 3)
				.map(line => line.slice(38))
				.join('\n'),
		);
		await app.settle(() => vi.advanceTimersByTime(70));
	}
	expect(frames.join('\n\n')).toMatchSnapshot();
	expect(frames.at(-1)).toBe(frames.at(-2));
	expect(vi.getTimerCount()).toBe(0);
});

test('keys act and the game is saved while an effect plays', async () => {
	const app = await start();
	await app.type('e5\r', 'e6\r');
	expect(app.screen).toContain('E6: Grace missed.');
	expect([...app.saves.entries('all')][0].summary.value).toMatchObject({round: 2});
});

test('with effects off there is no timer', async () => {
	const app = await start({});
	await app.type('e5\r');
	expect(vi.getTimerCount()).toBe(0);
	expect(app.screen).toContain('●');
});

test('a window with room for one board shows the shot land, until a key is pressed', async () => {
	const app = await start({settings: {effects: true}, columns: 50, rows: 18});
	await app.type('e5\r');
	expect(app.screen).toContain("Grace's waters");
	await app.type(keys.down);
	expect(app.screen).toContain("Ada's waters");
});
