// puzz.link, Boats, janko.at and Rensselaer: any puzzle that a format can express reads back, and faults are named.
import fc from 'fast-check';
import {expect, test} from 'vitest';
import {unwrap} from '../../../source/common/result.js';
import {standardFleet} from '../../../source/solitaire/fleet-for.js';
import {middleNote} from '../../../source/solitaire/formats/own/middle-note.js';
import {puzzLinkUrl} from '../../../source/solitaire/formats/puzz-link/address.js';
import {readPuzzles} from '../../../source/solitaire/formats/read.js';
import {inRows} from '../../../source/solitaire/layout.js';
import {
	classicFleet,
	Puzzle,
	shipsOfLength,
	squareStates,
	type PuzzleParts,
} from '../../../source/solitaire/puzzle.js';
import {solve} from '../../../source/solitaire/solver/solve.js';
import {anyPuzzles, hashAsMiddle, sample, samples} from './samples.js';

function puzzleIn(text: string) {
	const entries = readPuzzles(text);
	expect(entries, text).toMatchObject([{ok: true}]);
	return unwrap(entries[0]).puzzle;
}

function changed(puzzle: Puzzle, parts: Partial<PuzzleParts>) {
	return unwrap(Puzzle.create({...puzzle, ...parts}));
}

function without(puzzle: Puzzle, ...kinds: string[]) {
	return changed(puzzle, {givens: puzzle.givens.filter(({kind}) => !kinds.includes(kind))});
}

/** The grid, from signs for: not given, water, any part, single, middle, top, bottom, left, right. */
function gridOf(puzzle: Puzzle, signs: string) {
	return inRows(
		puzzle.givenStates().map(state => signs[squareStates.indexOf(state)]),
		puzzle,
	);
}

function byLength({fleet}: Puzzle) {
	return Array.from({length: fleet[0]}, (_, index) => shipsOfLength(fleet, index + 1));
}

function boatsId(puzzle: Puzzle) {
	const counts = [...puzzle.columnCounts, ...puzzle.rowCounts].map(count => `${count ?? '-'},`);
	const grid = gridOf(puzzle, ' WVSCTBLR')
		.flat()
		.join('')
		.trimEnd()
		.replace(/ {1,26}/g, run => (9 + run.length).toString(36));
	return `${puzzle.columns}x${puzzle.rows}f${puzzle.fleet[0]},${byLength(puzzle)}:${counts.join('')}${grid}`;
}

function boatsText(puzzle: Puzzle) {
	const rows = gridOf(puzzle, '.-@O#^V<>').map((row, index) => [
		...row,
		puzzle.rowCounts[index] ?? ' ',
	]);
	return [...rows, puzzle.columnCounts.map(count => count ?? ' ')]
		.map(row => row.join(' '))
		.join('\n');
}

function janko(puzzle: Puzzle) {
	const counts = [puzzle.columnCounts, puzzle.rowCounts].map(side =>
		side.map(count => count ?? '-'),
	);
	return [
		[puzzle.rows, puzzle.columns, ...byLength(puzzle)],
		...counts,
		...gridOf(puzzle, '-x?omnswe'),
	]
		.map(row => row.join(' '))
		.join('\n');
}

function rensselaer(puzzle: Puzzle) {
	const names = 'submarine destroyer cruiser battleship carrier cargo tanker'.split(' ');
	const marks = gridOf(puzzle, '...oX^v<>');
	return [
		`board ${puzzle.rows} ${puzzle.columns}`,
		`rows ${puzzle.rowCounts.map(count => count ?? '?').join(' ')}`,
		`cols ${puzzle.columnCounts.map(count => count ?? '?').join(' ')}`,
		...puzzle.fleet.map(length => names[length - 1]),
		...puzzle.givens.map(
			({square: {row, column}}) => `constraint ${row} ${column} ${marks[row][column]}`,
		),
	].join('\n');
}

/** Boats copies grids up to 10 x 10, whose counts are single digits. One `@` shows the format. */
const boatsPuzzles = anyPuzzles
	.filter(({rows, columns}) => rows > 2 && columns > 2)
	.map(puzzle => {
		const [rowCounts, columnCounts] = [puzzle.rowCounts, puzzle.columnCounts].map(side =>
			side.slice(0, 10).map(count => count && count % 10),
		);
		const givens = puzzle.givens.filter(
			({square: {row, column}}) => row > 0 && row < 10 && column < 10,
		);
		return changed(puzzle, {
			rowCounts,
			columnCounts: columnCounts.with(2, 1),
			givens: [{square: {row: 0, column: 0}, kind: 'ship'}, ...givens],
		});
	});

