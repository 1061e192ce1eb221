// The suspects of a puzzle with no solution, against brute force.
import fc from 'fast-check';
import {expect, test} from 'vitest';
import {unwrap} from '../../../source/common/result.js';
import {squareAt} from '../../../source/common/square.js';
import {readPuzzles} from '../../../source/solitaire/formats/read.js';
import {countSolutions, suspectsSentence} from '../../../source/solitaire/play/solution-count.js';
import {solve} from '../../../source/solitaire/solver/solve.js';
import {findSuspects} from '../../../source/solitaire/solver/suspects.js';
import {allLayouts, smallPuzzles} from '../brute-force.js';
import {minimalPuzzle} from '../samples.js';

test('the suspects are exactly the givens without which there is a solution', () => {
	let found = 0;
	fc.assert(
		fc.property(smallPuzzles, puzzle => {
			fc.pre(solve(puzzle).status === 'none');
			const squares = puzzle
				.givenStates()
				.flatMap((state, index) => (state === 'unknown' ? [] : squareAt(index, puzzle)))
				.filter(square => allLayouts(puzzle.without(square)).length > 0);
			expect(findSuspects(puzzle)).toEqual({squares, isComplete: true});
			found += squares.length;
		}),
		{numRuns: 60},
	);
	expect(found).toBeGreaterThan(10);
});

test('a search that runs out of effort says so', () => {
	const puzzle = minimalPuzzle(10, 1);
	const suspects = findSuspects(puzzle, 1);
	expect(suspects.isComplete).toBe(false);
	expect(suspectsSentence(puzzle, suspects)).toMatch(/limit on effort|may be more/);
});

test.each([
	['~.~ 1\n... 0\n~.~ 1\n1 0 1', 'No single given is the cause'],
	['.o. 1\n... 0\no.. 1\n1 0 1', 'The suspect is row 1, column 2'],
	['~.~ 1\n... 0\n... 2\n1 0 1', undefined],
])('words the suspects of %j', (grid, words) => {
	const {note} = countSolutions(unwrap(readPuzzles(`fleet 1 1\n${grid}`)[0]).puzzle);
	expect(note).toEqual(words && expect.stringContaining(words));
});
