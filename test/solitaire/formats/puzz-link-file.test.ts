// puzz.link's saved files and "Duplicate the board" addresses.
import {expect, test} from 'vitest';
import {unwrap} from '../../../source/common/result.js';
import {readPuzzles} from '../../../source/solitaire/formats/read.js';
import {savedBoard} from './samples.js';

const at = (row: number, column: number) => ({square: {row, column}});
const puzzle = {
	rowCounts: [3, 0, undefined, 2],
	columnCounts: [2, 1, 1, 2, 0],
	fleet: [3, 2, 1],
	givens: [
		{...at(0, 0), kind: 'left'},
		{...at(2, 3), kind: 'ship'},
		{...at(3, 4), kind: 'water'},
	],
};
const marks = [
	{...at(0, 1), state: 'ship'},
	{...at(0, 2), state: 'ship'},
	{...at(0, 3), state: 'water'},
	{...at(2, 0), state: 'ship'},
];

function addressOf(text: string) {
	return `https://puzz.link/p?type=player&${text.split('\n').map(encodeURIComponent).join('/')}/`;
}

test.each([
	['a file', savedBoard],
	['an address', addressOf(savedBoard)],
	['an address with a tracker', `${addressOf(savedBoard)}&fbclid=abc`],
	['a file with CRLF and a title', `Sunday\n${savedBoard}`.replaceAll('\n', '\r\n')],
	['a file with its history', `${savedBoard.replace('v3', 'v3.1')}history:{\n"CA,1,1,0,1"\n}`],
])('reads the puzzle and the marks of %s', (_, text) => {
	const entries = readPuzzles(text);
	expect(entries).toMatchObject([{value: {puzzle, marks}}]);
	expect(unwrap(entries[0]).warnings).toBeUndefined();
});

test('reads several boards, and a fleet by its letter', () => {
	const preset = savedBoard.replace('3\n11g\n21o\n31s', 'c');
	const other = {value: {puzzle: {fleet: [3, 2, 2, 1, 1, 1]}, marks}};
	expect(readPuzzles(savedBoard + preset)).toMatchObject([{value: {puzzle}}, other]);
	expect(readPuzzles(addressOf(preset))).toMatchObject([other]);
});

test.each([
	['battleship', 'nurikabe', 2, 'the saved board is of a "nurikabe" puzzle'],
	['21o', '22s', 7, 'is bent'],
	['3\n11g\n21o\n31s', 'p', 5, 'pentominoes'],
	['c3 3', 'c3 7', 10, 'row 1, column 1 is the corner of a bent ship'],
	['. - .', '. x .', 12, '"x" is not a square'],
	['0 . . . . .', '0 . . . .', 11, 'the row has 4 squares'],
	[/2 \. \.[^]*/, '', 12, 'ends before its last row'],
])('refuses %s as %j', (from, to, line, cause) => {
	const text = savedBoard.replace(from, to);
	const fault = {cause: expect.stringContaining(cause)};
	expect(readPuzzles(text)).toMatchObject([{fault: {...fault, line}}]);
	expect(readPuzzles(addressOf(text))).toMatchObject([{fault}]);
});

test.each([
	['# # +', '# ? +'],
	[/# \. \.[^]*/, ''],
])('faulty marks are skipped with a warning: %s', (from, to) => {
	const read = unwrap(readPuzzles(savedBoard.replace(from, to))[0]);
	expect(read).toMatchObject({
		puzzle,
		warnings: [{cause: expect.stringContaining('marks were skipped')}],
	});
	expect(read.marks).toBeUndefined();
});

test.each([
	['a board', savedBoard],
	['a board with its history', `${savedBoard}info:{}\nhistory:{\n "datas": {\n }\n}\n`],
	['a board with no marks', savedBoard.replace(/\. # #[^]*/, '')],
	['a faulty board', savedBoard.replace('21o', '22s')],
])('puzzles before and after %s are read too', (_, board) => {
	const grid = (title: string) => `${title}\nfleet 2\n. . . 2\n. . . 0\n. . . 0\n1 1 0\n`;
	const entries = readPuzzles(
		[grid('First'), board, grid('Last'), 'p1aa1jadchk0djrnr3e7gjgzp'].join('\n'),
	);
	const [first, last] = ['First', 'Last'].map(title => ({value: {title, puzzle: {fleet: [2]}}}));
	expect(entries).toMatchObject([first, {}, last, {ok: true}]);
});
