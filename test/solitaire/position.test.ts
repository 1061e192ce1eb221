// The counters of a position, and the verification of its changes.
import {expect, it} from 'vitest';
import {cellOf} from '../../source/solitaire/grid.js';
import {Position} from '../../source/solitaire/position.js';
import {shapes, squareStates} from '../../source/solitaire/puzzle.js';
import {drawn} from './deductions/drawn.js';

const puzzle = drawn('fleet 2 1 / ... 2 / ... ? / ... 1 / ? 0 ?');
const corner = cellOf(0, 0);
const knownStates = squareStates.filter(state => state !== 'unknown');

it('counts the ship squares found and hidden in each line', () => {
	const position = new Position(puzzle);
	position.set(corner, 'top');
	position.set(corner, 'ship');
	position.set(cellOf(1, 0), 'ship');
	position.set(cellOf(2, 0), 'water');
	const {lines} = position.grid;
	expect(lines.map(line => position.found(line))).toEqual([1, 1, 0, 2, 0, 0]);
	expect(lines.map(line => position.hidden(line))).toEqual([
		1,
		undefined,
		1,
		undefined,
		0,
		undefined,
	]);
	expect(position.unknownCount).toBe(6);
});

it.each(knownStates)('lets unknown become %s, and then only what agrees with it', from => {
	for (const to of knownStates) {
		const position = new Position(puzzle);
		expect(position.set(corner, from)).toBeUndefined();
		const gainsShape = from === 'ship' && to !== 'water';
		const isRepeated = from === to || (to === 'ship' && shapes.some(shape => shape === from));
		expect(position.set(corner, to)).toEqual(
			gainsShape || isRepeated ? undefined : {cell: corner, from, to},
		);
		expect(position.stateOf(corner)).toBe(gainsShape ? to : from);
	}
});

it('names the line whose count a change breaks', () => {
	const position = new Position(puzzle);
	const {grid} = position;
	expect(position.set(cellOf(1, 1), 'ship')?.line).toBe(grid.columnLine(1));
	expect(position.set(corner, 'water')).toBeUndefined();
	expect(position.set(cellOf(0, 2), 'water')?.line).toBe(grid.rowLine(0));
});

it('keeps a copy apart from its original', () => {
	const position = new Position(puzzle);
	const row = position.grid.rowLine(0);
	new Position(position).set(corner, 'middle');
	expect([position.stateOf(corner), position.found(row), position.middles(row)]).toEqual([
		'unknown',
		0,
		0,
	]);
	expect(position.shapes.size).toBe(0);
});
