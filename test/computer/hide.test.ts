// The levels' fleets: legal under any rules, varied, and leaning the way that each should.
import fc from 'fast-check';
import {expect, test} from 'vitest';
import {Random} from '../../source/common/random.js';
import {hideFleet} from '../../source/computer/strategies.js';
import {levels} from '../../source/computer/level.js';
import {fleetToJson} from '../../source/engine/json.js';
import {rulesFor} from '../engine/samples.js';
import {anyRules, bundled, countOnBorder} from './games.js';

test.each(levels)('%s places a whole fleet under any rules, the same for one seed', level => {
	fc.assert(
		fc.property(anyRules(8, 6), fc.nat(), (rules, seed) => {
			const [fleet, again] = [0, 1].map(() => hideFleet(level, rules, new Random(seed)));
			expect(fleet.isComplete).toBe(true);
			expect(fleetToJson(again)).toEqual(fleetToJson(fleet));
		}),
		{numRuns: 50},
	);
});

test.each([
	['fills its board', rulesFor(10, 10, Array(20).fill(5))],
	['is the largest', rulesFor(100, 100, Array(200).fill(6), {touching: false})],
])('hard and expert place a fleet that %s', (_, rules) => {
	expect(hideFleet('hard', rules, new Random(1)).isComplete).toBe(true);
	expect(hideFleet('expert', rules, new Random(1)).isComplete).toBe(true);
});

test('the harder the level, the more of its fleet is on the border, though never all', () => {
	const rules = bundled('classic');
	const [easy, medium, hard] = ['easy', 'medium', 'hard'].map(level => {
		const fleets = Array.from({length: 400}, (_, seed) =>
			hideFleet(level, rules, new Random(seed)),
		);
		expect(new Set(fleets.map(fleet => JSON.stringify(fleetToJson(fleet)))).size).toBe(400);
		const ships = fleets.flatMap(fleet => fleet.placements);
		return ships.reduce((total, ship) => total + countOnBorder(ship, rules), 0) / (400 * 17);
	});
	expect(easy).toBeLessThan(medium - 0.04);
	expect(hard).toBeGreaterThan(medium + 0.08);
	expect(hard).toBeLessThan(0.5);
});
