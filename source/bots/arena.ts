// Plays a round robin: one match for every pair of contestants.
import type {Pair} from '../engine/player.js';
import type {Rules} from '../engine/rules.js';
import type {Contestant, GameStart} from '../match/contestant.js';
import {refereeGame, type RefereedGame} from './referee.js';
import {contestantSeed} from './seed.js';

export type ArenaOptions = {
	readonly rules: Rules;
	readonly gamesPerPair: number;
	readonly seed: number;
};

export type ArenaGame = RefereedGame & {
	/** Counted from 1 over all the matches. */
	readonly number: number;
	/** The two contestants' indexes, in firing order. */
	readonly indexes: Pair<number>;
};

/** Every pair of indexes below `count`, in order. */
export function pairsOf(count: number): Pair<number>[] {
	const indexes = Array.from({length: count}, (_, index) => index);
	return indexes.flatMap(one => indexes.slice(one + 1).map(other => [one, other] as const));
}

/** Gives each game as it ends. The first shot alternates, and nobody remembers an earlier match. */
export async function* playArena(
	contestants: readonly Contestant[],
	{rules, gamesPerPair, seed}: ArenaOptions,
): AsyncGenerator<ArenaGame> {
	let played = 0;
	for (const [one, other] of pairsOf(contestants.length)) {
		for (let number = 1; number <= gamesPerPair; number++) {
			const [first, second] = number % 2 === 1 ? [one, other] : [other, one];
			const starts: Pair<GameStart> = [
				{rules, number, seed: contestantSeed(seed, number, first, second)},
				{rules, number, seed: contestantSeed(seed, number, second, first)},
			];
			const game = await refereeGame([contestants[first], contestants[second]], starts);
			yield {...game, number: ++played, indexes: [first, second]};
		}
		await Promise.all([contestants[one].endMatch(), contestants[other].endMatch()]);
	}
}
