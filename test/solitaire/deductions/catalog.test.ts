// The deductions that list nothing, on small positions: what each decides and says, and when it does not apply.
import {describe, expect, it} from 'vitest';
import {firstUse} from './drawn.js';

describe('line-complete', () => {
	it('makes water of a line whose count is 0', () => {
		expect(firstUse('line-complete', 'fleet 1 / ... 0 / ... ? / ? ? ?')).toEqual([
			'~~~ / ...',
			'Row 1 needs no ships, so it is all water.',
		]);
	});

	it('makes water of the rest of a line whose count is met', () => {
		expect(firstUse('line-complete', 'fleet 2 / .#. ? / ... ? / ? 1 ?')).toEqual([
			'.#. / .~.',
			'Column 2 already has its one ship square, so the rest of it is water.',
		]);
	});

	it('leaves a line that still hides a part', () => {
		expect(firstUse('line-complete', 'fleet 2 / #.. 2 / ... ? / ? ? ?')).toBeUndefined();
	});
});

describe('submarine', () => {
	it('marks water all round a given submarine', () => {
		expect(firstUse('submarine', 'fleet 1 / .... ? / .o.. ? / .... ? / ? ? ? ?')).toEqual([
			'~~~. / ~o~. / ~~~.',
			'The submarine at row 2, column 2 is a whole ship, so water goes all round it.',
		]);
	});

	it('finds a part that touches it', () => {
		expect(firstUse('submarine', 'fleet 1 1 / o. ? / .# ? / ? ?')).toBe(
			'The submarine at row 1, column 1 is a whole ship, so row 2, column 2 must be water, but it is a ship part.',
		);
	});
});

describe('ship-end', () => {
	it('gives the next square and makes water of the closed sides', () => {
		expect(firstUse('ship-end', 'fleet 2 / ... ? / .^. ? / ... ? / ... ? / ? ? ?')).toEqual([
			'~~~ / ~^~ / ~#~ / ...',
			'The top end at row 2, column 2 continues only downward, so row 3, column 2 is a ship part, and the other squares round the end are water.',
		]);
	});

	it('marks only water when the next square is known', () => {
		expect(firstUse('ship-end', 'fleet 2 / #>. ? / ... ? / ? ? ?')).toEqual([
			'#>~ / ~~~',
			'The right end at row 1, column 2 continues only to the left, so the other squares round the end are water.',
		]);
	});

	it('finds an end that points off the grid', () => {
		expect(firstUse('ship-end', 'fleet 2 / .< ? / .. ? / ? ?')).toBe(
			'The left end at row 1, column 2 points off the grid.',
		);
	});

	it('finds an end that points at water', () => {
		expect(firstUse('ship-end', 'fleet 2 / <~ ? / .. ? / ? ?')).toBe(
			'The left end at row 1, column 1 continues only to the right, so row 1, column 2 must be a ship part, but it is water.',
		);
	});
});

describe('middle-blocked', () => {
	it('runs a middle along the edge', () => {
		expect(firstUse('middle-blocked', 'fleet 3 / .+. ? / ... ? / ? ? ?')).toEqual([
			'#+# / ...',
			'The middle at row 1, column 2 is at the edge and must run across, so row 1, columns 1 and 3 are ship parts.',
		]);
	});

	it('runs a middle past water', () => {
		expect(firstUse('middle-blocked', 'fleet 3 / ... ? / ~+. ? / ... ? / ? ? ?')).toEqual([
			'.#. / ~+. / .#.',
			'The middle at row 2, column 2 has water beside it and must run up and down, so column 2, rows 1 and 3 are ship parts.',
		]);
	});

	it('finds a middle with no way to run', () => {
		expect(firstUse('middle-blocked', 'fleet 3 / +.. ? / ... ? / ... ? / ? ? ?')).toBe(
			'The middle at row 1, column 1 has room to run neither across nor down.',
		);
	});

	it('leaves a middle that has both ways', () => {
		expect(firstUse('middle-blocked', 'fleet 3 / ... ? / .+. ? / ... ? / ? ? ?')).toBeUndefined();
	});
});

describe('finished-ship', () => {
	it('marks water all round a ship that cannot grow', () => {
		expect(firstUse('finished-ship', 'fleet 2 / ##~. ? / .... ? / ? ? ? ?')).toEqual([
			'##~. / ~~~.',
			'The destroyer at row 1, columns 1 and 2 is finished, so water goes all round it.',
		]);
	});

	it('leaves a run that may grow', () => {
		expect(firstUse('finished-ship', 'fleet 3 / ##.. ? / .... ? / ? ? ? ?')).toBeUndefined();
	});
});

