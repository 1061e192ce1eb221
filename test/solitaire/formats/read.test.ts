// Every format, as it is written and as people save it.
import fc from 'fast-check';
import {describe, expect, test} from 'vitest';
import {unwrap} from '../../../source/common/result.js';
import {puzzleId} from '../../../source/solitaire/formats/id.js';
import {looksLikePuzzle, readPuzzles} from '../../../source/solitaire/formats/read.js';
import {sample, sampleOf, samples} from './samples.js';

function puzzlesIn(text: string) {
	return readPuzzles(text).map(entry => (entry.ok ? entry.value.puzzle : entry.fault));
}

const savings: Record<string, (text: string) => string> = {
	clean: text => text,
	'with CRLF': text => `${text.replaceAll('\n', '\r\n')}\r\n`,
	'with CR': text => text.replaceAll('\n', '\r'),
	'with a byte-order mark': text => `\uFEFF${text}`,
	'double-spaced': text => `\n\n${text.replaceAll('\n', '\n\n')}\n\n`,
	indented: text => text.replace(/^/gm, '\u00A0\t ').replace(/$/gm, '  '),
	'in upper case': text => text.toUpperCase(),
	'in lower case': text => text.toLowerCase(),
	'under a title': text => `Sunday's problem (no. 12), 10 x 10\n=========\n${text}`,
	'under a number': text => `12\n${text}`,
	'over a note': text => `${text}\n\nTook me 10 minutes.`,
	'in a Markdown block': text => `## 2\n\`\`\`\n${text}\n\`\`\`\n`,
};

describe.each(Object.entries(samples))('%s', (format, text) => {
	// In a Boats ID, letter case is data.
	const forms = Object.entries(savings).filter(
		([name]) => format !== 'boatsId' || !name.endsWith('case'),
	);
	test.each(forms)('reads %s', (_, save) => {
		expect(puzzlesIn(save(text))).toEqual([sampleOf(format)]);
		expect(looksLikePuzzle(save(text))).toBe(true);
	});

	test('reads several from one file', () => {
		expect(puzzlesIn(`${text}\n${text}\n\nThird\n${text}`)).toEqual(
			Array(3).fill(sampleOf(format)),
		);
		expect(
			readPuzzles(`First\n${text}\n\nBattleship\n${text}`).map(entry => unwrap(entry).title),
		).toEqual(['First', 'Battleship']);
	});

	test('a stray letter is a fault, a warning or harmless, and hides no other puzzle', () => {
		// These formats have a meaning for x.
		const stray = ['janko', 'rensselaer', 'boatsId', 'puzzLink'].includes(format) ? '\u00E9' : 'x';
		for (let index = 0; index < text.length; index++) {
			// With no fleet line between them, a grid that loses its counts runs into the next.
			if (format === 'boatsText' && index >= text.lastIndexOf('\n')) break;
			const damaged = `${text.slice(0, index)}${stray}${text.slice(index + 1)}`;
			const entries = readPuzzles([text, damaged, text].join('\n\n'));
			const read = entries.filter(entry => entry.ok).map(entry => puzzleId(entry.value.puzzle));
			expect(new Set(read), damaged).toEqual(new Set([puzzleId(sampleOf(format))]));
			expect(read.length, damaged).toBeGreaterThanOrEqual(2);
			const warnings = entries.flatMap(entry => (entry.ok && entry.value.warnings) || []);
			expect(entries.length + warnings.length, damaged).toBeGreaterThanOrEqual(3);
		}
	});
});

test.each(['csplib', 'minizinc', 'lisbon', 'toronto', 'janko'] as const)(
	'%s with a line lost is no other puzzle',
	format => {
		const lines = samples[format].split('\n');
		for (const index of lines.keys()) {
			const entries = readPuzzles(lines.toSpliced(index, 1).join('\n'));
			for (const entry of entries) if (entry.ok) expect(entry.value.puzzle).toEqual(sample);
		}
	},
);

test.each(['own', 'lisbon', 'toronto', 'janko', 'rensselaer'] as const)(
	'%s reads from a spreadsheet',
	format => {
		const rows = samples[format]
			.split('\n')
			.map(line => line.split(format === 'toronto' ? '' : /\s+/));
		for (const separator of [',', ';', '\t']) {
			const bare = rows.map(cells => [...cells, '', ''].join(separator));
			const quoted = rows.map(cells => cells.map(cell => `"${cell}"`).join(separator));
			expect(puzzlesIn([`Sheet 1${separator}`, separator, ...bare].join('\n'))).toEqual([
				sampleOf(format),
			]);
			expect(puzzlesIn(quoted.join('\n'))).toEqual([sampleOf(format)]);
		}
	},
);

