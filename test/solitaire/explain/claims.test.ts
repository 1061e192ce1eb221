// What the sentences of an explanation claim, checked by brute force.
import {expect, it} from 'vitest';
import {explain} from '../../../source/solitaire/explain/explain.js';
import {PlainGrid} from '../arrangements.js';
import {checkClaims, checkSentence, claimKinds} from '../check-claims.js';
import {drawn, firstUse} from '../deductions/drawn.js';
import {byPlaces, minimalPuzzle, nested} from '../samples.js';

/** Destroyers fit in a block of 2 by 3 squares, two at most. */
const block = 'fleet 2 2 2 / ... ? / ... ? / ? ? ?';

it('every claim is true, and no sentence runs past 60 words', () => {
	const puzzles = [
		...[
			'p1aa1dcchvhgtdarn7h28nrgdqv',
			'p1aa23bnep8w5dj837kmrc50db5',
			'p1aa1k4h62rnrde5ygc7ahh40',
		].map(drawn),
		byPlaces,
		nested,
		...Array.from({length: 24}, (_, seed) => minimalPuzzle(8 + (seed % 3), seed)),
	];
	const kinds = puzzles.flatMap(each => checkClaims(new PlainGrid(each), explain(each).steps));
	expect(new Set(kinds)).toEqual(new Set(claimKinds));
});

it('splits a step that has too many squares to name in 60 words', () => {
	const puzzle = drawn('p1aa5tnawjs28we40718pqe');
	const {steps} = explain(puzzle);
	checkClaims(new PlainGrid(puzzle), steps);
	const inner = steps.flatMap(({cases}) => cases.flatMap(each => each.steps));
	const index = inner.findIndex(({text}) => text.startsWith('For the same reason'));
	const [first, second] = inner.slice(index - 1);
	expect([first.text, second.text]).toMatchInlineSnapshot(`
		[
		  "The 3 destroyers have 10 places. As they must keep apart and keep to the counts, they can lie there in only 2 ways. Either way, column 2 (row 9), column 8 (rows 7, 8 and 10) and column 9 (row 10) are destroyer parts (ruled out for other ships).",
		  "For the same reason, row 7 (column 7), row 8 (columns 1, 3, 7 and 9), row 9 (columns 8 and 9) and row 10 (columns 1, 3, 7 and 10) are water.",
		]
	`);
	expect([first.marks.length, second.marks.length]).toEqual([5, 11]);
	expect(second.ways).toEqual(first.ways);
});

it('names one area where a group of places lies inside another', () => {
	expect(firstUse('ship-places', block)).toBe(
		'There is room for only 2 of the 3 destroyers, within rows 1 and 2 (columns 1 to 3), where 3 would touch.',
	);
});

it('says which lines have used up their counts, where a ship has no place', () => {
	const {steps} = explain(drawn('p1aa23bnep8w5dj837kmrc50db5'));
	expect(steps.find(({depth}) => depth > 0)?.cases[0].conflict).toBe(
		'There is no place for the battleship: rows 6 and 9 and column 4 already have too many ship squares elsewhere; in row 4 it would exceed the count of column 3; no other line has both a count of 4 or more and a gap of 4 squares.',
	);
});

it.each([
	'There is room for only 2 of the 3 destroyers: one within rows 1 and 2 (columns 1 to 3), where two would touch; one at column 3, rows 1 and 2.',
	'There is room for only one of the 3 destroyers, within rows 1 and 2 (columns 1 and 2), where two would touch.',
	'What is left of the fleet (3 destroyers) cannot cover row 1, column 1: a ship has no room, across or down.',
	'There is no place for any of the 3 destroyers: in row 1 it would touch another part.',
	'The 3 destroyers have 6 places.',
])('the check refuses: %s', text => {
	expect(() => checkSentence(new PlainGrid(drawn(block)), text)).toThrow();
});