describe('corners', () => {
	it('makes water of the corners of a part', () => {
		expect(firstUse('corners', 'fleet 2 / ... ? / .#. ? / ... ? / ? ? ?')).toEqual([
			'~.~ / .#. / ~.~',
			'No ship can be at a corner of the part at row 2, column 2, so rows 1 and 3 (columns 1 and 3) are water.',
		]);
	});

	it('makes water of the whole flanks of a run', () => {
		expect(firstUse('corners', 'fleet 3 / .##. ? / .... ? / ? ? ? ?')).toEqual([
			'.##. / ~~~~',
			'No ship can be at a corner of the parts at row 1, columns 2 and 3, so row 2, columns 1 to 4 are water.',
		]);
	});

	it('finds parts that touch', () => {
		expect(firstUse('corners', 'fleet 1 1 / #. ? / .# ? / ? ?')).toBe(
			'No ship can be at a corner of the part at row 1, column 1, so row 2, column 2 must be water, but it is a ship part.',
		);
	});
});

describe('line-fill', () => {
	it('fills a line that needs all its unknown squares', () => {
		expect(firstUse('line-fill', 'fleet 2 1 / #.~. 3 / .... ? / ? ? ? ?')).toEqual([
			'##~# / ....',
			'Row 1 needs 2 more ship squares and has only 2 squares left, so row 1, columns 2 and 4 are ship parts.',
		]);
	});

	it('finds a count that the line has no room for', () => {
		expect(firstUse('line-fill', 'fleet 2 1 / .. 3 / .. ? / ? ?')).toBe(
			'Row 1 needs 3 ship squares, but has room for only 2.',
		);
	});

	it('leaves a line with a square to spare', () => {
		expect(firstUse('line-fill', 'fleet 2 / ... 2 / ... ? / ? ? ?')).toBeUndefined();
	});
});

describe('fleet-exceeded', () => {
	it('finds more finished ships than the fleet has', () => {
		expect(firstUse('fleet-exceeded', 'fleet 2 1 / #~#~.. ? / ? ? ? ? ? ?')).toBe(
			'2 submarines are finished (row 1, column 1; row 1, column 3), but the fleet has only 1.',
		);
	});

	it('finds a ship that the fleet lacks', () => {
		expect(firstUse('fleet-exceeded', 'fleet 3 / ##~... ? / ? ? ? ? ? ?')).toBe(
			'A destroyer is finished (row 1, columns 1 and 2), but the fleet has none.',
		);
	});

	it('names the square where two finished runs meet', () => {
		expect(firstUse('fleet-exceeded', 'fleet 2 / ## ? / ~# ? / ? ?')).toBe(
			'A ship bends at row 1, column 2.',
		);
	});

	it('allows as many as the fleet has', () => {
		expect(firstUse('fleet-exceeded', 'fleet 1 1 / #~# ? / ? ? ?')).toBeUndefined();
	});
});

describe('longest-ship', () => {
	it('closes a run as long as the longest ship left', () => {
		expect(firstUse('longest-ship', 'fleet 3 2 / ###~.##. ? / ? ? ? ? ? ? ? ?')).toEqual([
			'###~~##~',
			'No ship left is longer than a destroyer, and the run at row 1, columns 6 and 7 is that long already, so row 1, columns 5 and 8 are water.',
		]);
	});

	it('finds a run that is longer', () => {
		expect(firstUse('longest-ship', 'fleet 2 1 / ###.. ? / ? ? ? ? ?')).toBe(
			'The run at row 1, columns 1 to 3 has length 3, but the longest ship left is a destroyer.',
		);
	});

	it('leaves a shorter run', () => {
		expect(firstUse('longest-ship', 'fleet 3 / .##. ? / ? ? ? ?')).toBeUndefined();
	});
});

describe('too-long', () => {
	it('makes water of a square that would join two runs', () => {
		expect(firstUse('too-long', 'fleet 3 2 / ##.#.. ? / ? ? ? ? ? ?')).toEqual([
			'##~#..',
			'A part at row 1, column 3 would make a run of 4, but the longest ship left is a cruiser, so that square is water.',
		]);
	});

	it('leaves a square that makes the longest ship', () => {
		expect(firstUse('too-long', 'fleet 3 1 / #.#... ? / ? ? ? ? ? ?')).toBeUndefined();
	});
});

