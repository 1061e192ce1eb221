// Rules, fleets and games for the tests and the benchmark of the computer.
import fc from 'fast-check';
import {Random} from '../../source/common/random.js';
import {unwrap} from '../../source/common/result.js';
import {squareAt} from '../../source/common/square.js';
import type {Level} from '../../source/computer/level.js';
import {learn, noMemory} from '../../source/computer/expert/memory.js';
import {shooterFor, uniformFleet} from '../../source/computer/strategies.js';
import {sinkFleet, type Shooter} from './simulation.js';
import {Board} from '../../source/engine/board.js';
import {Fleet} from '../../source/engine/fleet.js';
import {orientations, squaresOf, type Placement} from '../../source/engine/placement.js';
import {checkPlayable} from '../../source/engine/playable.js';
import {
	houseRuleTable,
	standardRules,
	type HouseRules,
	type Rules,
} from '../../source/engine/rules.js';
import {bundledPath, readRules} from '../../source/storage/user-files/config-file.js';
import {rulesFor} from '../engine/samples.js';

export function bundled(name: string, house: Partial<HouseRules> = {}) {
	return unwrap(readRules(bundledPath(name), {...standardRules, ...house}));
}

/** Playable rules of every kind, on boards of up to this side. */
export function anyRules(side: number, mostShips: number) {
	const length = fc.integer({min: 1, max: side});
	const sizes = fc.array(fc.integer({min: 1, max: 4}), {minLength: 1, maxLength: mostShips});
	const house = fc.record({
		turns: fc.constantFrom(...houseRuleTable.turns.choices.map(({value}) => value)),
		announce: fc.constantFrom(...houseRuleTable.announce.choices.map(({value}) => value)),
		touching: fc.boolean(),
	});
	return fc
		.tuple(length, length, sizes, house)
		.filter(([rows, columns, ships]) => Math.max(...ships) <= Math.max(rows, columns))
		.map(parts => rulesFor(...parts))
		.filter(rules => checkPlayable(rules).ok);
}

/** A level as it plays in a match: with a new random source at every turn. */
export function shooterOf(level: Level, seed: number, memory = noMemory): Shooter {
	const shoot = shooterFor(level, memory);
	return (board, count) => shoot(board, count, new Random(seed, board.shots.length));
}

/** The board before each turn of a game, and at its end. */
export function positionsOf(fleet: Fleet, shooter: Shooter) {
	const boards: Board[] = [];
	const last = sinkFleet(fleet, (board, count) => {
		boards.push(board);
		return shooter(board, count);
	});
	return [...boards, last];
}

/** How many of a ship's squares are on the border. */
export function countOnBorder(placement: Placement, {config: {rows, columns}}: Rules) {
	return squaresOf(placement).filter(
		({row, column}) => row === 0 || column === 0 || row === rows - 1 || column === columns - 1,
	).length;
}

/** Draws uniformly from the fleets in which every ship passes a test. */
export function hiderWhere(rules: Rules, test: (placement: Placement) => boolean) {
	const choices = rules.config.ships.map(ship => placementsOf(rules, ship).filter(test));
	return (random: Random) => {
		for (;;) {
			const fleet = Fleet.empty(rules).place(...choices.map(list => random.pick(list)));
			if (fleet.ok) return fleet.value;
		}
	};
}

/** Draws fleets whose every ship lies along the border. */
export function borderHider(rules: Rules) {
	return hiderWhere(rules, placement => countOnBorder(placement, rules) === placement.ship.size);
}

/** Every place for a ship on the empty board, each once. */
export function placementsOf(rules: Rules, ship: Placement['ship']) {
	const {rows, columns} = rules.config;
	const placements: Placement[] = [];
	for (const orientation of orientations.slice(0, ship.size)) {
		for (let row = 0; row < rows; row++) {
			for (let column = 0; column < columns; column++) {
				placements.push({ship, orientation, start: {row, column}});
			}
		}
	}
	const empty = Fleet.empty(rules);
	return placements.filter(placement => !empty.faultOf(placement));
}

/** A board with these shots, each `[row, column, answer]`: `miss`, `hit`, `hit A` or `sunk A`. */
export function boardOf(rules: Rules, shots: readonly [number, number, string][]) {
	return unwrap(
		Board.empty(rules).record(
			shots.map(([row, column, text]) => {
				const [result, mark] = text.split(' ');
				return {square: {row, column}, answer: {result, mark} as Board['shots'][0]['answer']};
			}),
		),
	);
}

/** The memory after so many games of random fleets and shots. */
export function memoryOf(rules: Rules, games: number, seed: number) {
	const random = new Random(seed);
	const {rows, columns} = rules.config;
	const squares = Array.from({length: rows * columns}, (_, cell) => squareAt(cell, rules.config));
	const shots = () => random.shuffled(squares).slice(0, Math.ceil(squares.length / 2));
	let memory = noMemory;
	for (let game = 0; game < games; game++) {
		const [ownFleet, enemyFleet] = [uniformFleet(rules, random), uniformFleet(rules, random)];
		memory = learn(memory, {rules, ownFleet, enemyFleet, ownShots: shots(), enemyShots: shots()});
	}
	return memory;
}
