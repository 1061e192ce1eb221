// The sentence after a game: true, about the most striking habit, and rare for a random enemy.
import {expect, test} from 'vitest';
import {Random} from '../../../source/common/random.js';
import {describeHabit} from '../../../source/computer/expert/describe-habit.js';
import {uniformFleet} from '../../../source/computer/strategies.js';
import {learn, memoryFor, noMemory} from '../../../source/computer/expert/memory.js';
import {Geometry} from '../../../source/engine/geometry.js';
import {rulesFor} from '../../engine/samples.js';
import {bundled, borderHider, hiderWhere} from '../games.js';
import * as hiders from '../hiders.js';

const classic = bundled('classic');

/** The sentence after a series of this hider's fleets. */
function sentenceAfter(hide, games, rules = classic, enemyShots = []) {
	let memory = noMemory;
	let enemyFleet;
	for (let game = 0; game < games; game++) {
		enemyFleet = hide(new Random(1, game), enemyFleet, game);
		memory = learn(memory, {rules, enemyFleet, enemyShots});
	}
	return describeHabit(memory, rules);
}

/** Uses a corner in every game but the third. */
function cornerUser(random, _, game) {
	for (;;) {
		const fleet = uniformFleet(classic, random);
		const isInCorner = [0, 9].some(row => [0, 9].some(column => fleet.at({row, column})));
		if (isInCorner === (game !== 2)) return fleet;
	}
}

const patrolBoatAtHome = hiderWhere(
	classic,
	({ship, start, orientation}) =>
		ship.size > 2 || (start.row === 4 && start.column === 4 && orientation === 'vertical'),
);

test.each([
	['You put a ship in a corner in 5 of 6 games.', cornerUser, 6],
	['You used the same layout in 2 of 2 games.', hiders.repeatingHider(classic), 2],
	['You used the same layout in 10 of the last 10 games.', hiders.repeatingHider(classic), 12],
	['You put your Patrol Boat in the same place in 4 of 4 games.', patrolBoatAtHome, 4],
	['You put every ship against an edge in 3 of 3 games.', borderHider(classic), 3],
	[
		'You kept your ships towards the top in 3 of 3 games.',
		hiderWhere(classic, ({start, ship}) => start.row + ship.size <= 6),
		3,
	],
	[
		'You placed every ship vertically in 3 of 3 games.',
		hiderWhere(classic, ({orientation}) => orientation === 'vertical'),
		3,
	],
	['You kept your ships from touching in 6 of 6 games.', hiders.apartHider(classic), 6],
	[
		'You kept off your previous squares in 4 of the last 4 games.',
		hiders.avoidingHider(classic),
		5,
	],
])('%s', (sentence, hide, games) => {
	expect(sentenceAfter(hide, games)).toBe(sentence);
});

test('it notices a favourite first shot', () => {
	expect(sentenceAfter(hiders.uniformHider(classic), 4, classic, [{row: 4, column: 4}])).toBe(
		'You opened fire on the same square in 4 of 4 games.',
	);
});

test('it says nothing before the second game, or of what the rules required', () => {
	const apart = bundled('classic', {touching: false});
	expect(describeHabit(noMemory, classic)).toBeUndefined();
	expect(sentenceAfter(borderHider(classic), 1)).toBeUndefined();
	expect(sentenceAfter(hiders.uniformHider(apart), 10, apart) ?? '').not.toContain('touching');
});

/** The memory of so many games against random fleets and first shots. Nothing is fitted, which is quicker. */
function randomMemory(rules, count, random) {
	const geometry = new Geometry(rules.config);
	const games = Array.from({length: count}, () => ({
		touching: rules.touching,
		enemyShips: uniformFleet(rules, random).placements.map(ship => geometry.candidateOf(ship)),
		enemyShots: [random.below(geometry.area)],
		ownShips: [],
		ownShots: [],
	}));
	return {...memoryFor(noMemory, rules.config), games};
}

test.each([
	['classic', classic],
	['no touching', bundled('flotilla', {touching: false})],
	['a crowded board', rulesFor(5, 5, [4, 3, 3, 2, 2])],
])('random play is given a habit in under 1 series in 20: %s', (_, rules) => {
	const sentences = Array.from({length: 45}, (_, seed) =>
		describeHabit(randomMemory(rules, 2 + (seed % 9), new Random(seed)), rules),
	);
	expect(sentences.filter(Boolean).length).toBeLessThan(45 / 20);
});

test('ships that were apart by chance, or by the rules of earlier games, are no habit', () => {
	// A legal fleet is apart 12% of the time or more, so twice running is nothing rare.
	expect(sentenceAfter(hiders.apartHider(classic), 2) ?? '').not.toContain('touching');
	const {games, ...memory} = randomMemory(bundled('classic', {touching: false}), 10, new Random(1));
	const mixed = games.map((game, index) => ({...game, touching: index === 9}));
	expect(describeHabit({...memory, games: mixed}, classic)).toBeUndefined();
});
