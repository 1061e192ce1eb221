// Text outside a puzzle never stops it from being read. Text inside it is read, or refused by line.
import {describe, expect, test} from 'vitest';
import {unwrap} from '../../../source/common/result.js';
import {puzzleId} from '../../../source/solitaire/formats/id.js';
import {readPuzzles} from '../../../source/solitaire/formats/read.js';
import {sample, sampleOf, samples} from './samples.js';

function faultsIn(text: string) {
	return readPuzzles(text).flatMap(entry => (entry.ok ? [] : [entry.fault]));
}

function warningsIn(text: string) {
	return readPuzzles(text).flatMap(entry => (entry.ok && entry.value.warnings) || []);
}

function puzzlesIn(text: string) {
	return readPuzzles(text).map(entry => unwrap(entry).puzzle);
}

const otherId = 'p1aa1jadchk0djrnr3e7gjgzp';

describe.each(Object.entries(samples))('%s', (format, text) => {
	const lines = text.split('\n');

	test.each([
		'3 1 2',
		'ships 3 2 1',
		'HINT 3 4',
		'. . < . . . 3 checked',
		'0S00000',
		'++[1,1];',
		'solution(7, yes).',
		'5 5 2 1 ?',
	])('refuses %j or warns of it, wherever it stands', stray => {
		for (let index = 0; index <= lines.length; index++) {
			const damaged = lines.toSpliced(index, 0, stray).join('\n');
			expect([...faultsIn(damaged), ...warningsIn(damaged)], damaged).not.toEqual([]);
		}
	});

	test.each(['3 1 2', '. . < . . . 3', '0S00000', 'HINT 3 4', 'solution(7, yes).'])(
		'reads the puzzle under %j, with a warning that names the line',
		stray => {
			expect(readPuzzles(`${stray}\nSunday\n${text}`)).toMatchObject([
				{value: {puzzle: sampleOf(format), title: 'Sunday', warnings: [{line: 1}]}},
			]);
		},
	);

	test('refuses or reads a number that is added to any line', () => {
		for (const [index, line] of lines.entries()) {
			// Beside an ID or an address, a number is a title.
			if (format === 'boatsId' || format === 'puzzLink') continue;
			// After the end of a statement it is a note, and Lisbon's number of givens is optional.
			if (/;$|\)\.$|^7$/.test(line)) continue;
			const damaged = lines.with(index, `${line} 3`).join('\n');
			const isIgnored = readPuzzles(damaged).every(
				entry => entry.ok && puzzleId(entry.value.puzzle) === puzzleId(sampleOf(format)),
			);
			expect(isIgnored, damaged).toBe(false);
		}
	});

	test.each([
		'Row 3 is the key.',
		'Hint: start with the battleship',
		'Easy, 10 x 10, no. 3',
		'5/1/2026',
		'% 3 1 2',
		'S U N D A Y',
		"It's Sam's (50% done)",
		'* * * * *',
		'From https://example.org/puzzles/12',
		'Source: https://example.org/p?id=12&width=3',
		'www.example.org/battleships/2024/05',
		'Week 12, no 3, p 14',
		'Board 4 x 4',
		'20240512',
		'12.5.2024',
		'Ships: 1 cruiser, 1 destroyer, 1 submarine',
		'Hint: 3 ships are vertical',
		'Rows 1, 2, 3 are easy',
		'-.-.-.-.-',
		'.....',
		'..... Puzzle 3 .....',
		'- by Sam; thanks',
		'author = "Sam";',
		'pzprv3',
		'Thanks',
	])('takes %j for a title or a note', note => {
		const noted = `${note}\n${text}\n\n${note}\n${text}\n${note}`;
		expect(puzzlesIn(noted)).toEqual([sampleOf(format), sampleOf(format)]);
		expect(warningsIn(noted)).toEqual([]);
	});

	test('reads an ID on a line of its own', () => {
		expect(puzzlesIn(`${text}\n\n${otherId}`).map(puzzleId)).toEqual([
			puzzleId(sampleOf(format)),
			otherId,
		]);
	});

	test('loses no puzzle of another format without a word', () => {
		for (const other of Object.values(samples).filter(each => each !== text)) {
			const changed = other.replace('5', '4');
			const both = `${text}\n\n${changed}`;
			expect(readPuzzles(both).length + warningsIn(both).length, changed).toBeGreaterThan(1);
		}
	});
});

