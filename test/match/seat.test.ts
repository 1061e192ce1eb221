// The names of seats.
import {expect, test} from 'vitest';
import {distinctNames, person} from '../../source/match/seat.js';

test("a remote player who has the local player's name is told apart, on either side", () => {
	const remote = {kind: 'remote', name: 'Ada'} as const;
	expect(distinctNames([person('Ada'), remote])).toEqual(['Ada', 'Ada (remote)']);
	expect(distinctNames([remote, person('Ada')])).toEqual(['Ada (remote)', 'Ada']);
	expect(distinctNames([person('Grace'), remote])).toEqual(['Grace', 'Ada']);
});

test('other equal names are numbered', () => {
	expect(distinctNames([person('Ada'), person('Ada')])).toEqual(['Ada (1)', 'Ada (2)']);
});
