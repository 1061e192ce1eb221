// One made-up 10 x 10 puzzle in every format, and any puzzle at all.
import fc from 'fast-check';
import {unwrap} from '../../../source/common/result.js';
import {squareAt} from '../../../source/common/square.js';
import {classicFleet, Puzzle, squareStates, type Given} from '../../../source/solitaire/puzzle.js';

const rowCounts = [5, 2, 1, 3, 1, 3, 1, 0, 3, 1];
const columnCounts = [5, 1, 2, 2, 1, 2, 1, 1, 1, 4];
const given = [
	[0, 0, 'left'],
	[0, 1, 'middle'],
	[0, 3, 'right'],
	[0, 9, 'top'],
	[2, 9, 'bottom'],
	[4, 4, 'water'],
	[9, 9, 'single'],
] as const;

export const sample = unwrap(
	Puzzle.create({
		rowCounts,
		columnCounts,
		fleet: classicFleet,
		givens: given.map(([row, column, kind]) => ({square: {row, column}, kind})),
	}),
);

/** The grid, from a format's signs for: not given, left, middle, right, top, bottom, water, single. */
function grid(signs: string) {
	const rows = rowCounts.map(() => columnCounts.map(() => signs[0]));
	for (const [index, [row, column]] of given.entries()) rows[row][column] = signs[index + 1];
	return rows;
}

function toronto(signs: string) {
	return [rowCounts, columnCounts, [4, 3, 2, 1], ...grid(signs)]
		.map(row => row.join(''))
		.join('\n');
}

export const ownGrid = grid('.<+>^v~o');

export const samples = {
	own: [
		'fleet 4 3 3 2 2 2 1 1 1 1',
		...ownGrid.map((row, index) => `${row.join(' ')}  ${rowCounts[index]}`),
		columnCounts.join(' '),
	].join('\n'),
	csplib: [
		'problem(7,',
		'\t[4:1,3:2,2:3,1:4],',
		`\t[${rowCounts}],`,
		`\t[${columnCounts}],`,
		'\t[l@[1,1],m@[1,2],r@[1,4],t@[1,10],b@[3,10],w@[5,5],c@[10,10]]).',
	].join('\n'),
	minizinc: [
		'height = 10;\nwidth = 10;\nmaxship = 4;\nship = [4,3,2,1];\nhint = [|',
		`${grid('03745612')
			.map(row => row.join(', '))
			.join(' |\n')} |];`,
		`rowsum = [${rowCounts}];`,
		`colsum = [${columnCounts}];`,
	].join('\n'),
	lisbon: [
		['ROW', ...rowCounts],
		['COLUMN', ...columnCounts],
		[given.length],
		...given.map(([row, column], index) => ['HINT', row, column, 'LMRTBWC'[index]]),
	]
		.map(cells => cells.join('\t'))
		.join('\n'),
	toronto: toronto('0<M>^v.S'),
	toronto2022: toronto('0LMRTBWS'),
	janko: [[10, 10, 4, 3, 2, 1], columnCounts, rowCounts, ...grid('-wmensxo')]
		.map(row => row.join(' '))
		.join('\n'),
	rensselaer: [
		'board 10 10',
		`rows ${rowCounts.join(' ')}`,
		`cols ${columnCounts.join(' ')}`,
		...classicFleet.map(length => ['submarine', 'destroyer', 'cruiser', 'battleship'][length - 1]),
		...given.flatMap(([row, column, kind], index) =>
			kind === 'water' ? [] : `constraint ${row} ${column} ${'<X>^v~o'[index]}`,
		),
	].join('\n'),
	boatsText: [
		...grid('.<#>^V-O').map((row, index) => `${row.join(' ')} ${rowCounts[index]}`),
		columnCounts.join(' '),
	].join('\n'),
	boatsId: `10x10f4,4,3,2,1:${columnCounts},${rowCounts},LCaReTsBnWzzbS`,
	puzzLink: `https://puzz.link/p?battleship/10/10/${columnCounts.join('')}${rowCounts.join('')}35g4k1y2t0zzt6//d`,
};

/** The sample as a format can express it. Rensselaer's has no water. */
export function sampleOf(format: string) {
	const givens = sample.givens.filter(({kind}) => format !== 'rensselaer' || kind !== 'water');
	return unwrap(Puzzle.create({...sample, givens}));
}

/** It has three solutions, and one if `#` is a middle. */
export const hashAsMiddle = 'fleet 3\n. . . . . ?\n. . # . . ?\n. . . . . 0\n? ? ? ? ?';

const counts = fc.array(fc.option(fc.integer({min: 0, max: 30}), {nil: undefined}), {
	minLength: 1,
	maxLength: 30,
	size: 'medium',
});
const kinds = squareStates.filter(state => state !== 'unknown');

/** Well-formed puzzles of any size, with at most one given on a square, in reading order. */
export const anyPuzzles = fc
	.record({
		rowCounts: fc.oneof(
			counts,
			counts.map(all => all.slice(0, 2)),
		),
		columnCounts: fc.oneof(
			counts,
			counts.map(all => all.slice(0, 2)),
		),
		fleet: fc.array(fc.integer({min: 1, max: 30}), {minLength: 1, maxLength: 225}),
		marks: fc.array(fc.tuple(fc.nat(899), fc.constantFrom(...kinds)), {size: 'medium'}),
	})
	.map(({marks, ...parts}) => {
		const size = {rows: parts.rowCounts.length, columns: parts.columnCounts.length};
		const givens = [
			...new Map(marks.map(([index, kind]) => [index % (size.rows * size.columns), kind])),
		]
			.sort(([one], [other]) => one - other)
			.map(([index, kind]): Given => ({square: squareAt(index, size), kind}));
		return unwrap(Puzzle.create({...parts, givens}));
	});

/** A 4 x 5 board as puzz.link saves it. The ship that is marked in row 3 is wrong. */
export const savedBoard = `pzprv3
battleship
4
5
3
11g
21o
31s
. 2 1 1 2 0 
c3 3 . . . . 
0 . . . . . 
. . . . - . 
2 . . . . 0 
. # # + . 
. . . . . 
# . . . . 
. . . . . 
0 0 1 
`;