test("a puzzle's own ID or address beside it is no second puzzle", () => {
	expect(puzzlesIn(`${puzzleId(sample)}\n${samples.own}\n${samples.puzzLink}`)).toEqual([sample]);
});

test.each([
	['minizinc', '[4,3,2,1];', '[4,3]++[2]\n++[1];'],
	['minizinc', ';\nwidth = 10;', '\nwidth = 10'],
	['minizinc', 'hint = [|', 'hint = /* all */ [| % of them'],
	['csplib', 'problem', ':- module(fleet, [problem/5]).\n:- dynamic problem/5.\nproblem'],
	['csplib', 'problem', ':- use_module(library(lists), [member/2]). :- op(200, xfx, @). problem'],
	['csplib', ']).', ']).\n:- initialization(main).'],
	['csplib', ']).', '])'],
	['csplib', ']).', '])\n:- initialization(main).'],
	['csplib', ']).', '])\n- 12 May.'],
	['minizinc', /width = 10;([^]*);$/, '$1\n++[1,1];'],
	['minizinc', /;$/, '\n++ a good one'],
	['minizinc', 'width = 10;', 'width = 10\n[a note]'],
	['csplib', ']).', ']). -- 12 May'],
	['minizinc', 'width = 10;', 'n = 10; width = 10; // squares'],
	['minizinc', /hint = ([^;]*)/, 'hint = array2d(1..n, COLS, $1)'],
	['lisbon', '\n7\n', '\nThe hints:\n7\n'],
	['own', 'fleet 4 3 3 2 2 2 1 1 1 1', sample.columnCounts.join(' ')],
] as const)('%s with %j as %j is read', (format, before, after) => {
	expect(puzzlesIn(samples[format].replace(before, after))).toEqual([sample]);
});

test.each([
	["'Monday (50% off)'", 'Monday (50% off)'],
	["'it''s [1] /* too'", "it's [1] /* too"],
	["'it\\'s'", "it's"],
	['"a, b"', 'a, b'],
	['\u00E9t\u00E9_1', '\u00E9t\u00E9_1'],
])('Prolog reads the name %s', (name, id) => {
	const text = samples.csplib.replace('7', name);
	expect(readPuzzles(`${text}\n${text}`).map(unwrap)).toMatchObject([{id, puzzle: sample}, {id}]);
});

test.each([
	['minizinc', 'height = 10;', 'height = 10 + 2;', 1, 'expected ";" but found "+"'],
	['minizinc', '[4,3,2,1];', '[4,3,2,1] [1];', 4, 'expected ";" but found "["'],
	['minizinc', '[4,3,2,1];', 'reverse([1,2,3,4]);', 4, 'expected "[" but found "reverse"'],
	['minizinc', 'hint = [|', 'hint = transpose([|', 5, 'expected "[" but found "transpose"'],
	[
		'minizinc',
		'hint = [|',
		'hint = array2d(1..5, 1..20, [|',
		5,
		'"1..5" does not fit a side of 10',
	],
	['csplib', ']).', ']) :- fail.', 5, 'expected "." but found ":-"'],
	['csplib', ']).', ']), [w@[2,2]].', 5, 'expected "." but found ","'],
	['lisbon', '\n7\n', '\nHINT x 1 W\n', 3, "a given's row"],
	['own', '^  5', '^  5 checked', 2, '"5" is not a square'],
] as const)('%s with %j as %j is refused at line %i', (format, before, after, line, cause) => {
	expect(faultsIn(samples[format].replace(before, after))).toEqual([
		{line, cause: expect.stringContaining(cause)},
	]);
});

