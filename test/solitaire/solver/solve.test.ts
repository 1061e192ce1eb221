// The solver against brute force.
import fc from 'fast-check';
import {expect, test} from 'vitest';
import {solve} from '../../../source/solitaire/solver/solve.js';
import {allLayouts, smallPuzzles} from '../brute-force.js';

test('agrees with brute force on small boards', () => {
	fc.assert(
		fc.property(smallPuzzles, puzzle => {
			const layouts = allLayouts(puzzle);
			const verdict = solve(puzzle);
			expect(verdict.status).toBe(['none', 'unique'][layouts.length] ?? 'multiple');
			if ('solution' in verdict) expect(layouts).toContainEqual(verdict.solution);
			if ('another' in verdict) {
				expect(layouts).toContainEqual(verdict.another);
				expect(verdict.another).not.toEqual(verdict.solution);
			}
		}),
		{numRuns: 1500},
	);
});
