// The deductions of level 4 on small positions: the grid after each, its sentence, and its ways or cases.
import {describe, expect, it} from 'vitest';
import {firstUse} from './drawn.js';

describe('spare-squares', () => {
	it('takes the squares whose two corners a line cannot lose', () => {
		expect(firstUse('spare-squares', 'fleet 2 1 / .... 3 / .... ? / ? ? ? ?'))
			.toMatchInlineSnapshot(`
			[
			  ".... / .~~.",
			  "Row 1 needs 3 ship squares and has 4 squares left, so it can lose only one. A ship part at any of row 2, columns 2 and 3 would cost it two, at the part's corners. Therefore, those squares are water.",
			]
		`);
	});

	it('counts the square that a met count takes too', () => {
		expect(firstUse('spare-squares', 'fleet 2 1 / ..~~. 2 / ..... ? / 1 ? ? ? ?'))
			.toMatchInlineSnapshot(`
				[
				  "..~~. / ~....",
				  "Row 1 needs 2 ship squares and has 3 squares left, so it can lose only one. A ship part at row 2, column 1 would cost it two: one at a corner, and the one next to it, since that column's count would be met. Therefore, that square is water.",
				]
			`);
	});

	it('finds a cost of three where a line can lose two', () => {
		expect(firstUse('spare-squares', 'fleet 2 1 / .... 2 / .... ? / ? 1 ? ?'))
			.toMatchInlineSnapshot(`
			[
			  ".... / .~..",
			  "Row 1 needs 2 ship squares and has 4 squares left, so it can lose only two. A ship part at row 2, column 2 would cost it three: two at its corners, and the one next to it, since that column's count would be met. Therefore, that square is water.",
			]
		`);
	});

	it('leaves a line that can afford the loss', () => {
		expect(
			firstUse('spare-squares', 'fleet 2 1 / .... 2 / .... ? / ? ? ? ?'),
		).toMatchInlineSnapshot(`undefined`);
	});
});

describe('submarine-count', () => {
	it('gives the submarines to the lines that need them', () => {
		expect(
			firstUse(
				'submarine-count',
				'fleet 2 1 1 / .~.~.. 3 / ~~~~~~ 0 / .~.~~~ 1 / ~~~~~~ 0 / .~..~~ ? / ? ? ? ? ? ?',
			),
		).toMatchInlineSnapshot(`
			[
			  ".~.~.. / ~~~~~~ / .~.~~~ / ~~~~~~ / ~~..~~",
			  "To meet their counts, row 1 takes at least 1 submarine and row 3 takes at least 1 submarine. Only 2 submarines are left. A part at row 5, column 1 would be another, so that square is water.",
			]
		`);
	});

	it('finds lines that need more submarines than are left', () => {
		expect(
			firstUse('submarine-count', 'fleet 2 1 / .~. 2 / ~~~ 0 / ... 1 / ? ? ?'),
		).toMatchInlineSnapshot(
			`"Row 1 needs 2 ship squares from columns 1 and 3, and each would be a submarine, so it takes at least 2 submarines. But only one submarine is left."`,
		);
	});

	it('gives the case against each square that would make a line take too many', () => {
		expect(firstUse('submarine-count', 'fleet 2 1 / .~... 2 / ~~~~~ 0 / ..... 1 / ? ? ? ? ?'))
			.toMatchInlineSnapshot(`
				[
				  "~~.#. / ~~~~~ / .....",
				  "A part with water on all four sides is a submarine. As only one submarine is left, row 1 cannot take more, so row 1, column 4 is a ship part, and row 1, column 1 is water.",
				  "Suppose row 1, column 1 is a ship part. Row 1 needs 2 ship squares, but every choice from columns 1 and 3 to 5 that includes this part takes more than the one submarine left.",
				  "Suppose row 1, column 4 is water. Row 1 needs 2 ship squares, but every choice from columns 1, 3 and 5 takes more than the one submarine left.",
				]
			`);
	});
});

