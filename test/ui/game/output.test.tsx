// How much a key writes to a terminal with 24-bit colour.
import {expect, onTestFinished, test, vi} from 'vitest';
import {diffFrames} from '../../../source/ui/terminal/frame-diff.js';
import {keys} from '../../terminal/pty.js';
import {againstComputer, atFiring, atPlacement} from './games.js';

const {down, right, tab, enter} = keys;
/** The codes round each frame, which make it one update. */
const frameBytes = 16;

type App = Awaited<ReturnType<typeof atPlacement>>;

/** The bytes that a change writes. */
async function bytesOf(app: App, change: () => Promise<void>) {
	const before = app.styled.split('\n');
	await change();
	const output = diffFrames(before, app.styled.split('\n'));
	return output === '' ? 0 : Buffer.byteLength(output) + frameBytes;
}

/** The most bytes that any of the keys writes. */
async function mostBytes(app: App, ...typed: string[]) {
	let most = 0;
	for (const key of typed) most = Math.max(most, await bytesOf(app, async () => app.type(key)));
	return most;
}

test.each([
	{columns: 80, rows: 24},
	{columns: 140, rows: 40},
	{columns: 180, rows: 50},
])('moving the longest ship or the aim writes at most 800 bytes at %o', async window => {
	const setting = {...window, palette: 'full', labels: 'letters'} as const;
	const placing = await atPlacement(setting);
	await placing.type(tab);
	expect(await mostBytes(placing, right, down)).toBeLessThanOrEqual(800);
	await placing.type('r');
	expect(await mostBytes(placing, right, down, right)).toBeLessThanOrEqual(800);
	const firing = await againstComputer('easy', setting);
	await firing.type('*');
	expect(await mostBytes(firing, right, down)).toBeLessThanOrEqual(800);
});

test.each([
	{columns: 80, rows: 24},
	{columns: 140, rows: 40},
])('a miss or a hit with its whole effect writes at most 800 bytes at %o', async window => {
	const settings = {effects: true};
	const app = await atFiring({...window, palette: 'full', labels: 'letters', settings});
	vi.useFakeTimers({toFake: ['setInterval', 'clearInterval', 'performance']});
	onTestFinished(() => void vi.useRealTimers());
	for (const square of ['a5', 'f5', 'e7', 'b4', 'a6', 'h3']) {
		await app.type(square);
		let bytes = await mostBytes(app, enter);
		while (vi.getTimerCount() > 0) {
			bytes += await bytesOf(app, async () => app.settle(() => vi.advanceTimersToNextTimer()));
		}
		expect(bytes, square).toBeLessThanOrEqual(800);
	}
});
