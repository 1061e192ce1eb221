// IDs hold a whole puzzle, and must open the same in every release.
import fc from 'fast-check';
import {expect, test} from 'vitest';
import {ok, unwrap} from '../../../source/common/result.js';
import {parsePuzzleId, puzzleId} from '../../../source/solitaire/formats/id.js';
import {Puzzle} from '../../../source/solitaire/puzzle.js';
import {anyPuzzles, sample} from './samples.js';

const oblong = unwrap(
	Puzzle.create({
		rowCounts: [17, undefined, 2],
		columnCounts: [...Array.from({length: 19}, () => 1), undefined],
		fleet: [17, 1, 1],
		givens: [{square: {row: 2, column: 18}, kind: 'ship'}],
	}),
);

test.each([
	['p1aa6rttjqb4cawp18a2rss4f3kjy3x', sample],
	['p13jfk000dzy2s4j94j94j94g7nekje', oblong],
])('%s is fixed for ever', (id, puzzle) => {
	expect(puzzleId(puzzle)).toBe(id);
	expect(parsePuzzleId(id)).toEqual(ok(puzzle));
});

test('any puzzle comes back from its ID', () => {
	fc.assert(
		fc.property(anyPuzzles, puzzle => {
			expect(puzzleId(puzzle)).toMatch(/^p1[\da-z]+$/);
			expect(parsePuzzleId(puzzleId(puzzle))).toEqual(ok(puzzle));
		}),
		{numRuns: 500},
	);
});

test('the order of hints and their repeats make no difference, but a clash is kept', () => {
	const {givens} = sample;
	const shuffled = unwrap(Puzzle.create({...sample, givens: [...givens.toReversed(), givens[0]]}));
	expect(puzzleId(shuffled)).toBe(puzzleId(sample));
	const clashing = unwrap(
		Puzzle.create({...sample, givens: [{...givens[0], kind: 'water'}, ...givens]}),
	);
	expect(parsePuzzleId(puzzleId(clashing))).toEqual(ok(clashing));
});

test('letter case, blanks round it and look-alike letters are forgiven', () => {
	const typed = puzzleId(sample).replaceAll('1', 'l').replaceAll('0', 'o').toUpperCase();
	expect(parsePuzzleId(` ${typed}\n`)).toEqual(ok(sample));
});

test('every wrong, swapped, lost or doubled character is noticed', () => {
	const id = puzzleId(sample);
	const slips = [...id].flatMap((character, index) => {
		const [before, after] = [id.slice(0, index), id.slice(index + 1)];
		return [
			...[...'0123456789abcdefghjkmnpqrstuvwxyz'].map(other => before + other + after),
			before + after.slice(0, 1) + character + after.slice(1),
			before + after,
			before + character + character + after,
			before,
		];
	});
	expect(slips.filter(slip => slip !== id && parsePuzzleId(slip).ok)).toEqual([]);
});

test('a later version is told apart', () => {
	expect(parsePuzzleId(puzzleId(sample).replace('p1', 'p2'))).toMatchObject({
		fault: expect.stringContaining('newer release'),
	});
});