const formats = [
	['puzz.link', puzzLinkUrl, anyPuzzles],
	['a Boats ID', boatsId, anyPuzzles],
	[
		"Boats' text",
		(puzzle: Puzzle) => `fleet ${puzzle.fleet.join(' ')}\n${boatsText(puzzle)}`,
		boatsPuzzles,
	],
	[
		'janko.at',
		janko,
		anyPuzzles
			.filter(({rows, columns}) => rows * columns > 3)
			.map(puzzle => without(puzzle, 'ship')),
	],
	[
		'Rensselaer',
		rensselaer,
		anyPuzzles.map(puzzle =>
			changed(without(puzzle, 'ship', 'water'), {
				fleet: puzzle.fleet.map(length => 1 + (length % 7)),
			}),
		),
	],
] as const;

test.each(formats)(
	'any puzzles read back from %s, however the file is saved',
	(_, write, puzzles) => {
		const saving = fc.record({
			mark: fc.constantFrom('', '\uFEFF'),
			lineEnd: fc.constantFrom('\n', '\r\n', '\n\n'),
			title: fc.constantFrom(undefined, 'Sunday 12'),
		});
		fc.assert(
			fc.property(
				fc.array(puzzles, {minLength: 1, maxLength: 3}),
				saving,
				(written, {mark, lineEnd, title}) => {
					const text = written.map(puzzle => `${title ?? ''}\n${write(puzzle)}\n`).join('\n');
					expect(readPuzzles(mark + text.replaceAll('\n', lineEnd)), text).toMatchObject(
						written.map(puzzle => ({value: {puzzle, title}})),
					);
				},
			),
			{numRuns: 200},
		);
	},
);

test('writes the address that puzz.link does', () => {
	expect(puzzLinkUrl(sample)).toBe(samples.puzzLink);
	const wide = changed(sample, {
		rowCounts: [17, undefined],
		columnCounts: [undefined, undefined, 2],
		fleet: [6, 5, 2, 1],
		givens: [{square: {row: 0, column: 1}, kind: 'ship'}],
	});
	expect(puzzLinkUrl(wide)).toBe('https://puzz.link/p?battleship/3/2/h2-11gg.j/4/11g/21o/51v/61vg');
});

test.each([
	['pzv.example/p.html?battleship/2/2/11.0j/1/12o', [2]],
	['http://localhost:8000/p?battleship/2/2/11g0//c/', [3, 2, 2, 1, 1, 1]],
	['Try [this](https://puzz.link/p?battleship/2/2/11g0j//e).', standardFleet(5)],
	['https://puzz.link/p?type=editor&battleship/2/2/11g0/1/21o', [2]],
	['https://puzz.link/p?net=coop&key=ab12cd34&battleship_edit/2/2/11g0/1/21o', [2]],
	['https://puzz.link/p?battleship_play/2/2/11g0/1/21o', [2]],
	['https://puzz.link/p?battleship/2/2/11g0/1/21o&fbclid=abc', [2]],
	['https://puzz.link/p?battleship/2/2/11g0/1/21o/?utm_source=mail', [2]],
	['2x2f3:1,1,-,0,', [3, 2, 2, 1, 1, 1]],
	['2x2f2dhS,0,1:1,1,-,0', [2]],
])('reads %s', (text, fleet) => {
	expect(puzzleIn(text)).toMatchObject({
		fleet,
		columnCounts: [1, 1],
		rowCounts: [undefined, 0],
		givens: [],
	});
});

