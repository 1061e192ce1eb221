// What a user is told about a puzzle that they name or paste.
import {expect, test} from 'vitest';
import {loadPuzzles, loadPuzzleText} from '../../source/storage/user-files/puzzle-file.js';
import {samples} from '../solitaire/formats/samples.js';

test('a warning names the text and its line', () => {
	expect(loadPuzzleText(`. . < . 1\nSunday\n${samples.own}`, 'The pasted text')).toMatchObject([
		{
			value: {
				warnings: ['The pasted text, line 1: ". . < . 1" looks like puzzle data, but was skipped.'],
			},
		},
	]);
});

test.each(['https://example.org/battleships/?id=12', 'www.example.org/12.htm'])(
	'%s is answered with the addresses that can be read',
	address => {
		expect(loadPuzzles(address)).toMatchObject([
			{fault: expect.stringContaining('only puzz.link addresses')},
		]);
	},
);
