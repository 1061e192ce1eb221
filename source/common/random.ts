// The seeded random source. The same seed and streams give the same numbers on any machine.
import {uniformFloat64} from 'pure-rand/distribution/uniformFloat64';
import {uniformInt} from 'pure-rand/distribution/uniformInt';
import {xoroshiro128plusFromState} from 'pure-rand/generator/xoroshiro128plus';
import type {RandomGenerator} from 'pure-rand/types/RandomGenerator';

/** Hashes 32-bit words into one, so that neighbouring seeds give unrelated states. */
function scramble(words: readonly number[]): number {
	let hash = 0;
	for (const word of words) {
		hash = Math.imul((hash ^ word) + 0x9e_37_79_b9, 0x85_eb_ca_6b);
		hash = Math.imul(hash ^ (hash >>> 13), 0xc2_b2_ae_35);
		hash ^= hash >>> 16;
	}
	return hash;
}

/** A sequence of random choices. Drawing advances it, so give each job a stream of its own. */
export class Random {
	readonly #generator: RandomGenerator;

	/** Each list of `streams` (a player, a game's number…) is an independent sequence of the seed. */
	constructor(seed: number, ...streams: readonly number[]) {
		const words = [seed, ...streams].flatMap(part => [part | 0, Math.floor(part / 2 ** 32)]);
		this.#generator = xoroshiro128plusFromState(
			[1, 2, 3, 4].map(lane => scramble([lane, ...words])),
		);
	}

	/** A whole number from 0 up to, but not including, `bound`. */
	below(bound: number): number {
		return uniformInt(this.#generator, 0, bound - 1);
	}

	/** A number from 0 up to, but not including, 1. */
	fraction(): number {
		return uniformFloat64(this.#generator);
	}

	/** A seed for another `Random`. */
	seed(): number {
		return this.below(2 ** 48);
	}

	/** One item of a list that is not empty. */
	pick<Item>(items: readonly Item[]): Item {
		return items[this.below(items.length)];
	}

	/** A copy in random order. */
	shuffled<Item>(items: readonly Item[]): Item[] {
		const copy = [...items];
		for (let last = copy.length - 1; last > 0; last--) {
			const other = this.below(last + 1);
			[copy[last], copy[other]] = [copy[other], copy[last]];
		}
		return copy;
	}
}
