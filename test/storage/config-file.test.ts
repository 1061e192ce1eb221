// Reading a config: every form that people save it in, and every refusal.
import fc from 'fast-check';
import os from 'node:os';
import {expect, test} from 'vitest';
import {unwrap} from '../../source/common/result.js';
import {printable} from '../../source/common/text.js';
import {parseConfig} from '../../source/engine/config-text.js';
import {standardRules} from '../../source/engine/rules.js';
import {bundledNames, loadRules} from '../../source/storage/user-files/config-file.js';
import {completePath, typedPath} from '../../source/storage/user-files/typed-path.js';
import {isWindows, scratchFile, scratchFolder} from '../program.js';

const clean = '8\n10\n2\nP 2\nC 5\n';

function load(content: string | Uint8Array) {
	return loadRules(scratchFile('my game', content), standardRules);
}

function shapeOf(content: string | Uint8Array) {
	const {rows, columns, ships} = unwrap(load(content)).config;
	return `${rows}x${columns} ${ships.map(({mark, size}) => mark + size).join(' ')}`;
}

test.each([
	['CRLF', clean.replaceAll('\n', '\r\n')],
	['CR', clean.replaceAll('\n', '\r')],
	['no final newline', clean.trim()],
	['a byte-order mark', `\uFEFF${clean}`],
	['UTF-16', Buffer.from(`\uFEFF${clean}`, 'utf16le')],
	['UTF-16, big-endian', Buffer.from(`\uFEFF${clean}`, 'utf16le').swap16()],
	['UTF-16 without a mark', Buffer.from(clean, 'utf16le')],
	['Windows-1252', Buffer.from(`Caf\u00E9\n${clean.replace('P 2', 'P\u00A02')}`, 'latin1')],
	['blank lines and spaces', '\n\n 8 \n\n10\t\n2\n\n  P \t 2\nC\u00A05  \n\n'],
	['a title and comments', `2026 finals\n# rows, then columns\n${clean}`],
	['the size on one line', '8 10\n2\nP 2\nC 5'],
	['8x10', '8x10\n2\nP 2\nC 5'],
	['8 X 10', '8 X 10\n2\nP 2\nC 5'],
	['names and no count', '8\n10\nPatrol Boat 2\nCarrier 5'],
	['commas', '8,\n10,\n2,\nP,2\nC,5\n,\n'],
	['semicolons and empty cells', '8;10;;\n2;;;\nP;2;;\nC; 5;;'],
	['quoted cells', '"8"\n"10"\n"2"\n"P","2","Patrol, fast"\n"C 5"'],
])('%s reads as the clean file', (_, content) => {
	expect(shapeOf(content)).toBe('8x10 C5 P2');
});

test('any visible character marks a ship, letter case matters, and a name may follow', () => {
	expect(shapeOf('5\n5\n7\nl 1\nL 2\n# 1\n, 2\n7 3\n船 1\n* 1')).toBe('5x5 #1 *1 ,2 73 L2 l1 船1');
	expect(unwrap(load('5 5\n1\nP 2 Patrol Boat 9')).config.ships).toEqual([
		{mark: 'P', size: 2, name: 'Patrol Boat 9'},
	]);
	expect(
		unwrap(load(Buffer.from([...Buffer.from('5 5\n1\n'), 0x80, 32, 50]))).config.ships[0].mark,
	).toBe('€');
});

