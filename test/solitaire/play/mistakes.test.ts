// Going back to just before the first wrong mark.
import {expect, test} from 'vitest';
import {Attempt, type MarkState} from '../../../source/solitaire/play/attempt.js';
import {undoToBeforeMistakes} from '../../../source/solitaire/play/mistakes.js';
import {drawn} from '../deductions/drawn.js';

const blank = Attempt.start(drawn('fleet 2 / .... 2 / 1 1 0 0'));
const solution = [true, true, false, false];
const states: Record<string, MarkState> = {s: 'ship', w: 'water', x: 'unknown'};

test.each([
	['no mistake', 's0 w3', 2],
	['a mistake under right marks', 's0 s2 w3', 1],
	['the first of two mistakes', 'w3 w0 s1 s2', 1],
	['not a mistake that was cleared at once', 'w0 x0 s0 s2', 3],
	['a corrected mistake that led to another', 'w3 w0 s2 s0', 1],
])('%s: of the moves %s, %i stay', (_, moves, kept) => {
	const attempt = moves
		.split(' ')
		.reduce(
			(now, [key, column]) =>
				now.mark([{square: {row: 0, column: Number(column)}, state: states[key]}]),
			blank,
		);
	const earlier = undoToBeforeMistakes(attempt, solution);
	expect(earlier.moves.length - earlier.undone).toBe(kept);
});
