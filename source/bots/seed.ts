// The seeds that contestants are given.
import {createHash} from 'node:crypto';

/**
 * A seed below 2^31 that depends on the run's seed and the `streams` alone. It is taken from SHA-256,
 * so that a bot cannot work back from it to its enemy's seed.
 */
export function contestantSeed(seed: number, ...streams: readonly number[]): number {
	const digest = createHash('sha256')
		.update([seed, ...streams].join(' '))
		.digest();
	return digest.readUInt32BE() >>> 1;
}