test.each([
	[
		'csplib',
		'c@[10,10]',
		'c@[0,10]',
		5,
		`a given's row must be a whole number from 1 to 10, not "0"`,
	],
	['csplib', 'c@', 'q@', 5, '"q" is not a given; use w c m t b l r'],
	['csplib', '1:4', '1:999999999999', 2, 'a number of ships must be a whole number from 0 to 225'],
	['csplib', '2:3', '2 3', 2, 'expected ":" but found "3"'],
	['csplib', ']).', '', 5, 'the puzzle breaks off here'],
	['minizinc', 'height = 10', 'height = 9', 16, 'rowsum has 10 numbers, but height is 9'],
	['minizinc', '3, 7,', '3, 8,', 6, '"8" is not a square'],
	['minizinc', '3, 7,', '3,', 6, 'the row has 9 squares, but the grid has 10 columns'],
	['minizinc', 'ship = [', 'boats = [', 1, 'has no "ship"'],
	['minizinc', 'ship = [4,3,2,1];', '', 1, 'has no "ship"'],
	['lisbon', 'ROW\t5', 'ROW', 1, 'ROW has 9 counts, and needs 10'],
	['lisbon', '\n7\n', '\n8\n', 3, 'stated as "8", but the puzzle has 7 HINT lines'],
	['lisbon', '9\t9\tC', '9\t10\tC', 10, `a given's column must be a whole number from 0 to 9`],
	['lisbon', '9\t9\tC', '9\t9', 10, 'expected "HINT row column letter"'],
	['toronto', '<M0', '<X0', 4, '"X" is not a square'],
	['toronto', '<M0', '<M', 4, 'the row has 9 squares, but the grid has 10 columns'],
	['toronto', '\n000000000S', '', 1, 'there are 10 row counts, but the grid has 9 rows'],
	['own', '< +', '< x', 2, '"x" is not a square; use one of . ~ # o + ^ v < >'],
	['own', '< +', '<', 2, 'the row has 9 squares, but the grid has 10 columns'],
	['own', '^  5', '^', 2, 'the row has no count; write ? for a missing one'],
	['own', '^  5', '^  31', 2, 'a count must be a whole number from 0 to 30, not "31"'],
	['own', '1 1 1 4', '1 1 4', 12, 'the line has 9 counts, but the grid has 10 columns'],
	['own', 'fleet 4', 'fleet 0', 1, `a ship's length must be a whole number from 1 to 30`],
] as const)('%s with %j as %j is refused at line %i', (format, right, wrong, line, cause) => {
	const text = samples[format].replace(right, wrong);
	expect(puzzlesIn(text)).toEqual([{line, cause: expect.stringContaining(cause)}]);
	expect(looksLikePuzzle(text)).toBe(true);
});

test('CSPLib keeps its ids, skips comments, and may have no hints', () => {
	const text = `% problem(0, [1:1], [1], [1], []).\n/* problem(1, [\n*/ problem('a b', [1:1], [1], [1], []).`;
	expect(readPuzzles(text).map(unwrap)).toMatchObject([
		{id: 'a b', puzzle: {fleet: [1], givens: []}},
	]);
});

test('MiniZinc may hold its hints in array2d', () => {
	const text = samples.minizinc
		.replace('[|', 'array2d(1..10, 1..10, [')
		.replace('|]', '])')
		.replaceAll('|', ',');
	expect(puzzlesIn(text)).toEqual([sample]);
});

test('a list holds IDs, lines of JSON and notes', () => {
	const id = puzzleId(sample);
	const json = '{"id":"x","rows":[1],"cols":[null,1],"fleet":[1],"hints":[[0,1,"single"]]}';
	const lines = [
		'My best',
		id,
		`${id.toUpperCase()}, hard`,
		id.slice(1),
		json,
		json.replace('single', 'boat'),
	];
	expect(puzzlesIn(lines.join('\n'))).toMatchObject([
		sample,
		sample,
		{line: 4},
		{columnCounts: [undefined, 1], givens: [{square: {row: 0, column: 1}, kind: 'single'}]},
		{line: 6, cause: expect.stringMatching(/^hints\[0]\[2] should be "water", .* not "boat"$/)},
	]);
});

test('a text past a limit, or without a puzzle, is one fault', () => {
	expect(puzzlesIn('p1000000000\n'.repeat(20_001))).toEqual([
		{cause: expect.stringContaining('20000 puzzles')},
	]);
	expect(puzzlesIn('1\n'.repeat(100_001))).toEqual([
		{cause: expect.stringContaining('100000 lines')},
	]);
	expect(puzzlesIn(`a\r\n${'.'.repeat(10_001)}`)).toMatchObject([{line: 2}]);
	expect(puzzlesIn('Dear Sam,')).toEqual([{cause: expect.stringContaining('no puzzle')}]);
	expect(puzzlesIn(' \n')).toEqual([{cause: 'it is empty'}]);
});

test.each([
	'10\n10\n5\nC 5\nB 4\nD 3\nS 3\nP 2',
	'10\n10\n2\nS 0\nB 0',
	'10\n10\n5\n0 3\n0 2',
	'10\n10\n5',
	'10\n10\n4\n# 5\n. 4\n~ 3\no 2',
	'Fleet 2\n10\n10\n2\n# 5\n+ 4',
	'########\n# Mine #\n########\n10x10\nPatrol 2',
	'Row 10\nColumn 10\nC 5',
	'rows 10 by 10\n10\n10\n1\nC 5',
	'Player1sfleet\n10\n10\n1\nC 5',
	'Pirateships\n10\n10\n1\nC five',
	'Playground2\n10\n10\nPinkdestroyer 3',
])('the config %j is no puzzle', text => {
	expect(looksLikePuzzle(text)).toBe(false);
});

test('junk gives faults that are safe to print, and never an exception', () => {
	const pieces = Object.values(samples).flatMap(text => [...text.split('\n'), ...text.split(/\b/)]);
	const junk = fc.array(
		fc.oneof(
			fc.constantFrom(...pieces),
			fc.constantFrom('\n', '\u001B[2J', '{"cols"'),
			fc.string({unit: 'binary', maxLength: 3}),
		),
		{size: 'medium'},
	);
	fc.assert(
		fc.property(
			fc.constantFrom(...Object.values(samples)),
			fc.nat(400),
			fc.nat(60),
			junk,
			(text, at, cut, extra) => {
				const entries = readPuzzles(text.slice(0, at) + extra.join('') + text.slice(at + cut));
				expect(entries).not.toEqual([]);
				for (const entry of entries) {
					expect(
						entry.ok ? `${entry.value.id} ${entry.value.title}` : entry.fault.cause,
					).not.toMatch(/\p{Cc}/u);
				}
			},
		),
		{numRuns: 2000},
	);
});
