// The review of a finished game.
import {expect, test} from 'vitest';
import {Random} from '../../source/common/random.js';
import {indexOf} from '../../source/common/square.js';
import {uniformFleet} from '../../source/computer/hide.js';
import {reviewGame, reviewHeatMap} from '../../source/computer/review.js';
import {rulesFor} from '../engine/samples.js';
import {boardOf, bundled, positionsOf, shooterOf} from './games.js';

/** A game between two levels: each volley, with the board that it was fired at. */
function duel(rules, levels) {
	const sides = levels.map((level, player) =>
		positionsOf(uniformFleet(rules, new Random(player)), shooterOf(level, player)),
	);
	const volleys = [];
	for (let round = 0; ; round++) {
		for (const [player, boards] of sides.entries()) {
			const [board, after] = boards.slice(round);
			volleys.push({player, board, shots: after.shots.slice(board.shots.length)});
			if (after.isDefeated) return volleys;
		}
	}
}

function volley(rules, player, shots) {
	return {player, shots: boardOf(rules, shots).shots};
}

const at = column => ({row: 0, column});

test('a small game, worked by hand', () => {
	const rules = rulesFor(1, 5, [2]);
	const {shots} = boardOf(rules, [
		[0, 0, 'hit A'],
		[0, 1, 'sunk A'],
	]);
	const volleys = [
		{player: 0, shots: [shots[0]]},
		volley(rules, 1, [[0, 2, 'miss']]),
		{player: 0, shots: [shots[1]]},
	];
	const review = reviewGame(rules, volleys, 1, () => {});
	expect(review.shots.map(shot => [shot.player, shot.volley, shot.isHit, shot.verdict])).toEqual([
		[0, 0, true, {chance: 0.25, bestChance: 0.5, bestSquare: at(1)}],
		[1, 1, false, {chance: 0.5, bestChance: 0.5, bestSquare: at(2)}],
		[0, 2, true, {chance: 1, bestChance: 1, bestSquare: at(1)}],
	]);
	expect(review.players).toEqual([
		{judged: 2, hits: 2, expectedHits: 1.25, luck: 0.75, choiceCost: 0.25, costliest: [0]},
		{judged: 1, hits: 0, expectedHits: 0.5, luck: -0.5, choiceCost: 0, costliest: []},
	]);
});

test('a salvo is set against the best set of as many squares', () => {
	const rules = rulesFor(1, 5, [3], {turns: 'salvo'});
	const salvo = volley(rules, 0, [
		[0, 2, 'hit A'],
		[0, 0, 'miss'],
	]);
	expect(reviewGame(rules, [salvo], 1, () => {}).shots.map(shot => shot.verdict)).toEqual([
		{chance: 1, bestChance: 1, bestSquare: at(2)},
		{chance: 1 / 3, bestChance: 2 / 3, bestSquare: at(1)},
	]);
});

test('every verdict agrees with the heat map, and the weaker player gives up more', () => {
	const rules = bundled('classic', {announce: 'sunk'});
	const volleys = duel(rules, ['easy', 'hard']);
	const progress = [];
	const review = reviewGame(rules, volleys, 9, (...step) => progress.push(step));
	for (const {square, volley: index, verdict} of review.shots.filter((_, nth) => nth % 5 === 0)) {
		const {chances} = reviewHeatMap(volleys[index].board, 9);
		expect(verdict.chance).toBe(chances[indexOf(square, rules.config)]);
		expect(verdict.bestChance).toBe(chances[indexOf(verdict.bestSquare, rules.config)]);
	}
	const [easy, hard] = review.players;
	expect(easy.choiceCost).toBeGreaterThan(2 * hard.choiceCost);
	const costs = review.shots.map(({verdict}) => verdict.bestChance - verdict.chance);
	const worst = costs.filter((_, nth) => review.shots[nth].player === 0).sort((a, b) => b - a);
	expect(easy.costliest.map(nth => costs[nth])).toEqual(worst.slice(0, 3));
	expect(progress).toEqual(volleys.map((_, done) => [done + 1, volleys.length]));
	expect(structuredClone(review)).toEqual(review);
});

test('a huge game lists every shot, and judges an even share of both players', () => {
	const rules = rulesFor(40, 40, [1]);
	const volleys = Array.from({length: 2000}, (_, turn) =>
		volley(rules, turn % 2, [[Math.floor(turn / 80), Math.floor(turn / 2) % 40, 'miss']]),
	);
	const {shots, players, stride} = reviewGame(rules, volleys, 1, () => {});
	expect(shots).toHaveLength(2000);
	expect(stride).toBeGreaterThan(1);
	expect(players.map(player => player.judged)).toEqual(Array(2).fill(Math.ceil(1000 / stride)));
});

test('a game with no shots has an empty review', () => {
	expect(reviewGame(bundled('quick'), [], 1, () => {})).toMatchObject({shots: [], stride: 1});
});
