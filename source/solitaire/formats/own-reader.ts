// Reads our own format, with the counts on either side, and Boats' copied text, which has the same layout.
import {fail} from '../../common/result.js';
import {plural} from '../../common/text.js';
import {classicFleet, classicSide, squareStates, type Count} from '../puzzle.js';
import {
	boatsSymbols,
	fleetFromCounts,
	hasBoatsCapitals,
	hasBoatsSigns,
	readAlignedCounts,
} from './boats-text.js';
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
	type ReaderOutput,
} from './entry.js';
import {cellsOf, charactersOf, numbersOf, spaced} from './lines.js';
import {titleIn, unusedAbove} from './notes.js';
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
	const wide = rows.filter(({squares}) => squares.length > 2 && /[-.]/.test(squares));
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
function readRowCounts(rows: readonly RowLine[], allowsBlanks: boolean): Count[] {
	const isOnRight =
		rows.filter(row => row.right !== '').length * 2 >= rows.length ||
		rows.every(row => row.left === '');
	const isLabelled = isOnRight && areLabels(rows.map(row => row.left));
	return rows.map(row => {
		const [count, other] = isOnRight ? [row.right, row.left] : [row.left, row.right];
		if (allowsBlanks && count + other === '') return undefined;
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

/** Reads the count of each column. */
function readColumnCounts({rows, counts}: Block, columns: number, allowsBlanks: boolean): Count[] {
	const lastRow = rows[rows.length - 1];
	if (!counts) throw new ReadError(lastRow, 'a line of column counts must follow the grid');
	const words = columnWords(counts, columns);
	if (allowsBlanks && words.length < columns) return readAlignedCounts(counts, lastRow);
	const columnCounts = words.map(readOptionalCount);
	if (words.length === columns) return columnCounts;
	throw new ReadError(
		counts,
		`the line has ${plural(words.length, 'count')}, but the grid has ${plural(columns, 'column')}`,
	);
}

/** The lengths on the fleet line, or else the `implied` fleet, or else the classic one on a 10 x 10. */
function readFleet(
	{fleet, rows}: Block,
	columns: number,
	implied: readonly number[] | undefined,
): readonly number[] {
	if (fleet) {
		if (!/^\W*fleet\b/i.test(fleet.text)) {
			throw new ReadError(fleet, 'a line of ship lengths must start with the word "fleet"');
		}
		const lengths = cellsOf({...fleet, text: fleet.text.replace(/fleet[\s:=]*/i, '')});
		return lengths.map(word => readNumber(word, "a ship's length", 1));
	}
	if (implied) return implied;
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
	const {title, rows} = block;
	const isBoats = hasBoatsSigns(rows);
	// Capitals show Boats' layout, but are too weak a sign to change what `#` means.
	const hasBoatsLayout = isBoats || (!block.fleet && hasBoatsCapitals(rows));
	checkHeight(rows);
	const columns = usualWidth(rows);
	const givens = readGridGivens(
		rows.map(row => charactersOf({text: row.squares, line: row.line})),
		isBoats
			? boatsSymbols
			: Object.fromEntries(squareStates.map(state => [ownSymbols[state], state])),
	);
	for (const row of rows) checkWidth(row, row.squares.length, columns);
	const rowCounts = readRowCounts(rows, hasBoatsLayout);
	const columnCounts = readColumnCounts(block, columns, hasBoatsLayout);
	const fleet = readFleet(
		block,
		columns,
		hasBoatsLayout ? fleetFromCounts(rowCounts, columnCounts) : undefined,
	);
	return {
		title,
		isOwnGrid: !isBoats,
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

	/** Every puzzle, a fault for every fleet line that has no grid, and the unused lines. */
	*entries(): ReaderOutput {
		while (this.#position < this.#lines.length) {
			const above = this.#takeWhile(line => line.kind !== 'row');
			const rows = this.#takeWhile(line => line.kind === 'row').filter(line => line.kind === 'row');
			const fleets = above.filter(line => line.kind === 'fleet');
			const fleet = rows.length > 0 ? fleets.pop() : undefined;
			for (const {line} of fleets) yield fail({line, cause: 'this fleet has no grid of its own'});
			const counts = rows.length > 0 ? this.#takeCounts(above, usualWidth(rows)) : undefined;
			const notes = above.filter(line => line.kind !== 'fleet');
			yield* rows.length > 0 ? unusedAbove(notes) : notes;
			if (rows.length === 0) return;
			const block = {title: titleIn(notes), rows, counts, fleet: fleet ?? this.#takeFleetBelow()};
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
			if (!hasBottom || (fits && !(isTitleOrLabels && this.#isNearerAbove()))) {
				if (hasBottom) this.#skipRepeatOrLabels(top);
				return above.pop();
			}
			if (fits && areLabels(words)) above.pop();
		}
		return hasBottom ? this.#lines[this.#position++] : undefined;
	}

	/** Skips a line of numbers under a grid whose counts are on top, if it only repeats or labels them. */
	#skipRepeatOrLabels(top: Located): void {
		const bottom = this.#lines[this.#position];
		const isRedundant = spaced(bottom) === spaced(top) || areLabels(spaced(bottom).split(' '));
		if (isRedundant && this.#isNearerAbove()) this.#position++;
	}

	/** A fleet line that stands under its puzzle, and not over the next one. */
	#takeFleetBelow(): Located | undefined {
		const isBelow = this.#lines.at(this.#position)?.kind === 'fleet' && this.#isNearerAbove();
		return isBelow ? this.#lines[this.#position++] : undefined;
	}
}

/** Every puzzle in the lines. */
export function readOwn(lines: readonly Located[]): ReaderOutput {
	return new Splitter(classifyLines(lines)).entries();
}
