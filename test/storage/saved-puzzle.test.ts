// A puzzle's save: a real version 1 file, and edited copies of it.
import fs from 'node:fs';
import {expect, test} from 'vitest';
import {unwrap} from '../../source/common/result.js';
import {readSave} from '../../source/storage/saves/save.js';
import type {SavedPuzzle} from '../../source/solitaire/play/open-puzzle.js';
import {trialSentences} from '../../source/solitaire/play/trials.js';
import {puzzleText} from '../../source/storage/saves/saved-puzzle.js';
import {run, scratchFile} from '../program.js';

const text = fs.readFileSync(new URL('fixtures/v1-puzzle.json', import.meta.url), 'utf8');

test('a version 1 file opens whole, and is written again with only its version raised', () => {
	const save = unwrap(readSave(scratchFile('save.json', text))) as SavedPuzzle;
	expect(save).toMatchObject({kind: 'puzzle', grade: 'easy', hints: 2, attempt: {undone: 1}});
	expect(save.attempt.play('reject').marks).toEqual(save.attempt.undo().undo().marks);
	expect(save.attempt.redo().stateAt({row: 2, column: 2})).toBe('ship');
	expect(puzzleText(save).join('')).toBe(text.replace(/("version": ?)1/, '$13'));
});

test('a version 3 file opens with its trials, and is written again as it was', () => {
	const trials = fs.readFileSync(new URL('fixtures/v3-puzzle.json', import.meta.url), 'utf8');
	const save = unwrap(readSave(scratchFile('save.json', trials))) as SavedPuzzle;
	expect(trialSentences(save.attempt)).toEqual([
		'Trial 1: suppose row 1, column 1 is a ship part.',
		'Trial 2: suppose row 4, column 1 is water.',
	]);
	expect(puzzleText(save).join('')).toBe(trials);
});

test.each([
	[{undone: 99}, 'more moves are undone'],
	[{moves: [[[29, 0, 'ship']]]}, 'move 1 marks a square'],
	[{moves: ['keep', 'keep']}, 'move 2 cannot be made'],
	[{moves: ['guess']}, 'moves'],
	[{checkpoint: '..'}, 'checkpoint'],
	[{finished: true}, 'do not lead to the result'],
	[{puzzle: 'p1'}, 'puzzle: '],
	[{seconds: -1}, 'seconds'],
])('a file edited to %j is refused', (change, cause) => {
	const file = scratchFile('save.json', JSON.stringify({...JSON.parse(text), ...change}));
	expect(readSave(file)).toEqual({ok: false, fault: expect.stringContaining(cause)});
});

test.each(['resume', 'replay'])('with no terminal, %s refuses a puzzle', command => {
	const outcome = run([command, scratchFile('save.json', text)]);
	expect(outcome).toMatchObject({
		status: 2,
		stderr: expect.stringContaining('it is a saved puzzle'),
	});
});