test.each([
	['minizinc', 'maxship', 'water = [1, 2];\nmaxship', 3, 'looks like puzzle data'],
	['minizinc', 'height = 10;', 'height = 10\ndiv 2;', 2, 'looks like puzzle data'],
	['minizinc', '[4,3,2,1];', '[4,3,2,1]\n++[1,1];', 5, 'looks like puzzle data'],
	['minizinc', 'height', 'heigth', 1, 'may be a misspelling of "height"'],
	[
		'minizinc',
		'1,1,4];',
		'1,1,4];\n/* more\nheight = 3;',
		18,
		'the comment that starts here has no end',
	],
	['csplib', ']).', ']).\nhint(7, w@[2,2]).', 6, 'looks like puzzle data'],
	['csplib', 'problem', ':- include(more).\nproblem', 1, 'looks like puzzle data'],
	['lisbon', '\n7\n', '\nROW 1 1 1 1 1 1 1 1 1 1\n7\n', 3, 'looks like puzzle data'],
	[
		'toronto',
		'000000000S',
		'000000000S\n\nNext\n5213131031\n5122121114',
		16,
		'looks like puzzle data',
	],
	['own', 'fleet 4 3 3 2 2 2 1 1 1 1', 'Ships: [5, 4, 3]', 1, 'looks like puzzle data'],
	[
		'own',
		'fleet 4 3 3 2 2 2 1 1 1 1',
		'Fleet: 1 battleship, 2 cruisers',
		1,
		'looks like puzzle data',
	],
	['own', 'fleet 4 3 3 2 2 2 1 1 1 1', 'Fleet: 10 ships', 1, 'looks like puzzle data'],
	['rensselaer', '9 9 o', '9 9 o\ndestoyer', 20, 'may be a misspelling of "destroyer"'],
	['rensselaer', '9 9 o', '9 9 o\n2 submarines', 20, 'may be a misspelling of "submarine"'],
	['puzzLink', '//d', '//d\nOrder p1234567890ab', 2, 'the ID is mistyped'],
] as const)(
	'%s with %j as %j is read, with a warning on line %i',
	(format, before, after, line, cause) => {
		expect(readPuzzles(samples[format].replace(before, after))).toMatchObject([
			{
				value: {
					puzzle: sampleOf(format),
					warnings: [{line, cause: expect.stringContaining(cause)}],
				},
			},
		]);
	},
);

test('an ID in a row of a table is read, whatever the other cells hold', () => {
	expect(readPuzzles(`id,grade,rating,rows,cols\n${otherId},medium,37,6,6`)).toMatchObject([
		{value: {id: otherId}},
	]);
});

test('the ID in a title does not stand in for a faulty grid', () => {
	const text = `Hard, ID ${otherId}\n${samples.own.replace('< +', '< x')}`;
	expect(readPuzzles(text)).toMatchObject([{fault: {line: 3}}]);
});

test('a list reads every puzzle on a line, and takes its other words for the title', () => {
	const text = `${otherId}, ${otherId}\nMonday: ${otherId}\n<${samples.puzzLink}> - by Sam\n# ${otherId}`;
	expect(readPuzzles(text).map(entry => unwrap(entry).title)).toEqual([
		undefined,
		undefined,
		'Monday',
		'by Sam',
	]);
});

test('a line of JSON may describe its puzzle, and only a near miss of a field gets a warning', () => {
	const json = {
		rows: [1],
		cols: [1],
		fleet: [1],
		hints: [],
		grade: 'easy',
		rating: 1,
		url: '',
		title: 'One',
		author: 'Sam',
	};
	expect(readPuzzles(JSON.stringify(json)).map(unwrap)).toMatchObject([{title: 'One'}]);
	expect(warningsIn(JSON.stringify({...json, title: 12}))).toEqual([]);
	expect(warningsIn(JSON.stringify({...json, hint: [[0, 0, 'water']]}))).toEqual([
		{line: 1, cause: '"hint" was skipped, and may be a misspelling of "hints"'},
	]);
});

test('JSON may be reformatted as one object or a list, and is never read as another format', () => {
	const json = {rows: sample.rowCounts, cols: sample.columnCounts, fleet: sample.fleet, hints: []};
	const object = JSON.stringify(json, undefined, 2);
	expect(puzzlesIn(object)).toMatchObject([{rowCounts: sample.rowCounts}]);
	expect(readPuzzles(`Sunday\n${object}\nThanks`)).toMatchObject([{value: {title: 'Sunday'}}]);
	expect(puzzlesIn(`[${object},\n${object}]`)).toHaveLength(2);
	expect(readPuzzles(`${object}\n${object}`).filter(entry => entry.ok)).toEqual([]);
});

test.each(['\n', ' ', '\r\n  '])('an ID that is copied from a booklet may be broken by %j', gap => {
	const id = puzzleId(sample);
	const broken = `ID\u00A0${id.slice(0, 24)}${gap}${id.slice(24, 27)}${gap}${id.slice(27)}`;
	expect(readPuzzles(`${broken}\n${broken}\nThanks`).map(unwrap)).toEqual(
		Array(2).fill({id, puzzle: sample}),
	);
});
