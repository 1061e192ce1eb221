// Trials: how they nest, what they suppose, and what keeping or rejecting one does.
import {expect, test} from 'vitest';
import {unwrap} from '../../../source/common/result.js';
import {parsePuzzleId} from '../../../source/solitaire/formats/id.js';
import {Attempt, deepestTrial, type MarkState} from '../../../source/solitaire/play/attempt.js';
import {
	keepTrial,
	rejectTrial,
	startTrial,
	trialSentences,
} from '../../../source/solitaire/play/trials.js';
import {Puzzle} from '../../../source/solitaire/puzzle.js';

const puzzle = unwrap(
	Puzzle.create({...unwrap(parsePuzzleId('p1aa1jadchk0djrnr3e7gjgzp')), givens: []}),
);
const blank = Attempt.start(puzzle);

/** One move that marks these columns of the first row. */
function marked(attempt: Attempt, state: MarkState, ...columns: number[]): Attempt {
	return attempt.mark(columns.map(column => ({square: {row: 0, column}, state})));
}

const outer = marked(marked(marked(blank, 'water', 0).play('try'), 'ship', 1), 'water', 2);
const inner = marked(marked(outer.play('try'), 'water', 3), 'ship', 4);

test('trials nest, and each supposes its first move', () => {
	expect(trialSentences(inner)).toEqual([
		'Trial 1: suppose row 1, column 2 is a ship part.',
		'Trial 2: suppose row 1, column 4 is water.',
	]);
});

test('rejecting goes back one trial, offers the opposite, and can be undone', () => {
	const {attempt, message} = rejectTrial(inner);
	expect(attempt).toMatchObject({marks: outer.marks, trials: outer.trials});
	expect(message.opposite).toEqual({square: {row: 0, column: 3}, state: 'ship'});
	expect(attempt.undo()).toMatchObject({marks: inner.marks, trials: inner.trials});
});

test('a kept trial is rejected with the one round it', () => {
	const kept = keepTrial(inner).attempt;
	expect(kept.marks).toEqual(inner.marks);
	const {attempt, message} = rejectTrial(kept);
	expect(attempt).toMatchObject({marks: marked(blank, 'water', 0).marks, trials: []});
	expect(message.opposite).toEqual({square: {row: 0, column: 1}, state: 'water'});
});

test('the supposition follows a first mark that is changed or taken off', () => {
	const cycled = marked(marked(blank.play('try'), 'water', 0), 'ship', 0);
	expect(rejectTrial(cycled).message.opposite?.state).toBe('water');
	const moved = marked(marked(cycled, 'unknown', 0), 'ship', 5);
	expect(rejectTrial(moved).message.opposite?.square.column).toBe(5);
});

test('taking an earlier mark off supposes nothing, so the next mark does', () => {
	const cleared = marked(marked(blank, 'water', 0).play('try'), 'unknown', 0);
	expect(trialSentences(marked(cleared, 'ship', 2))).toEqual([
		'Trial 1: suppose row 1, column 3 is a ship part.',
	]);
});

test('a run has no opposite', () => {
	expect(rejectTrial(marked(blank.play('try'), 'ship', 0, 1)).message.opposite).toBeUndefined();
});

test('a command that cannot be used changes nothing, and says why', () => {
	const deepest = Array.from({length: deepestTrial}).reduce<Attempt>(
		(attempt, _, column) => marked(attempt.play('try'), 'water', column),
		blank,
	);
	for (const [command, attempt, words] of [
		[keepTrial, blank, 'No trial'],
		[rejectTrial, blank, 'No trial'],
		[startTrial, blank.play('try'), 'no mark yet'],
		[startTrial, deepest, 'only 9 deep'],
	] as const) {
		expect(command(attempt).attempt).toBe(attempt);
		expect(command(attempt).message.paragraphs[0].text).toContain(words);
	}
});

test('restarting closes every trial', () => {
	expect(inner.play('restart')).toMatchObject({marks: blank.marks, trials: []});
});

test('an old checkpoint is a trial, even if no move leads to it', () => {
	const {moves} = marked(blank, 'ship', 7);
	const old = unwrap(Attempt.restore(puzzle, {moves, undone: 0, checkpoint: outer.marks}));
	expect(rejectTrial(old).attempt).toMatchObject({marks: outer.marks, trials: []});
});
