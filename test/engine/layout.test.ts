// Finding room for a fleet, and placing it at random.
import fc from 'fast-check';
import {expect, test} from 'vitest';
import {Random} from '../../source/common/random.js';
import {unwrap} from '../../source/common/result.js';
import {squareAt} from '../../source/common/square.js';
import {Fleet} from '../../source/engine/fleet.js';
import {fleetToJson} from '../../source/engine/json.js';
import {orientations} from '../../source/engine/placement.js';
import {checkPlayable} from '../../source/engine/playable.js';
import {completeAtRandom} from '../../source/engine/random-layout.js';
import {fleetAt, randomFleet, rulesFor} from './samples.js';

/** Every way to finish a fleet, by trying every position. */
function* layouts(fleet: Fleet): Generator<Fleet> {
	const {config} = fleet.rules;
	if (fleet.isComplete) return yield fleet;
	for (let index = 0; index < config.rows * config.columns; index++) {
		for (const orientation of orientations) {
			const next = fleet.place({start: squareAt(index, config), orientation});
			if (next.ok) yield* layouts(next.value);
		}
	}
}

function many(count: number, size: number) {
	return Array<number>(count).fill(size);
}

test('a fleet is called playable just when brute force finds a layout', () => {
	const sizes = fc.array(fc.integer({min: 1, max: 3}), {minLength: 1, maxLength: 4});
	fc.assert(
		fc.property(
			fc.integer({min: 1, max: 3}),
			fc.integer({min: 3, max: 4}),
			sizes,
			fc.boolean(),
			(rows, columns, fleet, touching) => {
				const rules = rulesFor(rows, columns, fleet, {touching});
				expect(checkPlayable(rules).ok).toBe(!layouts(Fleet.empty(rules)).next().done);
			},
		),
	);
});

test.each([true, false])('every layout is equally likely (touching: %s)', touching => {
	const rules = rulesFor(3, 4, [3, 2], {touching});
	const counts = new Map(
		[...layouts(Fleet.empty(rules))].map(fleet => [JSON.stringify(fleetToJson(fleet)), 0]),
	);
	const each = 200;
	for (let seed = 0; seed < counts.size * each; seed++) {
		const key = JSON.stringify(fleetToJson(randomFleet(rules, seed)));
		counts.set(key, (counts.get(key) ?? NaN) + 1);
	}
	const chiSquare = [...counts.values()].reduce(
		(sum, count) => sum + (count - each) ** 2 / each,
		0,
	);
	expect(chiSquare).toBeLessThan(counts.size + 4 * Math.sqrt(2 * counts.size));
});

test.each([
	['dominoes', 10, 10, many(50, 2), true],
	['mixed sizes', 10, 10, [...many(6, 5), ...many(7, 4), ...many(8, 3), ...many(9, 2)], true],
	['a pinwheel', 7, 7, [...many(12, 4), 1], true],
	['the largest board', 100, 100, many(200, 50), true],
	['one row', 1, 10, [1, 2, 3, 4], true],
	['ships that may not touch', 9, 9, many(10, 4), false],
])('a fleet that fills the board is placed: %s', (_, rows, columns, sizes, touching) => {
	const rules = rulesFor(rows, columns, sizes, {touching});
	expect(checkPlayable(rules).ok).toBe(true);
	const [one, other] = [1, 2].map(seed => randomFleet(rules, seed));
	expect(one.isComplete).toBe(true);
	expect(fleetToJson(one)).not.toEqual(fleetToJson(other));
});

test('a refusal says whether no layout exists, or none was found', () => {
	expect(checkPlayable(rulesFor(2, 2, [2, 2, 1]))).toMatchObject({
		fault: expect.stringContaining('covers 5 squares'),
	});
	expect(checkPlayable(rulesFor(6, 6, many(9, 4)))).toMatchObject({
		fault: expect.stringContaining('cannot be laid out'),
	});
	expect(checkPlayable(rulesFor(26, 26, many(169, 4)))).toMatchObject({
		fault: expect.stringContaining('was found in the time allowed'),
	});
});

test('the ships that were placed by hand stay, and a dead end is reported', () => {
	const fleet = fleetAt(rulesFor(5, 5, [3, 2, 2]), '2 1 h');
	expect(unwrap(completeAtRandom(fleet, new Random(1))).placements[0]).toEqual(fleet.placements[0]);
	expect(completeAtRandom(fleetAt(rulesFor(1, 4, [1, 3]), '0 1 h'), new Random(1))).toEqual({
		ok: false,
		fault: 'impossible',
	});
});

test('a seed gives the same numbers in every release, and each stream its own', () => {
	const draw = (random: Random) => [1, 2, 3].map(() => random.below(1000));
	expect([draw(new Random(1)), draw(new Random(1, 0)), draw(new Random(2 ** 40 + 1))])
		.toMatchInlineSnapshot(`
		[
		  [
		    154,
		    855,
		    670,
		  ],
		  [
		    192,
		    242,
		    648,
		  ],
		  [
		    972,
		    252,
		    436,
		  ],
		]
	`);
});
