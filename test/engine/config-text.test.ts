// Writing a config, and the marks of a fleet that has only lengths.
import fc from 'fast-check';
import {expect, test} from 'vitest';
import {unwrap} from '../../source/common/result.js';
import {configText, parseConfig} from '../../source/engine/config-text.js';
import {configLimits, inPlacingOrder, markAt} from '../../source/engine/config.js';

test('a config is read back as it was written', () => {
	const ship = fc.record(
		{
			mark: fc.constantFrom(...'ABxX7,;"#*-.é船'),
			size: fc.integer({min: 1, max: 9}),
			name: fc.constantFrom('Tug', 'Patrol Boat', 'U 47', '3', 'x 2', 'Fast, "new"', '大和'),
		},
		{requiredKeys: ['mark', 'size'], noNullPrototype: true},
	);
	const ships = fc.uniqueArray(ship, {minLength: 1, selector: ({mark}) => mark});
	const side = fc.integer({min: 9, max: 100});
	fc.assert(
		fc.property(side, side, ships, (rows, columns, fleet) => {
			const config = {name: 'mine', rows, columns, ships: inPlacingOrder(fleet)};
			expect(unwrap(parseConfig(configText(config), 'mine'))).toEqual(config);
		}),
		{numRuns: 500},
	);
});

test('the largest fleet has valid, distinct marks in placing order', () => {
	const ships = Array.from({length: configLimits.ships}, (_, index) => ({
		mark: markAt(index),
		size: 1,
	}));
	const config = {name: 'many', rows: 20, columns: 20, ships};
	expect([0, 1, 25, 26, 51].map(markAt).join('')).toBe('ABZaz');
	expect(unwrap(parseConfig(configText(config), 'many'))).toEqual(config);
});
