// Reads and writes a whole fleet on a grid, in our own signs or as `#` and `.`, with any givens listed under it.
import {fail, type Result} from '../../../common/result.js';
import {indexOf, isInside, squareAt, type Size, type Square} from '../../../common/square.js';
import {plural, quote} from '../../../common/text.js';
import {squaresName, stateNames} from '../../deductions/words.js';
import {puzzleOfDrawing, type Drawing, type DrawingWithGivens} from '../../generator/drawing.js';
import {countsOf, layoutRows, shapesOf} from '../../layout.js';
import type {Given} from '../../puzzle.js';
import {
	checkHeight,
	checkWidth,
	ReadError,
	readGridGivens,
	tryRead,
	type Located,
	type ReadFault,
} from '../entry.js';
import {cellsOf, charactersOf, groupsOf, linesOf, normalize} from '../lines.js';
import {classifyLines, usualRow, type OwnLine, type RowLine} from './lines.js';
import {ownStates} from './writer.js';

/** The signs in which `solve` draws an answer, and their plain forms. */
const drawnSigns = '·●■▲▼◄►│';
const plainSigns = '.o#^v<>|';

/** The line as a row, if it is one. A row that is faulty counts too, so that it is refused and not skipped. */
function asRow(line: OwnLine): RowLine[] {
	if (line.kind === 'row') return [line];
	const squares = charactersOf(line).map(({text}) => text);
	const isSpaced = squares.length > 2 && squares.length === cellsOf(line).length;
	const isRow = /[.~]/.test(line.text) && (isSpaced || !/\p{L}{3}.*[^.]|\d/u.test(line.text));
	if (line.kind !== 'words' || !isRow || /\p{L}{2} |\p{L}{5}/u.test(line.text)) return [];
	return [{...line, kind: 'row', left: '', squares: squares.join(''), right: ''}];
}

/** Refuses words between the rows, and a second grid after an empty line. */
function checkOneGrid(rows: readonly RowLine[], lines: readonly Located[], width: number): void {
	const numbers = new Set(rows.map(({line}) => line));
	const stray = lines.find(
		({line}) => line > rows[0].line && line < rows[rows.length - 1].line && !numbers.has(line),
	);
	const parts = groupsOf(rows, ({line}) => !numbers.has(line - 1));
	if (parts.length > 1 && parts.every(part => part.length >= Math.max(2, width))) {
		throw new ReadError(parts[1][0], 'a second grid starts here, and a file has one layout');
	}
	if (stray) throw new ReadError(stray, 'this line is inside the grid, but is no row of squares');
}

/** Refuses counts that differ from the drawing, as those of an unsolved puzzle do. Row numbers are skipped. */
function checkCounts(rows: readonly RowLine[], {layout, size}: Drawing): void {
	const {rowCounts} = countsOf(layout, size);
	for (const side of ['left', 'right'] as const) {
		if ([0, 1].some(first => rows.every((row, index) => row[side] === String(first + index))))
			continue;
		const index = rows.findIndex(
			(row, number) => /^\d+$/.test(row[side]) && Number(row[side]) !== rowCounts[number],
		);
		if (index < 0) continue;
		throw new ReadError(
			rows[index],
			`the row has ${plural(rowCounts[index], 'ship square')}, which is not its count; a layout shows every ship`,
		);
	}
}

/** Refuses a sign that is not the shape which the ship squares round it give. */
function checkShapes(parts: readonly Given[], rows: readonly Located[], drawing: Drawing): void {
	const shapes = shapesOf(drawing.layout, drawing.size);
	for (const {square, kind} of parts) {
		const shape = shapes[indexOf(square, drawing.size)];
		if (kind === 'ship' || kind === shape) continue;
		const cause =
			shape === 'middle' || kind === 'single'
				? 'that touches another ship'
				: 'of a ship that is not whole';
		throw new ReadError(
			rows[square.row],
			`${squaresName([square])} is ${stateNames[kind]} ${cause}`,
		);
	}
}

/** The drawing in these rows. */
function readRows(rows: readonly RowLine[], lines: readonly Located[]): Drawing {
	const size = {rows: rows.length, columns: Array.from(usualRow(rows).squares).length};
	checkOneGrid(rows, lines, size.columns);
	checkHeight(rows);
	const grid = rows.map(({squares, line}) => charactersOf({text: squares, line}));
	const parts = readGridGivens(grid, ownStates).filter(({kind}) => kind !== 'water');
	for (const [index, row] of rows.entries()) checkWidth(row, grid[index].length, size.columns);
	if (parts.length === size.rows * size.columns) {
		throw new ReadError(rows[0], 'the grid has no water; draw each square of water as "."');
	}
	const layout = grid.flat().map(() => false);
	for (const {square} of parts) layout[indexOf(square, size)] = true;
	const drawing = {size, layout};
	checkCounts(rows, drawing);
	if (puzzleOfDrawing(drawing, []).ok) checkShapes(parts, rows, drawing);
	return drawing;
}

/** The squares on lines such as `pinned: r1c4 r3c2` that start with one of the labels, in reading order. */
function listedSquares(lines: readonly Located[], labels: readonly string[], size: Size): Square[] {
	const indexes = lines
		.map(cellsOf)
		.filter(([first]) => labels.includes(first.text.toLowerCase()))
		.flatMap(cells => cells.slice(1))
		.map(cell => {
			const [, row, column] = /^r(\d+)c(\d+)$/i.exec(cell.text) ?? [];
			const square = {row: Number(row) - 1, column: Number(column) - 1};
			if (isInside(square, size)) return indexOf(square, size);
			throw new ReadError(cell, `${quote(cell.text)} is no square of the grid, such as r1c2`);
		});
	return [...new Set(indexes)].sort((one, other) => one - other).map(each => squareAt(each, size));
}

/** The drawing in a text, whose ships may touch or bend. A title, counts and notes round it are skipped. */
export function readLayout(text: string): Result<DrawingWithGivens, ReadFault> {
	const plain = normalize(text).replace(
		new RegExp(`[${drawnSigns}]`, 'g'),
		sign => plainSigns[drawnSigns.indexOf(sign)],
	);
	const lines = classifyLines(linesOf(plain));
	const rows = lines.flatMap(asRow);
	if (rows.length === 0) {
		return fail({
			cause: 'it has no grid; draw a line for each row, with # for ship and . for water',
		});
	}
	return tryRead(() => {
		const drawing = readRows(rows, lines);
		const given = listedSquares(lines, ['given:', 'pinned:'], drawing.size);
		return {...drawing, given, pinned: listedSquares(lines, ['pinned:'], drawing.size)};
	});
}

/** The text that `readLayout` reads. */
export function writeLayout(drawing: DrawingWithGivens): string {
	const lists = (['given', 'pinned'] as const).flatMap(label => {
		const names = drawing[label].map(({row, column}) => `r${row + 1}c${column + 1}`);
		return names.length === 0 ? [] : `${label}: ${names.join(' ')}`;
	});
	return [...layoutRows(drawing.layout, drawing.size), ...lists].join('\n');
}