describe('one-too-many', () => {
	it('makes water of a square that would be one submarine too many', () => {
		expect(firstUse('one-too-many', 'fleet 2 1 / #~.~.. ? / ? ? ? ? ? ?')).toEqual([
			'#~~~..',
			'A part at row 1, column 3 would be a submarine, but the submarine is already found, so that square is water.',
		]);
	});

	it('makes water of a square that would finish one destroyer too many', () => {
		expect(firstUse('one-too-many', 'fleet 3 2 1 / ##~#.~... ? / ? ? ? ? ? ? ? ? ?')).toEqual([
			'##~#~~...',
			'A part at row 1, column 5 would finish a destroyer, but the destroyer is already found, so that square is water.',
		]);
	});
});

describe('must-grow', () => {
	it('grows a run whose length is used up', () => {
		expect(firstUse('must-grow', 'fleet 3 2 / ##~##.. ? / ? ? ? ? ? ? ?')).toEqual([
			'##~###.',
			'The run at row 1, columns 4 and 5 must grow, since the destroyer is already found. It can grow only one way, so row 1, column 6 is a ship part.',
		]);
	});

	it('leaves a run that can grow either way', () => {
		expect(firstUse('must-grow', 'fleet 3 2 / ##~.##. ? / ? ? ? ? ? ? ?')).toBeUndefined();
	});
});

describe('middle-count', () => {
	it('turns a middle whose line cannot afford two more parts', () => {
		expect(firstUse('middle-count', 'fleet 3 / ... ? / .+. 2 / ... ? / ? ? ?')).toEqual([
			'.#. / .+. / .#.',
			'To run across, the middle at row 2, column 2 would need 2 more ship squares, which the count of row 2 does not allow. It must run up and down, so column 2, rows 1 and 3 are ship parts.',
		]);
	});

	it('counts the neighbour that it already has', () => {
		expect(firstUse('middle-count', 'fleet 3 / ... ? / #+. 3 / ... ? / ? ? ?')).toBeUndefined();
	});
});

describe('no-ship-fits', () => {
	it('makes water of squares that no ship left can cover', () => {
		expect(firstUse('no-ship-fits', 'fleet 3 / ..~... ? / ..~~~~ ? / ? ? ? ? ? ?')).toEqual([
			'~~~... / ..~~~~',
			'What is left of the fleet (a cruiser) cannot cover row 1, columns 1 and 2: a ship has no room, across or down. Therefore, those squares are water.',
		]);
	});

	it('names an obstacle for every ship over any of the squares', () => {
		expect(firstUse('no-ship-fits', 'fleet 2 / ..~. 1 / ~~~. ? / ..#. ? / ? ? ? ?'))
			.toMatchInlineSnapshot(`
				[
				  "~~~~ / ~~~. / ..#.",
				  "What is left of the fleet (a destroyer) cannot cover row 1, columns 1, 2 and 4: any ship with room there would exceed the count of row 1, or else touch the part at row 3, column 3. Therefore, those squares are water.",
				]
			`);
	});

	it('keeps a square that a ship covers downward', () => {
		expect(firstUse('no-ship-fits', 'fleet 2 / .~ ? / .~ ? / ? ?')).toBeUndefined();
	});
});

describe('fleet-total', () => {
	it('fills a line whose missing count takes every square', () => {
		expect(firstUse('fleet-total', 'fleet 2 1 / .. 1 / ~~ 0 / .. ? / ? ?')).toEqual([
			'.. / ~~ / ##',
			'The fleet has 3 squares and the row counts add up to 1, which leaves 2 for row 3. That takes every square left there, so row 3, columns 1 and 2 are ship parts.',
		]);
	});

	it('makes water of lines for which the total leaves nothing', () => {
		expect(firstUse('fleet-total', 'fleet 1 / .. 1 / .. ? / .. ? / ? ?')).toEqual([
			'.. / ~~ / ~~',
			'The fleet has 1 square and the row counts add up to 1, which leaves 0 for rows 2 and 3. None is still hidden, so the rest there is water.',
		]);
	});

	it('finds counts that miss the total', () => {
		expect(firstUse('fleet-total', 'fleet 2 / .. 1 / .. 0 / ? ?')).toBe(
			'The fleet has 2 squares, but the row counts add up to 1.',
		);
	});

	it('finds too little room in the lines without a count', () => {
		expect(firstUse('fleet-total', 'fleet 2 1 / .. 1 / ~. ? / ? ?')).toBe(
			'The fleet has 3 squares and the row counts add up to 1, which leaves 2 for row 2, with room for only 1 there.',
		);
	});
});
