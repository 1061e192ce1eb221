// Booklets, read back as text and as pictures.
import {describe, expect, test} from 'vitest';
import {unwrap} from '../../source/common/result.js';
import {makeBooklet} from '../../source/print/booklet.js';
import {example} from '../../source/print/cover.js';
import type {BookletOptions} from '../../source/print/options.js';
import {preparePuzzles, type PuzzleSource} from '../../source/print/puzzles.js';
import {puzzleId} from '../../source/solitaire/formats/id.js';
import {puzzLinkUrl} from '../../source/solitaire/formats/puzz-link/address.js';
import {layoutRows} from '../../source/solitaire/layout.js';
import {Puzzle, type PuzzleParts} from '../../source/solitaire/puzzle.js';
import {solve} from '../../source/solitaire/solver/solve.js';
import {drawn} from '../solitaire/deductions/drawn.js';
import {graded} from '../solitaire/samples.js';
import {hasPoppler, pagePicture, pageTexts, pageWords, type Word} from './poppler.js';

const defaults: BookletOptions = {
	format: 'pdf',
	title: 'Club',
	paper: 'a4',
	perPage: undefined,
	answers: 'yes',
	hasCover: true,
};
const small = drawn('fleet 3 2 1 / <... 3 / .... 0 / .... 1 / ..~. 2 / 2 1 1 2');
const several = drawn('fleet 1 1 / ... 1 / ... 0 / ... 1 / 1 0 1');
const sixBySix = {size: {rows: 6, columns: 6}, fleet: [3, 2, 2, 1, 1, 1], seed: 1};

/** The largest grid, with the most ships, all given. */
const crowded: PuzzleParts = {
	rowCounts: Array.from({length: 30}, (_, row) => (row % 2 === 0 ? 15 : 0)),
	columnCounts: Array.from({length: 30}, (_, column) => (column % 2 === 0 ? 15 : 0)),
	fleet: Array(225).fill(1),
	givens: Array.from({length: 225}, (_, index) => ({
		square: {row: 2 * Math.floor(index / 15), column: 2 * (index % 15)},
		kind: 'single',
	})),
};

function given(...puzzles: PuzzleParts[]): PuzzleSource {
	return {given: puzzles.map(puzzle => ({puzzle}))};
}

function booklet(source: PuzzleSource, options: Partial<BookletOptions> = {}) {
	return unwrap(makeBooklet({source, options: {...defaults, ...options}}, () => {}));
}

function centre({left, top, right, bottom}: Word) {
	return {x: (left + right) / 2, y: (top + bottom) / 2};
}

test("the cover's example has the one solution that is shown", () => {
	const puzzle = unwrap(Puzzle.create(example));
	const result = solve(puzzle);
	expect(result.status === 'unique' && layoutRows(result.solution, puzzle)).toEqual(example.answer);
});

test('the grades share the count in their order, and no puzzle comes twice', () => {
	const puzzles = unwrap(
		preparePuzzles({...sixBySix, grades: ['medium', 'easy'], count: 5}, () => {}),
	);
	expect(puzzles.map(({grade}) => grade)).toEqual(['medium', 'medium', 'medium', 'easy', 'easy']);
	const tiny = {size: {rows: 2, columns: 2}, fleet: [1], grades: ['easy'], seed: 1} as const;
	const all = unwrap(preparePuzzles({...tiny, count: 4}, () => {}));
	expect(new Set(all.map(({puzzle}) => puzzleId(puzzle))).size).toBe(4);
	expect(preparePuzzles({...tiny, count: 5}, () => {})).toEqual({
		ok: false,
		fault: expect.stringContaining('Too few different'),
	});
});

test('a given puzzle is graded, and one with no solution is refused by its number', () => {
	const puzzles = unwrap(preparePuzzles(given(graded.easy, graded.hard, several), () => {}));
	expect(puzzles.map(({grade}) => grade)).toEqual(['easy', 'hard', undefined]);
	expect(preparePuzzles(given(small, {...small, fleet: [2]}), () => {})).toEqual({
		ok: false,
		fault: expect.stringMatching(/^Puzzle 2 has no solution\. The rows/),
	});
});

test('the same request gives the same bytes', () => {
	expect(booklet(given(small)).bytes).toEqual(booklet(given(small)).bytes);
});

