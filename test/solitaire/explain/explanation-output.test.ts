// An explanation as JSON and as text.
import {expect, it} from 'vitest';
import {explain} from '../../../source/solitaire/explain/explain.js';
import {
	explanationToJson,
	explanationToText,
} from '../../../source/solitaire/explain/explanation-output.js';
import {drawn} from '../deductions/drawn.js';
import {graded} from '../samples.js';

it('gives JSON with just the promised fields, counting from 0', () => {
	const {grade, rating, steps} = explanationToJson(explain(graded.hard));
	expect([grade, rating]).toEqual(['hard', 119]);
	expect(steps[0]).toStrictEqual({
		rule: 'line-complete',
		depth: 0,
		text: 'Row 3 needs no ships, so it is all water.',
		squares: [0, 1, 2, 3, 4, 5].map(column => [2, column, 'water']),
	});
	expect(steps[8]).toStrictEqual({
		rule: 'suppose-square',
		depth: 1,
		text: 'A ship part at row 1, column 3 leads to a contradiction, so that square is water.',
		squares: [[0, 2, 'water']],
		cases: [
			{
				suppose: 'Suppose row 1, column 3 is a ship part.',
				steps: [expect.objectContaining({rule: 'no-ship-fits', depth: 0})],
				conflict: 'Row 4 needs 2 ship squares, but has room for only 1.',
			},
		],
	});
});

it('numbers the steps, and indents a case under its step', () => {
	const text = explanationToText(explain(graded.hard)).join('\n');
	expect(text).toContain(
		[
			' 9. A ship part at row 1, column 3 leads to a contradiction, so that square is',
			'    water.',
			'    > Suppose row 1, column 3 is a ship part.',
			'      - What is left of the fleet (3 submarines) cannot cover row 4, columns 1',
			'        and 3: any ship with room there would touch the part at row 5, column 1,',
			'        or else exceed the count of column 3. Therefore, those squares are',
			'        water.',
			'      = Contradiction. Row 4 needs 2 ship squares, but has room for only 1.',
			'10. ',
		].join('\n'),
	);
	expect(text).toMatch(/\nSolved\. Grade: hard\. Rating: 119\.$/);
});

it('shows the ways of a step, in JSON and in text', () => {
	const explanation = explain(drawn('fleet 3 / .... ? / .~.~ ? / ? ? ? ?'));
	const step = explanationToJson(explanation).steps.find(({rule}) => rule === 'ship-places');
	expect(step?.ways).toEqual([0, 1].map(start => [0, 1, 2].map(offset => [0, start + offset])));
	expect(explanationToText(explanation).filter(line => line.includes('*'))).toEqual([
		'   * Row 1, columns 1 to 3.',
		'   * Row 1, columns 2 to 4.',
	]);
});

it('keeps nested cases within 80 columns', () => {
	expect(explanationToText(explain(graded.expert)).filter(line => line.length > 80)).toEqual([]);
});

it('says why the steps end early', () => {
	expect(explanationToText(explain(drawn('fleet 1 / .. 1 / ? ?')))).toEqual([
		'The steps end here: the puzzle has more than one solution.',
	]);
	expect(explanationToText(explain(drawn('fleet 2 / .. 1 / 1 1')))).toEqual([
		'Contradiction. The fleet has 2 squares, but the row counts add up to 1.',
	]);
});
