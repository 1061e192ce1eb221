// Filling the obvious water.
import fc from 'fast-check';
import {expect, test} from 'vitest';
import {Random} from '../../../source/common/random.js';
import {squareAt} from '../../../source/common/square.js';
import {Attempt} from '../../../source/solitaire/play/attempt.js';
import {asGivens, wrongSquares} from '../../../source/solitaire/play/mistakes.js';
import {fillObviousWater} from '../../../source/solitaire/play/obvious-water.js';
import {Reasoner} from '../../../source/solitaire/explain/reasoner.js';
import {techniques} from '../../../source/solitaire/techniques.js';
import {allLayouts, solvablePuzzles} from '../brute-force.js';
import {drawn} from '../deductions/drawn.js';

const symbols = {unknown: '.', water: '~', ship: '#'};

test.each([
	['a line whose count is met', 'fleet 2 / ... 0 / ... ? / ? ? ?', '~~~...'],
	['the corners of a part', 'fleet 2 / ... ? / .#. ? / ... ? / ? ? ?', '~.~.#.~.~'],
	['round a submarine', 'fleet 2 1 / o.. ? / ... ? / ? ? ?', '#~.~~.'],
	['the closed sides of an end', 'fleet 3 / .<.. ? / .... ? / ? ? ? ?', '~#..~~~.'],
	['opposite the blocked side of a middle', 'fleet 3 / .+. ? / ... ? / ? ? ?', '.#.~~~'],
	['the ends of the longest ship', 'fleet 2 1 / .##.. ? / ? ? ? ? ?', '~##~.'],
	['no end of a ship that may grow', 'fleet 3 2 / .##.. ? / ? ? ? ? ?', '.##..'],
	['round parts that break the rules', 'fleet 2 / #.. 0 / .#. ? / ? ? ?', '#.~.#.'],
])('fills %s', (_, text, expected) => {
	const filled = fillObviousWater(Attempt.start(drawn(text)));
	const states = filled.marks.map((_, index) => filled.stateAt(squareAt(index, filled.puzzle)));
	expect(states.map(state => symbols[state]).join('')).toBe(expected);
});

test('from right marks it is right, one move, and leaves no bookkeeping', () => {
	fc.assert(
		fc.property(solvablePuzzles, fc.nat(), (puzzle, seed) => {
			const random = new Random(seed);
			const solution = random.pick(allLayouts(puzzle));
			const marked = Attempt.start(puzzle).mark(
				solution.flatMap((isShip, index) =>
					random.below(2) === 0
						? []
						: {square: squareAt(index, puzzle), state: isShip ? 'ship' : 'water'},
				),
			);
			const filled = fillObviousWater(marked);
			expect(wrongSquares(puzzle, filled.marks, solution)).toEqual([]);
			expect(filled.moves.length - marked.moves.length).toBeLessThanOrEqual(1);
			const reasoner = new Reasoner(puzzle.withGivens(asGivens(puzzle, filled.marks)));
			expect(reasoner.deduce() && techniques[reasoner.moves[0].rule].isBookkeeping).toBe(false);
		}),
		{numRuns: 200, seed: 1},
	);
});