test('each puzzle links to its address', () => {
	const file = Buffer.from(booklet(given(small, graded.hard)).bytes).toString('latin1');
	expect(Array.from(file.matchAll(/\/URI \((.*)\)/g), ([, address]) => address)).toEqual(
		[small, graded.hard].map(puzzLinkUrl),
	);
});

test.each([
	[
		'yes',
		[
			[0, 0],
			[3, 2],
		],
	],
	[
		'only',
		[
			[0, 0],
			[0, 1],
			[0, 2],
			[2, 3],
			[3, 0],
			[3, 2],
			[3, 3],
		],
	],
] as const)('with answers %s, a picture has signs in the right squares', (answers, expected) => {
	const options = {format: 'svg', answers, title: '<b> & \u001B船'} as const;
	const svg = Buffer.from(booklet(given(small), options).bytes).toString();
	const counts = Array.from(
		svg.matchAll(/<text x="(.+?)" y="(.+?)".*"bold" text-anchor="middle">(\d)</g),
		([, x, y, digit]) => ({x: Number(x), y: Number(y), digit}),
	);
	expect(counts.map(({digit}) => digit).join('')).toBe('30122112');
	const [side, left, top] = [counts[1].y - counts[0].y, counts[4].x, counts[0].y];
	const squares = Array.from(svg.matchAll(/translate\((\S+) (\S+)\)/g), ([, x, y]) =>
		[Number(y) - top, Number(x) - left].map(offset => Math.abs(Math.round(offset / side))),
	);
	expect(squares.filter(([row]) => row < 4)).toEqual(expected);
	expect(svg).toContain('&#60;b&#62; &#38; 船');
});

