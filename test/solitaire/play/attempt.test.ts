// A player's marks and their history, how they stand by the rules, and typed drafts.
import fc from 'fast-check';
import {expect, test} from 'vitest';
import {unwrap} from '../../../source/common/result.js';
import {squareAt} from '../../../source/common/square.js';
import {Attempt, commands, markStates} from '../../../source/solitaire/play/attempt.js';
import {blankDraft, puzzleOfDraft} from '../../../source/solitaire/play/draft.js';
import {readPuzzles} from '../../../source/solitaire/formats/read.js';
import {
	fleetTally,
	isSolved,
	lineStatus,
	shapeAt,
} from '../../../source/solitaire/play/progress.js';

const start = (text: string) => Attempt.start(unwrap(readPuzzles(text)[0]).puzzle);
const small = start('fleet 2 1\n. . . 2\n. . . 0\n. . o 1\n1 1 1');

/** One move, drawn in reading order. */
function drawn(attempt: Attempt, picture: string) {
	const states = [...picture.replaceAll(' ', '')].map(symbol => markStates['.~#'.indexOf(symbol)]);
	return attempt.mark(
		states.map((state, index) => ({square: squareAt(index, attempt.puzzle), state})),
	);
}

test('any history can be restored, undone to the start and redone to the end', () => {
	const marking = fc.record({
		square: fc.nat(8).map(index => squareAt(index, small.puzzle)),
		state: fc.constantFrom(...markStates),
	});
	const others = fc.constantFrom(...(['undo', 'redo', ...commands] as const));
	fc.assert(
		fc.property(fc.array(fc.oneof(fc.array(marking), others), {maxLength: 30}), acts => {
			const attempt = acts.reduce((now, act) => {
				if (typeof act !== 'string') return now.mark(act);
				return act === 'undo' || act === 'redo' ? now[act]() : now.play(act);
			}, small);
			expect(unwrap(Attempt.restore(small.puzzle, attempt))).toEqual(attempt);
			const first = attempt.moves.reduce(now => now.undo(), attempt);
			expect(first).toMatchObject({marks: small.marks, trials: []});
			expect(attempt.moves.slice(attempt.undone).reduce(now => now.redo(), first)).toEqual(attempt);
		}),
	);
});

test('a given square cannot be marked', () => {
	expect(drawn(small, '... ... ..~')).toBe(small);
});

test('parts take their shapes, and ships count as found, once their neighbours settle them', () => {
	const right = {row: 0, column: 1};
	expect(shapeAt(drawn(small, '##.'), right)).toBe('ship');
	expect(shapeAt(drawn(small, '##~'), right)).toBe('right');
	expect(fleetTally(drawn(small, '##.')).map(({found}) => found)).toEqual([0, 1]);
	expect(fleetTally(drawn(small, '###'))[0]).toEqual({length: 3, wanted: 0, found: 1});
});

test.each([
	['#..', 'open'],
	['##.', 'met'],
	['###', 'broken'],
	['~~.', 'broken'],
])('a row of 2 marked %s is %s', (picture, status) => {
	expect(lineStatus(drawn(small, picture), 'row', 0)).toBe(status);
});

test.each([
	['##. ... ..#', true],
	['... ... ##.', false],
	['#.# ... #..', false],
	['##. ..# ...', false],
	['#.. #.# ...', false],
	['#.. #.. ..#', false],
	['##. ... ...', false],
])('with no counts, the fleet, the gaps and the givens decide: %s is %s', (picture, expected) => {
	const free = start('fleet 2 1\n< . . ?\n. . . ?\n. . . ?\n? ? ?');
	expect(isSolved(drawn(free, picture))).toBe(expected);
});

test('typed counts set the size, with or without spaces', () => {
	const puzzle = unwrap(
		puzzleOfDraft({...blankDraft, rows: '20?', columns: '12, 0 ? 1', fleet: '12'}),
	);
	expect(puzzle).toMatchObject({
		rowCounts: [2, 0, undefined],
		columnCounts: [12, 0, undefined, 1],
		fleet: [2, 1],
	});
	expect(puzzleOfDraft({...blankDraft, rows: '1 31'})).toMatchObject({
		fault: 'in the row counts, "31" is not a number from 0 to 30',
	});
});
