// Ways to hide fleets through a series of games, for the tests and the benchmark of expert.
import {Random} from '../../source/common/random.js';
import {unwrap} from '../../source/common/result.js';
import type {Square} from '../../source/common/square.js';
import type {Level} from '../../source/computer/level.js';
import {learn, noMemory} from '../../source/computer/expert/memory.js';
import {shooterFor, uniformFleet} from '../../source/computer/strategies.js';
import {sinkFleet} from './simulation.js';
import {Fleet} from '../../source/engine/fleet.js';
import {squaresOf, type Placement} from '../../source/engine/placement.js';
import type {Rules} from '../../source/engine/rules.js';
import {hiderWhere, placementsOf} from './games.js';

/** Places the next fleet of a series, given the last one. */
export type Hider = (random: Random, last?: Fleet) => Fleet;

export function uniformHider(rules: Rules): Hider {
	return random => uniformFleet(rules, random);
}

/** Weights each position by the exponential of its squares' mean score. */
function scoredHider(rules: Rules, scoreOf: (square: Square) => number): Hider {
	const choices = rules.config.ships.map(ship => {
		let total = 0;
		return placementsOf(rules, ship).map(placement => {
			const score = squaresOf(placement).reduce((sum, square) => sum + scoreOf(square), 0);
			return {placement, upTo: (total += Math.exp(score / ship.size))};
		});
	});
	return random => {
		for (;;) {
			const positions = choices.map(list => {
				const drawn = random.fraction() * list[list.length - 1].upTo;
				return (list.find(({upTo}) => drawn < upTo) ?? list[0]).placement;
			});
			const fleet = Fleet.empty(rules).place(...positions);
			if (fleet.ok) return fleet.value;
		}
	};
}

/** Fleets that cover each square about as often as people's do, in C. Liam Brown's data. */
export function peopleHider(rules: Rules): Hider {
	const {rows, columns} = rules.config;
	return scoredHider(rules, ({row, column}) => {
		const depths = [Math.min(row, rows - 1 - row), Math.min(column, columns - 1 - column)];
		return Math.max(...depths) === 0 ? 2.2 : ([0.3, 0, -0.4][Math.min(...depths)] ?? -0.5);
	});
}

export function repeatingHider(rules: Rules): Hider {
	return (random, last) => last ?? uniformFleet(rules, random);
}

/** Moves two ships, drawn at random, to uniform positions. */
export function twoMovedHider(rules: Rules): Hider {
	const choices = rules.config.ships.map(ship => placementsOf(rules, ship));
	return (random, last) => {
		if (!last) return uniformFleet(rules, random);
		const moved = random.shuffled([...choices.keys()]).slice(0, 2);
		for (;;) {
			const fleet = Fleet.empty(rules).place(
				...last.placements.map((old, ship) =>
					moved.includes(ship) ? random.pick(choices[ship]) : old,
				),
			);
			if (fleet.ok) return fleet.value;
		}
	};
}

/** Keeps to the top left 6×6 squares. */
export function cornerHider(rules: Rules): Hider {
	return hiderWhere(rules, placement =>
		squaresOf(placement).every(({row, column}) => row < 6 && column < 6),
	);
}

/** Keeps off the squares of the last fleet. */
export function avoidingHider(rules: Rules): Hider {
	return (random, last) => {
		const isClear = (placement: Placement) =>
			!squaresOf(placement).some(square => last?.at(square));
		for (;;) {
			const fleet = uniformFleet(rules, random);
			if (fleet.placements.every(isClear)) return fleet;
		}
	};
}

/** Never lets ships touch, though the rules allow it. */
export function apartHider(rules: Rules): Hider {
	return random =>
		unwrap(
			Fleet.empty(rules).place(...uniformFleet({...rules, touching: false}, random).placements),
		);
}

/** The shots that a level needs in each game of one series. Nobody fires back. */
export function playSeries(level: Level, hide: Hider, games: number, seed: number) {
	let memory = noMemory;
	let fleet: Fleet | undefined;
	return Array.from({length: games}, (_, game) => {
		fleet = hide(new Random(seed, game, 0), fleet);
		const random = new Random(seed, game, 1);
		const shoot = shooterFor(level, memory);
		const {shots} = sinkFleet(fleet, (board, count) => shoot(board, count, random));
		const ownShots = shots.map(shot => shot.square);
		memory = learn(memory, {rules: fleet.rules, enemyFleet: fleet, ownShots});
		return shots.length;
	});
}
