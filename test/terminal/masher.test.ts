// Random input must never crash or hang the screens. `MASH_SEEDS=200` runs that many long seeds.
import process from 'node:process';
import {expect, test} from 'vitest';
import {mash} from './masher.js';

const longSeeds = Number(process.env.MASH_SEEDS ?? 0);
const seeds = Array.from({length: longSeeds || 2}, (_, index) => index + 1);
const steps = longSeeds ? 600 : 60;

test.each(seeds)('the program survives random input with seed %i', async seed => {
	const screens = await mash(seed, steps);
	expect(new Set(screens).size).toBeGreaterThan(10);
});