describe('ship-places', () => {
	it('places a ship that fits in only one way', () => {
		expect(firstUse('ship-places', 'fleet 3 / ...~ ? / .~.. ? / ? ? ? ?')).toMatchInlineSnapshot(`
			[
			  "###~ / ~~~~",
			  "The cruiser fits only at row 1, columns 1 to 3, so it lies there, with water all round.",
			  "Row 1, columns 1 to 3.",
			]
		`);
	});

	it('keeps what every place covers or borders', () => {
		expect(firstUse('ship-places', 'fleet 3 / .... ? / .~.~ ? / ? ? ? ?')).toMatchInlineSnapshot(`
			[
			  ".##. / ~~~~",
			  "The cruiser fits in only 2 places. Wherever it lies, row 1, columns 2 and 3 are ship parts, and row 2, columns 1 and 3 are water.",
			  "Row 1, columns 1 to 3.",
			  "Row 1, columns 2 to 4.",
			]
		`);
	});

	it('fits several ships of a length together', () => {
		expect(firstUse('ship-places', 'fleet 2 2 / ...... ? / ? ? ? ? ? ?')).toMatchInlineSnapshot(`
			[
			  ".#..#.",
			  "The 2 destroyers have 5 places. As they must keep apart and keep to the counts, they can lie there in only 3 ways. In every one, row 1, columns 2 and 5 are ship parts.",
			  "Row 1, columns 1 and 2; row 1, columns 4 and 5.",
			  "Row 1, columns 1 and 2; row 1, columns 5 and 6.",
			  "Row 1, columns 2 and 3; row 1, columns 5 and 6.",
			]
		`);
	});

	it('heeds the counts', () => {
		expect(firstUse('ship-places', 'fleet 3 / ... 3 / ... 2 / ? ? ?')).toMatchInlineSnapshot(`
			[
			  "### / ~~~",
			  "The cruiser fits only at row 1, columns 1 to 3, so it lies there, with water all round.",
			  "Row 1, columns 1 to 3.",
			]
		`);
	});

	it('gives cases where the arrangements are too many', () => {
		expect(firstUse('ship-places', 'fleet 2 2 2 / ...~...~... ? / ? ? ? ? ? ? ? ? ? ? ?'))
			.toMatchInlineSnapshot(`
				[
				  ".#.~.#.~.#.",
				  "There must be room for the 3 destroyers, so row 1, columns 2, 6 and 10 are ship parts.",
				  "Suppose row 1, column 10 is water. That square is in 2 of the 6 places for the 3 destroyers (within row 1, columns 9 to 11). Then there is room for only 2 of them: one within row 1, columns 1 to 3, where two would touch; one within row 1, columns 5 to 7, where two would touch.",
				  "Suppose row 1, column 6 is water. That square is in 2 of the 6 places for the 3 destroyers (within row 1, columns 5 to 7). Then there is room for only 2 of them: one within row 1, columns 1 to 3, where two would touch; one within row 1, columns 9 to 11, where two would touch.",
				  "Suppose row 1, column 2 is water. That square is in 2 of the 6 places for the 3 destroyers (within row 1, columns 1 to 3). Then there is room for only 2 of them: one within row 1, columns 5 to 7, where two would touch; one within row 1, columns 9 to 11, where two would touch.",
				]
			`);
	});

	it('finds a ship with no place', () => {
		expect(firstUse('ship-places', 'fleet 3 / ..~.. ? / ? ? ? ? ?')).toMatchInlineSnapshot(
			`"There is no place for the cruiser: no line with a count of 3 or more has a gap of 3 squares."`,
		);
	});

	it('names what is against each gap that is long enough', () => {
		expect(
			firstUse('ship-places', 'fleet 3 1 / ... ? / ~~~ ? / ... ? / ~~# ? / ? 0 ?'),
		).toMatchInlineSnapshot(
			`"There is no place for the cruiser: in row 1 it would exceed the count of column 2; in row 3 it would exceed the count of column 2; no other line has both a count of 3 or more and a gap of 3 squares."`,
		);
	});

	it('finds ships that would touch', () => {
		expect(firstUse('ship-places', 'fleet 2 2 / .... ? / ? ? ? ?')).toMatchInlineSnapshot(
			`"There is room for only one of the 2 destroyers, within row 1, columns 1 to 4, where two would touch."`,
		);
	});

	it('finds ships that would break a count', () => {
		expect(firstUse('ship-places', 'fleet 2 2 / ..~.. 3 / ? ? ? ? ?')).toMatchInlineSnapshot(
			`"There is room for only one of the 2 destroyers, within row 1, columns 1, 2, 4 and 5, where two would exceed the count of row 1."`,
		);
	});
});

