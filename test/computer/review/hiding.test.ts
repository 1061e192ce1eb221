// The review of where a fleet was hidden.
import {expect, test} from 'vitest';
import {Random} from '../../../source/common/random.js';
import {unwrap} from '../../../source/common/result.js';
import {uniformFleet} from '../../../source/computer/strategies.js';
import {isWeak, reviewHiding} from '../../../source/computer/review/hiding.js';
import {describeGiveaways} from '../../../source/computer/review/review-sentences.js';
import {answerShots} from '../../../source/engine/answer.js';
import {Board} from '../../../source/engine/board.js';
import {Fleet} from '../../../source/engine/fleet.js';
import {huntBy} from '../../../source/match/level-player.js';
import {rulesFor} from '../../engine/samples.js';
import {borderHider, bundled} from '../games.js';

const classic = bundled('classic');

/** A fleet whose ships lie in the first rows, from the left edge. */
function stacked(rules) {
	const rows = rules.config.ships.map((_, row) => ({
		start: {row, column: 0},
		orientation: 'horizontal',
	}));
	return unwrap(Fleet.empty(rules).place(...rows));
}

/** A fleet's hiding, after volleys that are each a list of `[row, column]`. */
function hidingOf(fleet, ...fired) {
	let board = Board.empty(fleet.rules);
	const volleys = fired.map(volley => {
		const squares = volley.map(([row, column]) => ({row, column}));
		const shots = answerShots(fleet, board, squares).map((answer, index) => ({
			square: squares[index],
			answer,
		}));
		board = unwrap(board.record(shots));
		return shots;
	});
	return reviewHiding([{fleet, volleys}, undefined], huntBy)[0];
}

test('a fleet in one corner soon falls to medium, and an average one lasts as the benchmarks say', () => {
	const hiding = hidingOf(stacked(classic));
	const {own, average} = hiding.lasts;
	expect(own.medium).toBeLessThan(40);
	expect(Math.abs(average.medium - 51.4)).toBeLessThan(1.5);
	expect(Math.abs(average.hard - 43.6)).toBeLessThan(1.5);
	expect(isWeak(hiding)).toBe(true);
});

test('a fleet along the edge is given away to hard', () => {
	const hiding = hidingOf(borderHider(classic)(new Random(1)));
	expect(hiding.lasts.own.hard).toBeLessThan(37);
	expect(describeGiveaways(hiding, 'letters', 1)).toMatch(/^Every ship touches the edge/);
});

test('a short ship that is said to lie where hard looks early is hit then in other hunts too', () => {
	const fleet = uniformFleet(classic, new Random(3));
	const [{kind, ship, shot, average}] = hidingOf(fleet).giveaways;
	const firstHits = Array.from({length: 40}, (_, seed) =>
		huntBy('hard', fleet, 100 + seed).shots.findIndex(({answer}) => answer.mark === 'P'),
	);
	const mean = 1 + firstHits.reduce((sum, index) => sum + index) / 40;
	expect([kind, ship.mark]).toEqual(['early', 'P']);
	expect(Math.abs(mean - shot)).toBeLessThan(6);
	expect(mean).toBeLessThan(0.6 * average);
});

/** Too large a board for the levels' hunts. */
const large = stacked(rulesFor(30, 30, [2, 2, 2]));

test.each([
	[
		'beside a hit',
		[[[0, 0]], [[1, 0]], [[1, 1]]],
		'The B was found at B1 while the A beside it was being sunk.',
	],
	['beside a sunk ship', [[[0, 0]], [[0, 1]], [[1, 0]]], 'No one thing gave this fleet away.'],
	['corner to corner', [[[0, 0]], [[1, 1]], [[1, 0]]], 'No one thing gave this fleet away.'],
	[
		'in the same salvo',
		[
			[
				[0, 0],
				[1, 0],
			],
		],
		'No one thing gave this fleet away.',
	],
	[
		'twice',
		[[[1, 0]], [[0, 0]], [[2, 0]]],
		'The A was found at A1 while the B beside it was being sunk. And 1 more.',
	],
])('a ship that is first hit %s', (_, volleys, sentence) => {
	const hiding = hidingOf(large, ...volleys);
	expect(describeGiveaways(hiding, 'letters', 1)).toBe(sentence);
	expect(hiding.lasts).toBeUndefined();
});
