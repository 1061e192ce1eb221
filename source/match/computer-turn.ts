// Plays the computer's seat. It is given only what a player in its place would know.
import {Random} from '../common/random.js';
import {unwrap} from '../common/result.js';
import type {Square} from '../common/square.js';
import {hideFleet} from '../computer/hide.js';
import type {Level} from '../computer/level.js';
import type {FinishedGame, Memory} from '../computer/expert/memory.js';
import {chooseShots} from '../computer/shoot.js';
import {strategies} from '../computer/strategies.js';
import {boardOf, type Shot} from '../engine/board.js';
import {opponentOf, players, type Pair, type Player} from '../engine/player.js';
import type {Rules} from '../engine/rules.js';
import type {View} from '../engine/view.js';
import type {Match} from './match.js';
import type {Seat} from './seat.js';

/** What a player knows of the enemy's board, as plain data that can cross to another thread. */
export type FiringInput = {
	readonly rules: Rules;
	readonly shots: readonly Shot[];
	/** How many squares to choose. */
	readonly count: number;
	readonly seed: number;
};

/** What a player who is about to fire knows. */
export function firingInputOf(
	match: Match,
	player: Player,
	purpose: 'firing' | 'coaching',
): FiringInput {
	const {rules, boards, shotsDue} = match.viewOf(player);
	const {shots} = boards[opponentOf(player)];
	return {rules, shots, count: shotsDue, seed: match.seedFor(player, purpose, shots.length)};
}

/** Where a level fires. */
export function computerShots(level: Level, input: FiringInput, memory: Memory): Square[] {
	return chooseShots(level, boardOf(input), input.count, new Random(input.seed), memory);
}

/** The computer's level, when it is the computer's turn to fire. */
export function levelOnTurn({state}: Match): Level | undefined {
	const seat = state.seats[state.view.turn];
	return state.view.phase === 'firing' && seat.kind === 'computer' ? seat.level : undefined;
}

/** Places the computer's fleet, once the person has placed theirs. */
export function hideComputerFleet(match: Match): void {
	for (const player of players) {
		const {seats, view, placer} = match.state;
		const seat = seats[player];
		if (
			seat.kind !== 'computer' ||
			view.phase !== 'placing' ||
			view.ready[player] ||
			placer !== undefined
		)
			continue;
		const random = new Random(match.seedFor(player, 'placing', 0));
		unwrap(
			match.apply({
				kind: 'placed',
				player,
				fleet: hideFleet(seat.level, view.rules, random, match.memory),
			}),
		);
	}
}

/** Plays one turn, if the turn is the computer's. Says whether it was. */
export function playComputerTurn(match: Match): boolean {
	const level = levelOnTurn(match);
	if (level === undefined) return false;
	const player = match.state.view.turn;
	const squares = computerShots(level, firingInputOf(match, player, 'firing'), match.memory);
	unwrap(match.apply({kind: 'fired', player, squares}));
	return true;
}

/** Whether player 2 is a level that learns between games. */
export function hasLearner([, seat]: Pair<Seat>): boolean {
	return seat.kind === 'computer' && strategies[seat.level].learns;
}

/** What the computer, as player 2, learns from. The view must be of a game that is over, which shows both fleets. */
export function finishedGameOf({rules, fleets, boards}: View): FinishedGame {
	const [ownShots, enemyShots] = boards.map(({shots}) => shots.map(({square}) => square));
	return {rules, enemyFleet: fleets[0], ownShots, ownFleet: fleets[1], enemyShots};
}
