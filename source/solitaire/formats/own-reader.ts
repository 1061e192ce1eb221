// Reads our own format, with the counts on either side and any number of puzzles in a file.
import {fail} from '../../common/result.js';
import {plural} from '../../common/text.js';
import {classicFleet, classicSide, squareStates, type Count} from '../puzzle.js';
import {
	createPuzzle,
	tryRead,
	checkHeight,
	checkWidth,
	ReadError,
	readCount,
	readGridGivens,
	readNumber,
	type Located,
	type NamedPuzzle,
	type PuzzleEntry,
} from './entry.js';
import {cellsOf, charactersOf, numbersOf, titleIn} from './lines.js';
import {classifyLines, type OwnLine, type RowLine} from './own-lines.js';
import {ownSymbols} from './own.js';

/** The lines that make up one puzzle. */
type Block = {
	readonly title?: string;
	readonly fleet?: Located;
	readonly rows: readonly RowLine[];
	readonly counts?: Located;
};

/** Whether there is a grid that a game config's ships, such as `# 5`, could not be mistaken for. */
export function isOwn(lines: readonly Located[]): boolean {
	const classified = classifyLines(lines);
	const rows = classified.filter(line => line.kind === 'row');
	const wide = rows.filter(({squares}) => squares.length > 2 && squares.includes('.'));
	if (wide.length > 2) return true;
	const hasFleet = classified.some(line => line.kind === 'fleet' && /\d/.test(line.text));
	return hasFleet && rows.length > 0 && (wide.length > 0 || classified.some(fitsNextRow));
}

/** Whether the line is counts for the row above, or for a row below that is too wide to be a ship's line. */
function fitsNextRow(line: OwnLine, index: number, lines: readonly OwnLine[]): boolean {
	if (line.kind !== 'counts') return false;
	return lines
		.slice(Math.max(0, index - 1), index + 2)
		.some(
			(row, place) =>
				row.kind === 'row' &&
				columnWords(line, row.squares.length).length === row.squares.length &&
				(place === 0 || row.squares.length > 1),
		);
}

/** A count, or `?`. */
function readOptionalCount(word: Located): Count {
	return word.text === '?' ? undefined : readCount(word);
}

/** Whether the numbers only label the lines: 1, 2, 3 and so on. */
function areLabels(numbers: readonly string[]): boolean {
	return numbers.length > 1 && numbers.every((text, index) => text === String(index + 1));
}

/** The count of each row. They stand on one side, and the other side may number the rows. */
function readRowCounts(rows: readonly RowLine[]): Count[] {
	const isOnRight = rows.filter(row => row.right !== '').length * 2 >= rows.length;
	const isLabelled = areLabels(rows.map(row => row.left));
	return rows.map(row => {
		const [count, other] = isOnRight ? [row.right, row.left] : [row.left, row.right];
		if (count === '') throw new ReadError(row, 'the row has no count; write ? for a missing one');
		if (other !== '' && other !== count && !isLabelled) {
			throw new ReadError(row, 'the row has a number at each end; keep only its count');
		}
		return readOptionalCount({text: count, line: row.line});
	});
}

/** The words of a line of column counts, for a grid of this width. */
function columnWords(line: Located, columns: number): Located[] {
	return columns === 1 ? cellsOf(line) : numbersOf(line);
}

/** The lengths on the fleet line, or the classic fleet where it may be left out. */
function readFleet({fleet, rows}: Block, columns: number): readonly number[] {
	if (fleet) {
		if (!/^\W*fleet\b/i.test(fleet.text)) {
			throw new ReadError(fleet, 'a line of ship lengths must start with the word "fleet"');
		}
		const lengths = cellsOf({...fleet, text: fleet.text.replace(/fleet[\s:=]*/i, '')});
		return lengths.map(word => readNumber(word, "a ship's length", 1));
	}
	if (rows.length === classicSide && columns === classicSide) return classicFleet;
	throw new ReadError(
		rows[0],
		`a ${rows.length} x ${columns} grid needs a line such as "fleet 3 2 2 1 1 1" above it`,
	);
}

/** The median width of the rows, so that the fault is reported at the row that differs. */
function usualWidth(rows: readonly RowLine[]): number {
	const widths = rows.map(row => row.squares.length).sort((one, other) => one - other);
	return widths[widths.length >> 1];
}

