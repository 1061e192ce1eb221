// How much a key writes to a terminal with 24-bit colour.
import {expect, test} from 'vitest';
import {diffFrames} from '../../../source/ui/terminal/frame-diff.js';
import {keys} from '../../terminal/pty.js';
import {againstComputer, atPlacement} from './games.js';

const {down, right, tab} = keys;
/** The codes round each frame, which make it one update. */
const frameBytes = 16;

/** The most bytes that any of the keys writes. */
async function mostBytes(app: Awaited<ReturnType<typeof atPlacement>>, ...typed: string[]) {
	let most = 0;
	for (const key of typed) {
		const before = app.styled.split('\n');
		await app.type(key);
		most = Math.max(most, Buffer.byteLength(diffFrames(before, app.styled.split('\n'))));
	}
	return most + frameBytes;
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
