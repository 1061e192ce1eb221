// Expert with a memory: it learns each kind of habit, beats learners, and stays legal, honest and repeatable.
import fc from 'fast-check';
import {describe, expect, test} from 'vitest';
import {Random} from '../../../source/common/random.js';
import {levels} from '../../../source/computer/level.js';
import {learn, noMemory} from '../../../source/computer/expert/memory.js';
import {hideFleet, strategies, uniformFleet} from '../../../source/computer/strategies.js';
import {isSameAnswer} from '../../../source/engine/answer.js';
import {Board} from '../../../source/engine/board.js';
import {fleetToJson} from '../../../source/engine/json.js';
import {squaresOf} from '../../../source/engine/placement.js';
import {rulesFor} from '../../engine/samples.js';
import {anyRules, bundled, memoryOf, shooterOf} from '../games.js';
import * as hiders from '../hiders.js';
import {sinkFleet} from '../simulation.js';
import {levelContestant, playMatch, sparringPartners} from '../sparring.js';

const classic = bundled('classic');

function mean(numbers) {
	return numbers.reduce((sum, next) => sum + next) / numbers.length;
}

describe('shooting', () => {
	test.each([
		['the same fleet again', hiders.repeatingHider(classic), 3, 17.5],
		[
			'the same fleet, named when sunk',
			hiders.repeatingHider({...classic, announce: 'sunk'}),
			3,
			18,
		],
		['two ships moved', hiders.twoMovedHider(classic), 10, 39],
		['one corner', hiders.cornerHider(classic), 3, 26],
		["keeping off the last fleet's squares", hiders.avoidingHider(classic), 10, 41],
	])('learns %s within three games', (_, hide, count, most) => {
		const shots = Array.from({length: count}, (_, seed) =>
			hiders.playSeries('expert', hide, 12, seed).slice(3),
		);
		expect(mean(shots.flat())).toBeLessThan(most);
	});

	test('learns that ships keep apart, though the rules let them touch', () => {
		expect(
			mean(hiders.playSeries('expert', hiders.apartHider(classic), 150, 1).slice(20)),
		).toBeLessThan(41);
	});

	test('learns a fleet at once after a long run of random ones', () => {
		let game = 0;
		const hide = (random, last) => (game++ < 30 ? uniformFleet(classic, random) : last);
		expect(hiders.playSeries('expert', hide, 33, 1).slice(-2)).toEqual([17, 17]);
	});

	test('is not thrown by a new fleet after a run of the same', () => {
		const shots = Array.from({length: 30}, (_, seed) => {
			let game = 0;
			const hide = (random, last) => (game++ % 4 === 0 ? uniformFleet(classic, random) : last);
			return hiders.playSeries('expert', hide, 5, seed)[4];
		});
		expect(mean(shots)).toBeLessThan(52);
	});

	test('opens on the border at a first meeting, as people hide there', () => {
		for (let seed = 0; seed < 10; seed++) {
			const [{row, column}] = shooterOf('expert', seed)(Board.empty(classic), 1);
			expect(row % 9 === 0 || column % 9 === 0).toBe(true);
		}
	});
});

describe('hiding', () => {
	const readingOrder = Array.from({length: 50}, (_, cell) => ({
		row: Math.floor(cell / 10),
		column: cell % 10,
	}));

	/** How often the ship of each size is wholly in the half that the enemy never reaches. */
	function sharesInBottomHalf(rules) {
		let memory = noMemory;
		const fleets = Array.from({length: 60}, (_, seed) => {
			const ownFleet = hideFleet('expert', rules, new Random(seed), memory);
			memory = learn(memory, {rules, ownFleet, enemyShots: readingOrder});
			return ownFleet;
		}).slice(10);
		expect(new Set(fleets.map(fleet => JSON.stringify(fleetToJson(fleet)))).size).toBe(50);
		const ships = fleets.flatMap(fleet => fleet.placements);
		return size =>
			mean(
				ships
					.filter(({ship}) => ship.size === size)
					.map(ship => Number(squaresOf(ship).every(({row}) => row >= 5))),
			);
	}

	test('puts its shortest ship where the enemy does not fire, and its longest where they do', () => {
		const shareOf = sharesInBottomHalf(classic);
		expect(shareOf(2)).toBeGreaterThan(0.9);
		expect(shareOf(5)).toBeLessThan(0.1);
	});

	test('gives no ship away in a salvo game', () => {
		expect(sharesInBottomHalf({...classic, turns: 'salvo'})(5)).toBeGreaterThan(0.9);
	});
});

