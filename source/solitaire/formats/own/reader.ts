// Reads our own format, with the counts on either side, and Boats' copied text, which has the same layout.
import {ok} from '../../../common/result.js';
import {plural} from '../../../common/text.js';
import {fleetForCounts, type LineCounts} from '../../fleet-for.js';
import {classicFleet, classicSide, type Count} from '../../puzzle.js';
import {
	boatsSymbols,
	hasBoatsCapitals,
	hasBoatsSigns,
	impliedFleet,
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
} from '../entry.js';
import {cellsOf, charactersOf, numbersOf, spaced} from '../lines.js';
import {titleIn} from '../notes.js';
import {classifyLines, hasCount, usualRow, type OwnLine, type RowLine} from './lines.js';
import {ownStates} from './writer.js';

/** The lines that make up one puzzle. */
type Block = {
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
	counts: LineCounts,
	implied: readonly number[] | undefined,
): readonly number[] {
	if (fleet) {
		const lengths = cellsOf({...fleet, text: fleet.text.replace(/fleet[\s:=]*/i, '')});
		return lengths.map(word => readNumber(word, "a ship's length", 1));
	}
	if (implied) return implied;
	const columns = counts.columnCounts.length;
	if (rows.length === classicSide && columns === classicSide) return classicFleet;
	throw new ReadError(
		rows[0],
		`the ${rows.length} x ${columns} grid needs a line such as "fleet ${fleetForCounts(counts).join(' ')}" above it`,
	);
}

/** The block without a dash that sets off every row's count, and has no column count of its own. */
function withoutCountDashes(block: Block): Block {
	const rows = block.rows.map(row => ({
		...row,
		squares: hasCount(row) ? row.squares.replace(row.right === '' ? /^-/ : /-$/, '') : row.squares,
	}));
	const columns = block.counts ? numbersOf(block.counts).length : 0;
	const isSeparator = rows.every(
		({squares}, index) =>
			squares !== block.rows[index].squares && squares.length === columns && !/[-@]/.test(squares),
	);
	return isSeparator ? {...block, rows} : block;
}

/** One puzzle. */
function readBlock(block: Block): NamedPuzzle {
	const {rows} = block;
	const isBoats = hasBoatsSigns(rows);
	// Capitals show Boats' layout, but are too weak a sign to change what `#` means.
	const hasBoatsLayout = isBoats || (!block.fleet && hasBoatsCapitals(rows));
	checkHeight(rows);
	const columns = usualRow(rows).squares.length;
	const givens = readGridGivens(
		rows.map(row => charactersOf({text: row.squares, line: row.line})),
		isBoats ? boatsSymbols : ownStates,
	);
	for (const row of rows) checkWidth(row, row.squares.length, columns);
	const counts = {
		rowCounts: readRowCounts(rows, hasBoatsLayout),
		columnCounts: readColumnCounts(block, columns, hasBoatsLayout),
	};
	const fleet = readFleet(block, counts, hasBoatsLayout ? impliedFleet(counts) : undefined);
	return {
		isOwnGrid: !isBoats,
		puzzle: createPuzzle({...counts, fleet, givens}, block.fleet ?? rows[0]),
	};
}

/** Whether the line at `index` stands nearer to the line before it than to the line after it. */
function isNearerAbove(lines: readonly OwnLine[], index: number): boolean {
	const after = lines.at(index + 1)?.line ?? Infinity;
	return lines[index].line - lines[index - 1].line < after - lines[index].line;
}

/** The sum of the numbers among the words. */
function sumOf(words: readonly string[]): number {
	return words.reduce((sum, word) => sum + (Number(word) || 0), 0);
}

/** Whether the numbers `top`, above a grid, are its column counts, though there are numbers at `end`, below it. */
function areCountsOnTop(
	top: Located,
	rows: readonly RowLine[],
	lines: readonly OwnLine[],
	end: number,
): boolean {
	const columns = usualRow(rows).squares.length;
	const [upper, lower] = [top, lines[end]].map(line =>
		columnWords(line, columns).map(word => word.text),
	);
	if (upper.length !== columns) return false;
	const isNearer = isNearerAbove(lines, end);
	// The lower line may be the next grid's own counts.
	if (!isNearer && lines.at(end + 1)?.kind === 'row') return true;
	const total = sumOf(rows.map(row => row.right || row.left));
	const [upperFits, lowerFits] = [upper, lower].map(
		words => words.length === columns && sumOf(words) === total,
	);
	if (upperFits !== lowerFits && !areLabels(upper)) return upperFits;
	return !((isNearer || lowerFits) && (areLabels(upper) || cellsOf(top).length < columns));
}

