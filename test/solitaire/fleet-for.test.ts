// The fleet that is offered for a puzzle's counts.
import {expect, test} from 'vitest';
import {unwrap} from '../../source/common/result.js';
import {fleetForCounts} from '../../source/solitaire/fleet-for.js';
import {blankDraft, puzzleOfDraft} from '../../source/solitaire/play/draft.js';
import {classicFleet, fleetSquares} from '../../source/solitaire/puzzle.js';

test('the fleet has as many squares as the counts add up to', () => {
	for (let total = 1; total <= 250; total++) {
		const fleet = fleetForCounts({rowCounts: [undefined], columnCounts: [total]});
		expect(fleetSquares(fleet)).toBe(total);
	}
});

test.each([
	['12231505', '04241422', [4, 3, 3, 2, 2, 2, 1, 1, 1]],
	['12231515', '14241422', classicFleet],
	['?2231505', '?4241422', classicFleet],
	['312103', '210412', [3, 2, 2, 1, 1, 1]],
])('a draft with the counts %s and %s is offered %j', (rows, columns, fleet) => {
	expect(unwrap(puzzleOfDraft({...blankDraft, rows, columns})).fleet).toEqual(fleet);
});