test.each(
	[
		['', 'line 1: the file is empty'],
		['0\n10\n1\nP 2', 'line 1: the number of rows must be a positive whole number, not "0"'],
		['10\n-3\n1\nP 2', 'line 2: the number of columns must be a positive whole number'],
		['10\nten\n1\nP 2', 'line 2: the number of columns must be a positive whole number, not "ten"'],
		['ten\n10\n1\nP 2', 'could be the number of columns or of ships'],
		['10\n10\n1.5\nP 2', 'line 3: the number of ships must be a positive whole number'],
		['10\n10\n1\nP 0', 'line 4: the size of ship P must be a positive whole number'],
		['10\n10\n1\nP two', 'line 4: the size of ship P must be a positive whole number, not "two"'],
		['10\n10\n1\nP', 'line 4: "P" is not a ship'],
		['10\n10\n1\n', 'line 3: no ships follow'],
		['10\n10\n3\nP 2\nC 5', 'line 3: the number of ships is 3, but the file lists 2 ships'],
		['10\n10\n2\nP 2\nP 3', 'line 5: the ship on line 4 already has the character P'],
		['4\n3\n1\nP 5', 'line 4: ship P is 5 long, but the longest that fits a 4 x 3 board is 4'],
		['3\n3\n4\nA 3\nB 3\nC 3\nD 1', 'the fleet covers 10 squares'],
		['101\n10\n1\nP 2', 'line 1: the number of rows is 101, and the limit is 100'],
		['10\n10\n201\nP 2', 'the limit is 200'],
		['10\n10\n1\n\u001B 2', 'must be visible'],
		['\u0089PNG\0\0\0\0', 'it is a binary file'],
		['#'.repeat(2 ** 20 + 1), 'larger than the limit of 1 MB'],
		['fleet 1\n. .  1\n. .  0\n1 0\n', 'battleship-tui puzzle'],
	].map(([content, message]) => [message, content]),
)('refused: %s', (message, content) => {
	expect(load(content)).toMatchObject({fault: expect.stringContaining(message)});
	expect(load(content)).toMatchObject({fault: expect.stringContaining('my game')});
});

test('a missing file, a folder and an endless file are refused', () => {
	expect(loadRules('nowhere\u001B[2J', standardRules)).toMatchObject({
		fault: expect.stringMatching(/^nowhere\?\[2J: there is no such file.*classic/),
	});
	expect(loadRules(scratchFolder(), standardRules)).toMatchObject({
		fault: expect.stringContaining('a folder'),
	});
});

// Windows has no endless file.
test.skipIf(isWindows)('an endless file is refused', () => {
	expect(loadRules('/dev/zero', standardRules)).toMatchObject({
		fault: expect.stringContaining('limit'),
	});
});

test.each(bundledNames())('%s is found by name, and can be played without touching', name => {
	expect(loadRules(name, {...standardRules, touching: false})).toMatchObject({
		value: {config: {name}},
	});
});

test('whatever spaces, separators and line ends it has, a config reads the same', () => {
	const ships = fc.uniqueArray(
		fc.tuple(fc.constantFrom(...'ABCxyz#@9é'), fc.integer({min: 1, max: 9})),
		{minLength: 1, selector: ([mark]) => mark},
	);
	const side = fc.integer({min: 9, max: 100});
	const between = fc.constantFrom(' ', '\t', '   ', ',', ';', ' , ');
	const end = fc.constantFrom('\n', '\r\n', '\r', ' \n\n', ',,\n');
	fc.assert(
		fc.property(side, side, ships, between, end, (rows, columns, fleet, gap, lineEnd) => {
			const text = [rows, columns, fleet.length, ...fleet.map(ship => ship.join(gap))].join(
				lineEnd,
			);
			const sorted = fleet.toSorted(([one], [other]) => (one < other ? -1 : 1));
			expect(unwrap(parseConfig(text, 'x'))).toEqual({
				name: 'x',
				rows,
				columns,
				ships: sorted.map(([mark, size]) => ({mark, size})),
			});
		}),
	);
});

test('no text makes the reader throw, or gets a control character past it', () => {
	const piece = fc.oneof(
		fc.constantFrom('10', '2', '\n', '\n', ' ', 'P', ',', '"', '\u001B[2J'),
		fc.string({unit: 'binary', maxLength: 3}),
	);
	fc.assert(
		fc.property(
			fc.constantFrom('', '9\n9\n1\n', '9\n9\n1\nP 2 '),
			fc.array(piece, {maxLength: 20}),
			(start, pieces) => {
				const read = parseConfig(start + pieces.join(''), 'x');
				const shown = read.ok
					? read.value.ships.map(({mark, name = ''}) => mark + name).join('')
					: read.fault.message;
				expect(shown).toBe(printable(shown));
			},
		),
		{numRuns: 500},
	);
});

test('a typed path may have quotes, backslashes or ~, and Tab completes it', () => {
	const file = scratchFile('my game.txt', clean);
	// On Windows a backslash only separates folders.
	const escaped = isWindows ? file : file.replace(' ', '\\ ');
	expect([`"${file}"`, ` '${file}' `, escaped].map(typedPath)).toEqual([file, file, file]);
	expect(typedPath('~/x')).toBe(`${os.homedir()}/x`);
	expect(completePath(file.slice(0, -6))).toEqual({text: file, matches: ['my game.txt']});
});
