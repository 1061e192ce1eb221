// How one of the computer's levels plays, wherever it does. It knows no more than a bot would.
import {Random} from '../common/random.js';
import {ok} from '../common/result.js';
import type {Square} from '../common/square.js';
import {noMemory, type FinishedGame, type Memory} from '../computer/expert/memory.js';
import type {Level} from '../computer/level.js';
import {hideFleet, shooterFor, strategies} from '../computer/strategies.js';
import type {Board} from '../engine/board.js';
import type {Fleet} from '../engine/fleet.js';
import {hiderOf, type Reply, type Side} from './contestant.js';
import {Driver} from './driver.js';
import {Match, newRecord} from './match.js';
import {computer} from './seat.js';

/** The random source for a fleet, or for the turn after so many shots. */
type RandomFor = (purpose: 'placing' | 'firing', shots: number) => Random;

/** Keeps a finished game for a level that learns. */
export type Remember = (game: FinishedGame) => void;

/** A contestant that always replies at once, and the part of its side that it looks at. */
export type LevelPlayer = {
	readonly place: (side: Pick<Side, 'rules'>) => Reply<Fleet>;
	readonly fire: (side: Pick<Side, 'enemyBoard' | 'shotsDue'>) => Reply<Square[]>;
	readonly finish: (side: Side) => void;
};

/** The squares that were fired at, in order. */
function squaresFiredAt({shots}: Board): Square[] {
	return shots.map(shot => shot.square);
}

/** A level for one game. `memory` is what it knew of its enemy when the game began. */
export function levelPlayer(
	level: Level,
	randomFor: RandomFor,
	memory: Memory,
	remember?: Remember,
): LevelPlayer {
	const shoot = shooterFor(level, memory);
	return {
		place: ({rules}) => ok(hideFleet(level, rules, randomFor('placing', 0), memory)),
		fire({enemyBoard, shotsDue}) {
			return ok(shoot(enemyBoard, shotsDue, randomFor('firing', enemyBoard.shots.length)));
		},
		finish({rules, ownFleet, enemyFleet, ownBoard, enemyBoard}) {
			if (!strategies[level].learns || !(ownFleet ?? enemyFleet)) return;
			const [ownShots, enemyShots] = [enemyBoard, ownBoard].map(squaresFiredAt);
			remember?.({rules, ownFleet, enemyFleet, ownShots, enemyShots});
		},
	};
}

/** A level as player 2 against a person. Each turn has its own seed, so a resumed game makes the same shots. */
export function levelAgainstPerson(level: Level, match: Match, remember?: Remember): LevelPlayer {
	return levelPlayer(
		level,
		(purpose, shots) => new Random(match.seedFor(1, purpose, shots)),
		match.memory,
		remember,
	);
}

/** The board of a fleet once a level that remembers nothing has hunted it down. */
export function huntBy(level: Level, fleet: Fleet, seed: number): Board {
	const seat = computer(level);
	const match = new Match(newRecord(fleet.rules, [seat, seat], seed, {isHunt: true}));
	const random = new Random(seed);
	new Driver(match, [levelPlayer(level, () => random, noMemory), hiderOf(fleet)]);
	return match.state.view.boards[1];
}