/** Whether the line at `index` is the fleet of the grid above it, and not of the next one. */
function isFleetBelow(lines: readonly OwnLine[], index: number, height: number): boolean {
	if (lines.at(index)?.kind !== 'fleet') return false;
	// A note may follow it closely, where the grid cannot be a classic one that needs no fleet.
	const hasNote =
		height !== classicSide &&
		(lines.at(index + 1)?.kind === 'words' || lines.at(index + 2)?.kind !== 'row');
	return (
		isNearerAbove(lines, index) || (hasNote && lines[index].line === lines[index - 1].line + 1)
	);
}

/**
 * Finds the parts of the puzzle whose `rows` stop before the line at `end`, and where the whole puzzle
 * ends. `above` has the unused line right above the rows, and the fleet line above them.
 */
function blockAt(
	lines: readonly OwnLine[],
	rows: readonly RowLine[],
	end: number,
	above: {top?: OwnLine; fleet?: OwnLine},
): Block & {readonly end: number} {
	const top = above.top?.kind === 'counts' ? above.top : undefined;
	const bottom = lines.at(end)?.kind === 'counts' ? lines[end] : undefined;
	const counts = top && (!bottom || areCountsOnTop(top, rows, lines, end)) ? top : bottom;
	const hasBottom =
		bottom && (bottom === counts || (isRedundant(bottom, counts) && isNearerAbove(lines, end)));
	const next = hasBottom ? end + 1 : end;
	const hasFleetBelow = !above.fleet && isFleetBelow(lines, next, rows.length);
	return hasFleetBelow
		? {rows, counts, fleet: lines[next], end: next + 1}
		: {rows, counts, fleet: above.fleet, end: next};
}

/** Whether a line beside a grid only repeats its column counts, or numbers its columns. */
function isRedundant(line: Located, counts: Located | undefined): boolean {
	return (
		counts !== undefined &&
		(spaced(line) === spaced(counts) ||
			(areLabels(spaced(line).split(' ')) && cellsOf(line).length === numbersOf(counts).length))
	);
}

/** Whether the block is more than a stray row or two: it has several, or a fleet and counts that fit. */
function isMeantAsGrid({rows, counts, fleet}: Block): boolean {
	if (rows.length > 2 || rows.filter(hasCount).length > 1) return true;
	return Boolean(fleet && counts && numbersOf(counts).length === rows[0].squares.length);
}

/** Every puzzle in the lines. Stray rows that make no puzzle are notes. */
export function* readOwn(unclassified: readonly Located[]): ReaderOutput {
	const lines = classifyLines(unclassified);
	let above: OwnLine[] = [];
	let fleet: OwnLine | undefined;
	for (let start = 0, end = 1; start < lines.length; start = end++) {
		const line = lines[start];
		if (line.kind !== 'row') {
			if (line.kind === 'fleet') fleet = line;
			above.push(line);
			continue;
		}
		while (lines.at(end)?.kind === 'row') end++;
		const rows = lines.slice(start, end).filter(row => row.kind === 'row');
		const block = blockAt(lines, rows, end, {top: above.at(-1), fleet});
		const entry = tryRead(() => readBlock(withoutCountDashes(block)));
		if (!entry.ok && !isMeantAsGrid(block)) {
			above.push(...rows);
			continue;
		}
		if (above.at(-1)?.kind === 'counts' && isRedundant(above[above.length - 1], block.counts))
			above.pop();
		const notes = above.filter(each => each !== fleet);
		yield* notes;
		yield entry.ok
			? ok({title: titleIn(notes.filter(({kind}) => kind !== 'fleet')), ...entry.value})
			: entry;
		[above, fleet, end] = [[], undefined, block.end];
	}
	yield* above;
}
