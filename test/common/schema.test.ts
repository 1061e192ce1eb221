// What a person is told about JSON that does not fit its schema.
import fc from 'fast-check';
import {expect, test} from 'vitest';
import {check} from '../../source/common/schema.js';
import {answerSchema, fleetSchema, nameSchema, rulesSchema} from '../../source/engine/json.js';

const ship = {mark: 'P', size: 2};
const config = {name: 'tiny', rows: 4, columns: 4, ships: [ship]};
const rules = {turns: 'single', announce: 'hits', touching: true, config};

test.each([
	[{touching: undefined}, 'touching is missing'],
	[{touching: null}, 'touching should be true or false, not null'],
	[{turns: 'all'}, 'turns should be "single", "salvo" or "streak", not "all"'],
	[{config: 3}, 'config should be an object, not 3'],
])('rules with %j', (change, fault) => {
	expect(check(rulesSchema, {...rules, ...change})).toEqual({ok: false, fault});
});

test.each([
	[{rows: '4'}, 'config.rows should be a number, not "4"'],
	[{rows: 1.5}, 'config.rows should be a whole number, not 1.5'],
	[{rows: 0}, 'config.rows should be at least 1, not 0'],
	[{rows: 101}, 'config.rows should be at most 100, not 101'],
	[{name: []}, 'config.name should be text, not a list'],
	[{ships: {}}, 'config.ships should be a list, not an object'],
	[{ships: []}, 'config.ships is empty'],
	[{ships: [ship, {mark: 'QQ', size: 1}]}, 'config.ships[1].mark should be one visible character'],
	[{ships: [ship, ship]}, 'config has two ships with one character'],
	[{ships: [{mark: 'P', size: 5}]}, 'config has a ship that is longer than the board'],
])('a config with %j', (change, fault) => {
	expect(check(rulesSchema, {...rules, config: {...config, ...change}})).toEqual({
		ok: false,
		fault,
	});
});

test('a list of the wrong length', () => {
	expect(check(fleetSchema, {P: [0, 0]})).toMatchObject({fault: 'P[2] is missing'});
	expect(check(fleetSchema, {P: [0, 0, 'h', 1]})).toMatchObject({
		fault: 'P[3] is one item too many',
	});
	expect(
		check(rulesSchema, {...rules, config: {...config, ships: Array(500).fill(ship)}}),
	).toMatchObject({
		fault: expect.stringMatching(/^config\.ships is longer than \d+ items$/),
	});
});

test('a value with no fields, and one of several kinds', () => {
	expect(check(nameSchema, 'x'.repeat(500))).toMatchObject({
		fault: expect.stringMatching(/^it is longer than \d+ characters$/),
	});
	expect(check(answerSchema, {result: 'near'})).toMatchObject({
		fault: 'result should be "miss", "hit" or "sunk", not "near"',
	});
});

test('a fault is short and printable, whatever the names and values', () => {
	const text = fc.string({unit: 'binary-ascii', maxLength: 300, size: 'max'});
	fc.assert(
		fc.property(text, name => {
			expect(check(fleetSchema, {[`P${name}`]: [0, 0, `x${name}`]})).toMatchObject({
				fault: expect.stringMatching(/^\P{Cc}{1,200}$/u),
			});
			expect(check(answerSchema, {result: `x${name}`})).toMatchObject({
				fault: expect.stringMatching(/^\P{Cc}{1,200}$/u),
			});
		}),
	);
});