test.each([
	['puzzLink', '//d', '//t', 1, 'the fleet "/t" is the tetrominoes'],
	['puzzLink', '//d', '//p', 1, 'the fleet "/p" is the pentominoes'],
	['puzzLink', '//d', '//z', 1, 'is none of /c, /d and /e'],
	['puzzLink', '//d', '/1/22s', 1, 'the piece "22s" is bent'],
	['puzzLink', '//d', '/1/31k', 1, 'the piece "31k" is bent or has gaps'],
	['puzzLink', '//d', '/2/11g', 1, 'should have 2 pieces, but has 1'],
	['puzzLink', '//d', '', 1, 'ends before its fleet'],
	['puzzLink', '35g', '37g', 1, 'row 1, column 2 is the corner of a bent ship'],
	['puzzLink', '135g', 'h5g', 1, 'the skip "h" runs past the last count'],
	['puzzLink', '6//', '60//', 1, "more than the grid's 100 squares"],
	['puzzLink', 'battleship', 'nurikabe', 1, 'is of a "nurikabe" puzzle'],
	['puzzLink', '/10/10', '/v:/10/10', 1, 'has variant rules'],
	['puzzLink', '/10/10', '/99/10', 1, 'the width must be a whole number from 1 to 30'],
	['boatsId', 'f4,4,', 'f4,', 1, 'the fleet is given for 3 lengths'],
	['boatsId', 'f4,4,3,2,1', 'f30', 1, 'the fleet has 465 ships'],
	['boatsId', ':5,', ':', 1, 'the ID has 19 counts'],
	['boatsId', 'bS', 'cS', 1, 'the ID has 101 squares'],
	['boatsId', 'bS', 'bX', 1, '"X" is not a square'],
	['boatsId', ':', '#', 1, 'random seed'],
	['boatsText', '\n5 1 ', '\n 5 ', 11, 'not lined up under their columns'],
	['boatsText', '< #', '< +', 5, '"-" is not a square'],
	['janko', '10 10', '10 12', 1, 'the size is given as 10 x 12'],
	['janko', 'w m', 'w q', 4, '"q" is not a square'],
	['janko', 'w m', 'w', 4, 'the row has 9 squares'],
	['rensselaer', 'battleship', 'unknown', 4, 'a ship called "unknown" may have any length'],
	['rensselaer', 'battleship', 'batleship', 4, '"batleship" is not a ship'],
	['rensselaer', 'constraint 9 9', 'constrant 9 9', 19, 'expected "constraint ROW COLUMN MARK"'],
	['rensselaer', '9 9 o', '9 10 o', 19, "a constraint's column must be a whole number from 0 to 9"],
	['rensselaer', '9 9 o', '9 9 #', 19, '"#" is not a mark'],
	['rensselaer', 'rows 5 ', 'rows ', 2, 'rows has 9 counts, and needs 10'],
	['rensselaer', 'board 10 10\n', '', 1, 'has no "board" line'],
] as const)('%s with %s as %j is refused at line %i', (format, before, after, line, cause) => {
	expect(readPuzzles(samples[format].replace(before, after))).toEqual([
		{ok: false, fault: {line, cause: expect.stringContaining(cause)}},
	]);
});

test.each([
	['O . . . 1\n- - - - 0\n. . . . 3\n2   1 1', [2, 1, 1]],
	['O . . . 1\n- - - -\n. . . . 3\n2 0 1 1', [2, 1, 1]],
	['O . . . 1\n. . . . 0\n. . . . 3\n2 0 1 1', [2, 1, 1]],
	[samples.boatsText.replace('^ 5', '^').replace('\n5 1', '\n  1'), classicFleet],
])("Boats' text %# implies its fleet", (text, fleet) => {
	expect(puzzleIn(text).fleet).toEqual(fleet);
});

test('dashes typed for the squares that are not given are refused, and not read as water', () => {
	expect(readPuzzles('fleet 2\n- - - 2\n- - - 0\n- - - 0\n1 1 0')).toMatchObject([
		{fault: {line: 2, cause: expect.stringContaining('"-" is not a square')}},
	]);
});

test('# stays any part where nothing shows Boats, with a note if a middle gives one solution', () => {
	const ours = puzzleIn(hashAsMiddle);
	const boats = puzzleIn(hashAsMiddle.replace('#', '+'));
	expect(ours.givens).toMatchObject([{kind: 'ship'}]);
	expect(middleNote(ours, solve(ours))).toContain('Reading # as a middle');
	expect(middleNote(boats, solve(boats))).toBeUndefined();
	const stillOpen = changed(ours, {fleet: [3, 1]});
	expect(middleNote(stillOpen, solve(stillOpen))).toBeUndefined();
});
