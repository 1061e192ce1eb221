// Titles, notes and comments apart, no reader ignores text: it reads it, or refuses it by line.
import {describe, expect, test} from 'vitest';
import {unwrap} from '../../../source/common/result.js';
import {puzzleId} from '../../../source/solitaire/formats/id.js';
import {readPuzzles} from '../../../source/solitaire/formats/read.js';
import {sample, sampleOf, samples} from './samples.js';

function faultsIn(text: string) {
	return readPuzzles(text).flatMap(entry => (entry.ok ? [] : [entry.fault]));
}

function puzzlesIn(text: string) {
	return readPuzzles(text).map(entry => unwrap(entry).puzzle);
}

const otherId = 'p1aa1jadchk0djrnr3e7gjgzp';

describe.each(Object.entries(samples))('%s', (format, text) => {
	const lines = text.split('\n');

	test.each([
		'3 1 2',
		'3 1 x 4 blah',
		'ships 3 2 1',
		'HINT 3 4',
		'. . < . . . 3 checked',
		'0S00000',
		'++[1,1];',
		'solution(7, yes).',
		'5 5 2 1 ?',
	])('refuses %j wherever it stands', stray => {
		for (let index = 0; index <= lines.length; index++) {
			const damaged = lines.toSpliced(index, 0, stray).join('\n');
			expect(faultsIn(damaged), damaged).not.toEqual([]);
		}
	});

	test('refuses or reads a number that is added to any line', () => {
		for (const [index, line] of lines.entries()) {
			// Beside an ID or an address, a number is a title.
			if (format === 'boatsId' || format === 'puzzLink') continue;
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
	])('takes %j for a title or a note', note => {
		expect(puzzlesIn(`${note}\n${text}\n\n${note}`)).toEqual([sampleOf(format)]);
	});

	test('reads an ID on a line of its own', () => {
		expect(puzzlesIn(`${text}\n\n${otherId}`).map(puzzleId)).toEqual([
			puzzleId(sampleOf(format)),
			otherId,
		]);
	});

	test('loses no puzzle of another format', () => {
		for (const other of Object.values(samples).filter(each => each !== text)) {
			const changed = other.replace('5', '4');
			expect(readPuzzles(`${text}\n\n${changed}`).length, changed).toBeGreaterThan(1);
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
	['minizinc', 'height = 10;', 'height = 10\ndiv 2;', 2, 'expected ";" but found "div"'],
	['minizinc', '[4,3,2,1];', '[4,3,2,1] [1];', 4, 'expected ";" but found "["'],
	['minizinc', '[4,3,2,1];', 'reverse([1,2,3,4]);', 4, 'expected "[" but found "reverse"'],
	['minizinc', 'hint = [|', 'hint = transpose([|', 5, 'expected "[" but found "transpose"'],
	['minizinc', 'hint = [|', 'hint = array2d(1..5, 1..20, [|', 5, 'expected "10" but found "5"'],
	['minizinc', 'maxship', 'water = [1];\nmaxship', 3, '"water" is none of'],
	['minizinc', 'width = 10;', 'width = 10; 3', 2, '"3" is not part of a puzzle'],
	[
		'minizinc',
		'1,1,4];',
		'1,1,4];\n/* more\nheight = 3;',
		18,
		'the comment that starts here has no end',
	],
	['csplib', ']).', ']) :- fail.', 5, 'expected "." but found ":-"'],
	['csplib', ']).', ']), [w@[2,2]].', 5, 'expected "." but found ","'],
	['csplib', ']).', ']).\nhint(7, w@[2,2]).', 6, 'is not part of a puzzle'],
	['csplib', 'problem', ':- include(more).\nproblem', 1, 'the directive "include" is not run'],
	['csplib', 'problem', ':- dynamic problem/5\nproblem', 1, 'the directive has no "."'],
	['lisbon', '\n7\n', '\nROW 1 1 1 1 1 1 1 1 1 1\n7\n', 3, 'expected a HINT line'],
	['lisbon', '\n7\n', '\n7\n6\n', 4, 'expected a HINT line'],
	['lisbon', '\n7\n', '\nHINT x 1 W\n', 3, "a hint's row"],
	[
		'toronto',
		'000000000S',
		'000000000S\n\nNext\n5213131031\n5122121114',
		16,
		'is not part of a puzzle',
	],
	['own', '^  5', '^  5 checked', 2, '"5" is not a square'],
	['own', 'fleet 4 3 3 2 2 2 1 1 1 1', 'Ships: [5, 4, 3]', 1, 'is not part of a puzzle'],
] as const)('%s with %j as %j is refused at line %i', (format, before, after, line, cause) => {
	expect(faultsIn(samples[format].replace(before, after))).toEqual([
		{line, cause: expect.stringContaining(cause)},
	]);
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

test('a line of JSON may describe its puzzle, but has no unknown field', () => {
	const json = {
		rows: [1],
		cols: [1],
		fleet: [1],
		hints: [],
		grade: 'easy',
		rating: 1,
		url: '',
		title: 'One',
	};
	expect(readPuzzles(JSON.stringify(json)).map(unwrap)).toMatchObject([{title: 'One'}]);
	expect(faultsIn(JSON.stringify({...json, water: [[0, 0]]}))).toEqual([
		{line: 1, cause: '"water" is not a field of a puzzle'},
	]);
});

test.each(['destoyer', '2 submarines'])('Rensselaer refuses %j after its last line', stray => {
	expect(faultsIn(`${samples.rensselaer}\n${stray}`)).toMatchObject([{line: 20}]);
});

test('JSON may be reformatted as one object or a list, and is never read as another format', () => {
	const json = {rows: sample.rowCounts, cols: sample.columnCounts, fleet: sample.fleet, hints: []};
	const object = JSON.stringify(json, undefined, 2);
	expect(puzzlesIn(object)).toMatchObject([{rowCounts: sample.rowCounts}]);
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