describe.skipIf(!hasPoppler)('read back', () => {
	test('the rules come once, each puzzle has its number, grade and ID, and the answers are last', () => {
		const {bytes, summary, warnings} = booklet(given(small, graded.hard, small), {perPage: '2'});
		const pages = pageTexts(bytes);
		expect([summary, warnings]).toEqual(['3 puzzles on 4 pages', []]);
		expect(pages.map(page => page.includes('never touch'))).toEqual([true, false, false, false]);
		expect(pages[0]).toContain('The answers start on page 4.');
		expect(pages[1]).toMatch(
			new RegExp(
				`Puzzle 1 +Easy[^]*ID ${puzzleId(small)}[^]*Puzzle 2 +Hard[^]*ID ${puzzleId(graded.hard)}`,
			),
		);
		expect(pages[1]).toMatch(/1 +2 +3 +4 +5 +6\n/);
		expect(pages[3]).toContain('Answers');
		expect(pageTexts(booklet(given(small), {answers: 'no'}).bytes).join()).not.toMatch(/answers/i);
	});

	test.each([
		[2, ['#...', '....', '....', '....']],
		[3, ['###.', '....', '...#', '#..#']],
	])('page %i has ships in the right squares', (page, expected) => {
		const {bytes} = booklet(given(small), {perPage: '1'});
		// The labels of the rows and columns are smaller than the counts.
		const digits = pageWords(bytes)[page - 1].words.filter(
			({text, top, bottom}) => /^\d$/.test(text) && bottom - top > 20,
		);
		// The counts are the four digits that share a column, and the four that share a row.
		const rows = digits.filter(
			word => digits.filter(({left}) => Math.abs(left - word.left) < 0.5).length === 4,
		);
		const columns = digits.filter(word => digits.filter(({top}) => top === word.top).length === 4);
		rows.sort((one, other) => one.top - other.top);
		columns.sort((one, other) => one.left - other.left);
		expect([rows, columns].map(words => words.map(({text}) => text).join(''))).toEqual([
			'3012',
			'2112',
		]);
		const grey = pagePicture(bytes, page);
		const step = (centre(columns[1]).x - centre(columns[0]).x) / 20;
		// Waves are thin, so only a ship is dark all down the middle of its square.
		const squares = rows.map(row =>
			columns
				.map(column =>
					[-2, 0, 2].every(by => grey(centre(column).x, centre(row).y + by * step) < 200)
						? '#'
						: '.',
				)
				.join(''),
		);
		expect(squares).toEqual(expected);
	});

	test.each([
		['1', 'a4', 595.28],
		['2', 'letter', 612],
		['4', 'letter', 612],
		['6', 'a4', 595.28],
	] as const)(
		'with %s on a page of %s, text stays in the margins and never overlaps',
		(perPage, paper, width) => {
			const title = 'Wide '.repeat(40);
			const source = {given: [crowded, small, graded.hard].map(puzzle => ({puzzle, title}))};
			const {bytes} = booklet(source, {perPage, paper, title});
			const pages = pageWords(bytes);
			for (const {words, ...page} of pages) {
				expect(page.width).toBeCloseTo(width);
				const outside = words.filter(
					word =>
						word.left < 28 ||
						word.top < 30 ||
						word.right > width - 36 ||
						word.bottom > page.height - 28,
				);
				const covered = words.filter(word => {
					const {x, y} = centre(word);
					return words.some(
						other =>
							other !== word &&
							x > other.left &&
							x < other.right &&
							y > other.top &&
							y < other.bottom,
					);
				});
				expect([outside, covered]).toEqual([[], []]);
			}
			const longWords = pages[1].words.filter(({text}) => /^(ID.)?[\da-z]{12,}$/.test(text));
			expect(longWords.map(({text}) => text).join('')).toContain(
				puzzleId(unwrap(Puzzle.create(crowded))).slice(0, 300),
			);
		},
	);

	test('the cover, or all but the answers, can be left out', () => {
		const [bare, answers] = [{hasCover: false}, {answers: 'only'} as const].map(options =>
			pageTexts(booklet(given(small, small), options).bytes).map(page =>
				page.trim().replace(/\s+/g, ' '),
			),
		);
		expect(bare).toEqual([
			expect.stringMatching(/^Club Puzzles .* 1$/),
			expect.stringMatching(/^Club Answers .* 2$/),
		]);
		expect(answers).toEqual([expect.stringMatching(/^Club Answers Puzzle 1 Puzzle 2 .* 1$/)]);
	});

	test('a lone puzzle fills the width of its page', () => {
		const [, {words, width}] = pageWords(booklet(given(graded.hard)).bytes);
		const digits = words.filter(({text}) => /^\d$/.test(text)).map(word => centre(word).x);
		expect(Math.max(...digits) - Math.min(...digits)).toBeGreaterThan(0.75 * width);
	});

	test.each([1, 2])(
		'on page %i, counts are far nearer to their own grid than to the next',
		page => {
			const {bytes} = booklet(given(graded.hard, graded.hard), {hasCover: false, perPage: '4'});
			const {words} = pageWords(bytes)[page - 1];
			const next = words.filter(({text}) => text === 'Puzzle')[1].left;
			const counts = words.filter(
				({text, right, top, bottom}) =>
					/^\d$/.test(text) && right < next && bottom - top > 12 && top < 400,
			);
			expect(next - Math.max(...counts.map(({right}) => right))).toBeGreaterThan(45);
		},
	);

	test('a title is text, whatever it holds', () => {
		const title = 'Łódź Λέσχη Клуб (50%) \\) Tj';
		const {bytes, warnings} = booklet(
			{given: [{puzzle: small, title: 'Åsa’s'.normalize('NFD')}]},
			{title},
		);
		expect(pageTexts(bytes)[1]).toContain(title);
		expect(pageTexts(bytes)[1]).toContain('Åsa’s');
		expect(warnings).toEqual([]);
	});

	test('a character that the font lacks is reported', () => {
		const {bytes, warnings} = booklet(given(small), {title: 'A 船 \u001B🚢\u202E'});
		expect(pageTexts(bytes)[0]).toContain('A ? ??');
		expect(warnings).toEqual([
			'The font lacks "船" (U+8239), U+001B and "🚢" (U+1F6A2), so a title has "?" instead.',
		]);
	});

	test('several solutions and tiny squares are reported', () => {
		const {bytes, warnings} = booklet(given(several, crowded), {perPage: '6'});
		expect(pageTexts(bytes)[1]).toContain('Several solutions');
		expect(warnings).toEqual([
			expect.stringContaining('Puzzle 1 has several'),
			expect.stringContaining('mm wide'),
		]);
	});
});
