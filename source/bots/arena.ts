// Plays a round robin: one series of games for every pair of entrants.
import {unwrap} from '../common/result.js';
import {players, type Pair, type Player} from '../engine/player.js';
import type {Rules} from '../engine/rules.js';
import type {Contestant, Forfeit} from '../match/contestant.js';
import {Driver} from '../match/driver.js';
import {Match, newRecord, type MatchRecord} from '../match/match.js';
import {entrantSeed, type Entrant} from './entrant.js';

export type ArenaOptions = {
	readonly rules: Rules;
	readonly gamesPerPair: number;
	readonly seed: number;
};

/** How long a contestant took to choose its shots. */
type Clock = {moves: number; milliseconds: number};

export type ArenaGame = {
	/** Counted from 1 over all the pairs. */
	readonly number: number;
	/** The two entrants' indexes, in firing order. */
	readonly indexes: Pair<number>;
	readonly record: MatchRecord;
	readonly winner: Player;
	/** The loser's forfeit, if the game ended in one. */
	readonly forfeit: Forfeit | undefined;
	readonly clocks: Pair<Clock>;
};

/** Every pair of indexes below `count`, in order. */
export function pairsOf(count: number): Pair<number>[] {
	const indexes = Array.from({length: count}, (_, index) => index);
	return indexes.flatMap(one => indexes.slice(one + 1).map(other => [one, other] as const));
}

/** The contestant, with the time of each turn that it plays added to its `clock`. */
function timed(contestant: Contestant): Contestant & {readonly clock: Clock} {
	const clock = {moves: 0, milliseconds: 0};
	return {
		...contestant,
		clock,
		async fire(side, signal) {
			const askedAt = performance.now();
			const reply = await contestant.fire(side, signal);
			if (!reply.ok) return reply;
			clock.moves++;
			clock.milliseconds += performance.now() - askedAt;
			return reply;
		},
	};
}

/** Plays a pair's game of this number. A disqualified entrant loses before either is asked anything. */
async function playGame(
	entrants: readonly Entrant[],
	[first, second]: Pair<number>,
	number: number,
	{rules, seed}: ArenaOptions,
): Promise<Omit<ArenaGame, 'number' | 'indexes'>> {
	const pair = [entrants[first], entrants[second]] as const;
	const one = timed(pair[0].join({number, seed: entrantSeed(seed, number, first, second)}));
	const other = timed(pair[1].join({number, seed: entrantSeed(seed, number, second, first)}));
	const match = new Match(newRecord(rules, [pair[0].seat, pair[1].seat], seed));
	const player = players.find(each => pair[each].disqualification) ?? 0;
	const {disqualification} = pair[player];
	if (disqualification) {
		unwrap(match.apply({kind: 'forfeited', player, reason: disqualification.reason}));
	}
	const forfeit = disqualification ?? (await new Driver(match, [one, other]).ended);
	// A bot that was slow to start may have given its name only during the game.
	const record = {...match.finishedRecord(), seats: [pair[0].seat, pair[1].seat]} as const;
	return {record, winner: match.state.view.turn, forfeit, clocks: [one.clock, other.clock]};
}

/** Gives each game as it ends. The first shot alternates, and nobody remembers an earlier pair's games. */
export async function* playArena(
	entrants: readonly Entrant[],
	options: ArenaOptions,
): AsyncGenerator<ArenaGame> {
	let played = 0;
	for (const [one, other] of pairsOf(entrants.length)) {
		for (let number = 1; number <= options.gamesPerPair; number++) {
			const indexes: Pair<number> = number % 2 === 1 ? [one, other] : [other, one];
			yield {...(await playGame(entrants, indexes, number, options)), number: ++played, indexes};
		}
		await Promise.all([entrants[one].endSeries(), entrants[other].endSeries()]);
	}
}
