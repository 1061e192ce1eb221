// The paragraphs in which a hint shows a step's ways and cases.
import {expect, test} from 'vitest';
import type {Case, Mark, Step} from '../../../source/solitaire/step.js';
import {hintMessage, reasonParagraphs} from '../../../source/solitaire/play/hint-message.js';

const ship = (column: number): Mark => ({square: {row: 0, column}, state: 'ship'});
const step: Step = {
	rule: 'line-ways',
	level: 4,
	depth: 0,
	look: 'Look.',
	text: 'Why.',
	basis: [],
	marks: [ship(1)],
	ways: [],
	cases: [],
};
const refuted = (name: string, column: number, steps: Step[] = []): Case => ({
	suppose: `Suppose ${name}.`,
	marks: [ship(column)],
	steps,
	conflict: `Not ${name}.`,
	clash: [ship(column).square],
});

test('every stage of a hint names its technique', () => {
	const look = hintMessage({kind: 'step', step, rulingOut: [], obvious: []});
	const stages = [look, look.next?.message, look.next?.message.next?.message];
	expect(stages.map(stage => stage?.heading)).toEqual(Array(3).fill('Hint: Ways to fill a line'));
});

test('a lone way is not called a supposition', () => {
	const ways = [{text: 'Row 1.', ships: [], marks: [ship(0)]}];
	expect(reasonParagraphs({...step, ways})).toHaveLength(1);
});

test('each way is drawn alone', () => {
	const ways = [0, 2].map(column => ({text: 'Row 1.', ships: [], marks: [ship(column), ship(1)]}));
	expect(reasonParagraphs({...step, ways})).toMatchObject([
		{text: 'Why.', supposed: []},
		{
			text: 'Way 1 of 2: Suppose the hidden ship squares are at row 1.',
			supposed: [ship(0), ship(1)],
		},
		{
			text: 'Way 2 of 2: Suppose the hidden ship squares are at row 1.',
			supposed: [ship(2), ship(1)],
		},
	]);
});

test.each([
	[[0, 1, 2, 3], 'a battleship lies'],
	[[0, 1, 3, 4], '2 destroyers lie'],
])('a way with ships at %j says that %s there', (columns, words) => {
	const way = {text: 'Row 1.', ships: columns.map(each => ship(each).square), marks: []};
	const ways = [way, way];
	expect(reasonParagraphs({...step, rule: 'ship-places', ways})[1].suppositions).toEqual([
		`Way 1 of 2: Suppose ${words} at row 1.`,
	]);
});

test('each direct case is one paragraph, with its clash', () => {
	expect(reasonParagraphs({...step, cases: [refuted('A', 3), refuted('B', 4)]})).toMatchObject([
		{text: 'Why.'},
		{text: 'Case 1 of 2: Suppose A. Contradiction. Not A.', supposed: [ship(3)]},
		{text: 'Case 2 of 2: Suppose B. Contradiction. Not B.', clash: [ship(4).square]},
	]);
});

test('an inner supposition says when it is over, and what is still supposed', () => {
	const inner = {...step, depth: 1, cases: [refuted('B', 4)]};
	const paragraphs = reasonParagraphs({...step, depth: 2, cases: [refuted('A', 3, [inner])]});
	expect(paragraphs.slice(-3)).toMatchObject([
		{
			text: 'Suppose B. Contradiction. Not B.',
			supposed: [ship(3), ship(4)],
			suppositions: ['Suppose A.', 'Suppose B.'],
		},
		{supposed: [ship(3)], decided: [ship(1)], suppositions: ['Suppose A.']},
		{text: 'Contradiction. Not A.', supposed: [ship(3), ship(1)], suppositions: ['Suppose A.']},
	]);
});