test.each([
	['hard', rules => levelContestant('hard', rules)],
	['Dreadnought-like', sparringPartners['Dreadnought-like']],
	['Nebuchadnezzar-like', sparringPartners['Nebuchadnezzar-like']],
])('wins most of a series against %s', (_, partner) => {
	const rules = bundled('classic', {announce: 'sunk'});
	const results = playMatch(levelContestant('expert', rules), partner(rules), 100, 1);
	expect(results.filter(Boolean).length).toBeGreaterThan(64);
});

describe('with a memory', () => {
	test('it hides and fires legally under any rules, and the same at two fleets until an answer differs', () => {
		let compared = 0;
		fc.assert(
			fc.property(anyRules(8, 4), fc.nat(), (rules, seed) => {
				const memory = memoryOf(rules, 3, seed);
				const [one, other] = [1, 2].map(stream => {
					const fleet = hideFleet('expert', rules, new Random(seed, stream), memory);
					const shoot = shooterOf('expert', seed, memory);
					return sinkFleet(fleet, (board, count) => {
						const squares = shoot(board, count);
						expect(
							squares.filter((square, at) => !board.faultOf(square, squares.slice(0, at))),
						).toHaveLength(count);
						return squares;
					}).shots;
				});
				const differs = one.findIndex((shot, at) => !isSameAnswer(shot.answer, other[at].answer));
				const salvo = rules.turns === 'salvo' ? rules.config.ships.length : 1;
				const end = differs < 0 ? one.length : (Math.floor(differs / salvo) + 1) * salvo;
				const squaresUpToEnd = shots => shots.slice(0, end).map(shot => shot.square);
				expect(squaresUpToEnd(one)).toEqual(squaresUpToEnd(other));
				compared += end;
			}),
		);
		expect(compared).toBeGreaterThan(250);
	});

	test.each([5, 85])('a copy read from JSON after %d games plays the same game', games => {
		const memory = memoryOf(classic, games, 1);
		const [played, resumed] = [memory, JSON.parse(JSON.stringify(memory))].map(copy => {
			const rules = copy === memory ? classic : structuredClone(classic);
			const fleet = hideFleet('expert', rules, new Random(2), copy);
			return [fleetToJson(fleet), sinkFleet(fleet, shooterOf('expert', 2, copy)).shots];
		});
		expect(resumed).toEqual(played);
	});

	test.each(levels)('%s plays differently exactly if its strategy says that it learns', level => {
		const [without, withMemory] = [noMemory, memoryOf(classic, 5, 1)].map(memory => {
			const fleet = hideFleet(level, classic, new Random(2), memory);
			return JSON.stringify(sinkFleet(fleet, shooterOf(level, 2, memory)).shots);
		});
		expect(without !== withMemory).toBe(strategies[level].learns);
	});

	test.each([
		['more sizes than it models', rulesFor(12, 12, [1, 2, 3, 4, 5, 6, 7, 8], {announce: 'sunk'})],
		[
			'the largest board',
			rulesFor(100, 100, Array(50).fill([2, 3, 4, 5]).flat(), {turns: 'salvo'}),
		],
	])('it learns a fleet with %s', (_, rules) => {
		const fleet = uniformFleet(rules, new Random(1));
		const memory = learn(noMemory, {rules, enemyFleet: fleet});
		const board = sinkFleet(fleet, shooterOf('expert', 1, memory));
		expect(board.shots.length).toBeLessThan(1.5 * board.hits);
	});
});
