// Ratings against values that can be worked out by hand, and how often their intervals hold the truth.
import {expect, test} from 'vitest';
import {ratingsOf} from '../../source/bots/statistics.js';
import {Random} from '../../source/common/random.js';

test('odds of ten to one are 400 points', () => {
	const ratings = ratingsOf([
		[0, 10_000, 100_000],
		[1000, 0, 10_000],
		[1000, 1000, 0],
	]);
	expect(ratings.map(({elo}) => Math.round(elo))).toEqual([1900, 1500, 1100]);
});

test('a player who loses every game has a finite rating, and leaves the others as they were', () => {
	const [one, , last] = ratingsOf([
		[0, 50, 100],
		[50, 0, 100],
		[0, 0, 0],
	]);
	expect(one.elo).toBeCloseTo(1500);
	// The lead has a standard error of 0.2 in log odds, and each player has half of it.
	expect(one.margin).toBeCloseTo((1.96 * 0.1 * 400) / Math.LN10, 0);
	expect(last.elo).toBeLessThan(700);
	expect(last.elo).toBeGreaterThan(0);
});

test('about 95% of the intervals hold the true rating', () => {
	const truth = [1700, 1550, 1450, 1300];
	const random = new Random(1, 0);
	let held = 0;
	for (let tournament = 0; tournament < 250; tournament++) {
		const wins = truth.map(() => truth.map(() => 0));
		for (const one of truth.keys()) {
			for (let game = 0; game < 40 * one; game++) {
				const other = game % one;
				const chance = 1 / (1 + 10 ** ((truth[other] - truth[one]) / 400));
				if (random.fraction() < chance) wins[one][other]++;
				else wins[other][one]++;
			}
		}
		held += ratingsOf(wins).filter(
			({elo, margin}, index) => Math.abs(elo - truth[index]) <= margin,
		).length;
	}
	expect(held).toBeGreaterThan(925);
	expect(held).toBeLessThan(975);
});