describe('part-places', () => {
	it('keeps what every ship through a part covers', () => {
		expect(firstUse('part-places', 'fleet 3 3 / .#......~... ? / ? ? ? ? ? ? ? ? ? ? ? ?'))
			.toMatchInlineSnapshot(`
			[
			  ".##.....~...",
			  "Given the counts and what is left of the fleet (2 cruisers), the ship through row 1, column 2 fits in only 2 places. Wherever it lies, row 1, column 3 is a ship part.",
			  "Row 1, columns 1 to 3.",
			  "Row 1, columns 2 to 4.",
			]
		`);
	});

	it('finds a part that no ship left can cover', () => {
		expect(firstUse('part-places', 'fleet 3 / #.~... ? / ? ? ? ? ? ?')).toMatchInlineSnapshot(
			`"What is left of the fleet (a cruiser) cannot cover row 1, column 1: a ship has no room, across or down."`,
		);
	});
});

describe('line-ways', () => {
	it('keeps what every way of filling a line agrees on', () => {
		expect(firstUse('line-ways', 'fleet 2 1 / .... 3 / .... ? / ? ? ? ?')).toMatchInlineSnapshot(`
			[
			  "#..# / ....",
			  "Row 1 needs 3 ship squares, and cannot take a ship longer than a destroyer. That rules out 2 choices (columns 1 to 3; columns 2 to 4), and leaves only 2 ways to fill it. Either way, row 1, columns 1 and 4 are ship parts.",
			  "Row 1, columns 1, 2 and 4.",
			  "Row 1, columns 1, 3 and 4.",
			]
		`);
	});

	it('makes water of what every way touches at a corner', () => {
		expect(firstUse('line-ways', 'fleet 2 1 / .~. 1 / ... ? / ... ? / ? ? ?'))
			.toMatchInlineSnapshot(`
				[
				  ".~. / .~. / ...",
				  "Row 1 needs 1 ship square, which leaves only 2 ways to fill it. Either way, a ship touches row 2, column 2 at a corner, so that square is water.",
				  "Row 1, column 1.",
				  "Row 1, column 3.",
				]
			`);
	});

	it('takes a lone missing count from the total', () => {
		expect(firstUse('line-ways', 'fleet 2 2 1 / ...... ? / ~~~~~~ 0 / ...... 1 / ? ? ? ? ? ?'))
			.toMatchInlineSnapshot(`
				[
				  ".#..#. / ~~~~~~ / ......",
				  "Row 1 needs 4 ship squares to make up the fleet's total, and cannot take more than the one submarine left, or a ship longer than a destroyer. That rules out 12 choices, and leaves only 3 ways to fill it. In every one, row 1, columns 2 and 5 are ship parts.",
				  "Row 1, columns 1, 2, 4 and 5.",
				  "Row 1, columns 1, 2, 5 and 6.",
				  "Row 1, columns 2, 3, 5 and 6.",
				]
			`);
	});

	it('gives cases where the ways are too many', () => {
		expect(firstUse('line-ways', 'fleet 2 2 2 / ...~...~... 6 / ? ? ? ? ? ? ? ? ? ? ?'))
			.toMatchInlineSnapshot(`
				[
				  ".#.~.#.~.#.",
				  "Row 1 needs 6 ship squares from the ships that are left, so row 1, columns 2, 6 and 10 are ship parts.",
				  "Suppose row 1, column 2 is water. Row 1 needs 6 ship squares, but every choice from columns 1, 3, 5 to 7 and 9 to 11 takes a submarine (none is left), or a ship longer than a destroyer.",
				  "Suppose row 1, column 6 is water. Row 1 needs 6 ship squares, but every choice from columns 1 to 3, 5, 7 and 9 to 11 takes a submarine (none is left), or a ship longer than a destroyer.",
				  "Suppose row 1, column 10 is water. Row 1 needs 6 ship squares, but every choice from columns 1 to 3, 5 to 7, 9 and 11 takes a submarine (none is left), or a ship longer than a destroyer.",
				]
			`);
	});

	it('finds a line that the fleet cannot fill', () => {
		expect(firstUse('line-ways', 'fleet 1 1 1 / .... 3 / .... ? / ? ? ? ?')).toMatchInlineSnapshot(
			`"Row 1 needs 3 ship squares, but every choice from columns 1 to 4 takes a ship longer than a submarine."`,
		);
	});

	it('lists no way through a count that is met', () => {
		expect(firstUse('line-ways', 'fleet 2 1 / .... 3 / .... ? / 0 ? ? ?')).toMatchInlineSnapshot(
			`undefined`,
		);
	});
});