/** One puzzle. */
function readBlock(block: Block): NamedPuzzle {
	const {title, rows, counts} = block;
	checkHeight(rows);
	const columns = usualWidth(rows);
	const givens = readGridGivens(
		rows.map(row => charactersOf({text: row.squares, line: row.line})),
		Object.fromEntries(squareStates.map(state => [ownSymbols[state], state])),
	);
	for (const row of rows) checkWidth(row, row.squares.length, columns);
	const rowCounts = readRowCounts(rows);
	if (!counts) {
		throw new ReadError(rows[rows.length - 1], 'a line of column counts must follow the grid');
	}
	const columnCounts = columnWords(counts, columns).map(readOptionalCount);
	if (columnCounts.length !== columns) {
		throw new ReadError(
			counts,
			`the line has ${plural(columnCounts.length, 'count')}, but the grid has ${plural(columns, 'column')}`,
		);
	}
	const fleet = readFleet(block, columns);
	return {
		title,
		puzzle: createPuzzle({rowCounts, columnCounts, fleet, givens}, block.fleet ?? rows[0]),
	};
}

/** Cuts a file's lines into puzzles. */
class Splitter {
	readonly #lines: readonly OwnLine[];
	#position = 0;

	constructor(lines: readonly OwnLine[]) {
		this.#lines = lines;
	}

	/** Every puzzle, and every fleet line that has no grid. */
	*entries(): Generator<PuzzleEntry> {
		while (this.#position < this.#lines.length) {
			const above = this.#takeWhile(line => line.kind !== 'row');
			const rows = this.#takeWhile(line => line.kind === 'row').filter(line => line.kind === 'row');
			const fleets = above.filter(line => line.kind === 'fleet');
			const fleet = rows.length > 0 ? fleets.pop() : undefined;
			for (const {line} of fleets) yield fail({line, cause: 'this fleet has no grid of its own'});
			if (rows.length === 0) return;
			const counts = this.#takeCounts(above, usualWidth(rows));
			const title = titleIn(above.filter(line => line.kind !== 'fleet'));
			const block = {title, rows, counts, fleet: fleet ?? this.#takeFleetBelow()};
			yield tryRead(() => readBlock(block));
		}
	}

	/** The next lines, as long as they pass the test. */
	#takeWhile(test: (line: OwnLine) => boolean): OwnLine[] {
		const start = this.#position;
		while (this.#position < this.#lines.length && test(this.#lines[this.#position]))
			this.#position++;
		return this.#lines.slice(start, this.#position);
	}

	/** Whether the next line stands nearer to the line before it than to the line after it. */
	#isNearerAbove(): boolean {
		const [before, next] = this.#lines.slice(this.#position - 1, this.#position + 1);
		const after = this.#lines.at(this.#position + 1)?.line ?? Infinity;
		return next.line - before.line < after - next.line;
	}

	/** The column counts of the grid just taken: the last of the lines `above`, or the next line. */
	#takeCounts(above: OwnLine[], columns: number): Located | undefined {
		const top = above.at(-1);
		const hasBottom = this.#lines.at(this.#position)?.kind === 'counts';
		if (top?.kind === 'counts') {
			const words = columnWords(top, columns).map(word => word.text);
			const fits = words.length === columns;
			const isTitleOrLabels = !fits || areLabels(words) || cellsOf(top).length < columns;
			if (!hasBottom || (fits && !(isTitleOrLabels && this.#isNearerAbove()))) return above.pop();
			if (fits && areLabels(words)) above.pop();
		}
		return hasBottom ? this.#lines[this.#position++] : undefined;
	}

	/** A fleet line that stands under its puzzle, and not over the next one. */
	#takeFleetBelow(): Located | undefined {
		const isBelow = this.#lines.at(this.#position)?.kind === 'fleet' && this.#isNearerAbove();
		return isBelow ? this.#lines[this.#position++] : undefined;
	}
}

/** Every puzzle in the lines. */
export function readOwn(lines: readonly Located[]): Iterable<PuzzleEntry> {
	return new Splitter(classifyLines(lines)).entries();
}
