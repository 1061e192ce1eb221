// The shapes and rows of a finished layout.
import {expect, test} from 'vitest';
import {layoutRows, shapesOf} from '../../source/solitaire/layout.js';

const rows = ['#.###', '#....', '#...#'];
const layout = [...rows.join('')].map(square => square === '#');
const size = {rows: 3, columns: 5};

test('parts take their shapes, and no ship runs on round the edge', () => {
	expect(shapesOf(layout, size).filter(shape => shape !== 'water')).toEqual(
		'top left middle right middle bottom single'.split(' '),
	);
});

test('the rows are text', () => {
	expect(layoutRows(layout, size)).toEqual(rows);
});