describe('two-lines', () => {
	it('keeps what two neighbouring lines agree on', () => {
		expect(firstUse('two-lines', 'fleet 2 1 / ... 2 / ... 1 / ... ? / ? ? ?'))
			.toMatchInlineSnapshot(`
			[
			  "#~# / .~. / ...",
			  "Row 1 needs 2 ship squares, and row 2 needs 1. Since ships may not touch, there are only 2 ways to fill both. Either way, row 1, columns 1 and 3 are ship parts, and column 2, rows 1 and 2 are water.",
			  "Row 1, columns 1 and 3; row 2, column 1.",
			  "Row 1, columns 1 and 3; row 2, column 3.",
			]
		`);
	});

	it('shares the fleet between them', () => {
		expect(firstUse('two-lines', 'fleet 2 1 1 / .~.~.~~~~ 2 / ~~~~~~... 2 / ? ? ? ? ? ? ? ? ?'))
			.toMatchInlineSnapshot(`
			[
			  ".~.~.~~~~ / ~~~~~~.#.",
			  "Row 1 needs 2 ship squares, and row 2 needs 2. Since ships may not touch, and the two cannot take more than the 2 submarines left, there are only 6 ways to fill both. In every one, row 2, column 8 is a ship part.",
			  "Row 1, columns 1 and 3; row 2, columns 7 and 8.",
			  "Row 1, columns 1 and 3; row 2, columns 8 and 9.",
			  "Row 1, columns 1 and 5; row 2, columns 7 and 8.",
			  "Row 1, columns 1 and 5; row 2, columns 8 and 9.",
			  "Row 1, columns 3 and 5; row 2, columns 7 and 8.",
			  "Row 1, columns 3 and 5; row 2, columns 8 and 9.",
			]
		`);
	});

	it('heeds the counts that cross them', () => {
		expect(firstUse('two-lines', 'fleet 2 1 1 / .~.~~ 1 / .~.~. 2 / ..... ? / 1 ? 1 ? ?'))
			.toMatchInlineSnapshot(`
			[
			  ".~.~~ / .~.~# / .....",
			  "Row 1 needs 1 ship square, and row 2 needs 2. Since ships may not touch, and only one more part fits in each of columns 1 and 3, there are only 2 ways to fill both. Either way, row 2, column 5 is a ship part.",
			  "Row 1, column 1; row 2, columns 3 and 5.",
			  "Row 1, column 3; row 2, columns 1 and 5.",
			]
		`);
	});

	it('gives cases where the ways are too many', () => {
		expect(
			firstUse('two-lines', 'fleet 2 2 1 1 1 / ~....~. 3 / ....... 1 / ....... ? / ? ? ? 1 ? ? ?'),
		).toMatchInlineSnapshot(`
			[
			  "~....~. / ...~.~. / .......",
			  "Rows 1 and 2 must leave each other a way to meet their counts, so row 2, columns 4 and 6 are water.",
			  "Suppose row 2, column 4 is a ship part. Row 1 loses columns 3 and 5 to the part's corners, and column 4, whose count is met. Then row 1 needs 3 ship squares, but has only columns 2 and 7 left.",
			  "Suppose row 2, column 6 is a ship part. Row 1 loses columns 5 and 7 to the part's corners. Then row 1 needs 3 ship squares, but the only choice, columns 2 to 4, takes a ship longer than a destroyer.",
			]
		`);
	});
});
