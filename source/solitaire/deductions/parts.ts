// Deductions from the shape of a part, and from the rule that ships never touch.
import {isInside, type Square} from '../../common/square.js';
import {beside, cellOf, columnOf, rowOf, type Cell, type Line} from '../grid.js';
import type {Position} from '../position.js';
import type {Shape} from '../puzzle.js';
import {countBits} from '../solver/bits.js';
import type {Analysis} from './analysis.js';
import {changedCell, changesIn, isKnown, opposite, shipAt, waterAt} from './change.js';
import {nothing, type Deduction, type Inference} from './deduction.js';
import {extensionsOf, runThrough, Segment} from './segment.js';
import {cellName, lineName, needName, shipName, segmentName} from './words.js';

/** Which way each end continues. */
const headings: Partial<Record<Shape, Square & {readonly word: string}>> = {
	top: {row: 1, column: 0, word: 'downward'},
	bottom: {row: -1, column: 0, word: 'upward'},
	left: {row: 0, column: 1, word: 'to the right'},
	right: {row: 0, column: -1, word: 'to the left'},
};

/** The given parts whose neighbours are not all settled, or are settled wrongly. */
function shapedParts({position, unsettledShapes}: Analysis, shapes: readonly Shape[]): Cell[] {
	return unsettledShapes.filter(cell => shapes.some(shape => position.shapes.get(cell) === shape));
}

/** Water on all eight sides of a square. */
function waterRound(position: Position, cell: Cell): number[] {
	const {grid} = position;
	return new Segment(grid, grid.rowLine(rowOf(cell)), columnOf(cell), 1).changes(position);
}

/** The parts that have anything but water at a corner. */
function exposedParts({position}: Analysis): Cell[] {
	const parts: Cell[] = [];
	for (const line of position.grid.rowLines) {
		const exposed =
			position.ships(line) & beside(position.open(line - 1) | position.open(line + 1));
		if (exposed !== 0) parts.push(...position.grid.cellsOf(line, exposed));
	}
	return parts;
}

/** The row of a square and its column, each with the square's offset along it. */
function linesThrough({grid}: Position, cell: Cell): [Line, number][] {
	return [
		[grid.rowLine(rowOf(cell)), columnOf(cell)],
		[grid.columnLine(columnOf(cell)), rowOf(cell)],
	];
}

/** Whether water or an edge stops a middle from running along the line. */
function isBlocked(position: Position, [line, offset]: [Line, number]): boolean {
	return countBits(beside(1 << offset) & position.open(line)) < 2;
}

/** How many parts a middle lacks to run along the line. */
function lackOf(position: Position, [line, offset]: [Line, number]): number {
	return countBits(beside(1 << offset) & position.unknown(line));
}

/** The parts on both sides of a middle that runs along the line. */
function runAlong(position: Position, [line, offset]: [Line, number]): Inference {
	return changesIn(position.grid, line, beside(1 << offset) & position.unknown(line), 0);
}

/** Water goes all round a given submarine. */
export const submarine: Deduction = {
	rule: 'submarine',
	spots: analysis => shapedParts(analysis, ['single']),
	infer: ({position}, cell) => waterRound(position, cell),
	describe: (_, cell) => ({
		subject: `the submarine at ${cellName(cell)}`,
		because: `the submarine at ${cellName(cell)} is a whole ship`,
		so: 'water goes all round it',
		basis: [cell],
	}),
};

/** An end gives the next square, and has water on its other sides. */
export const shipEnd: Deduction = {
	rule: 'ship-end',
	spots: analysis => shapedParts(analysis, ['top', 'bottom', 'left', 'right']),
	infer({position}, cell) {
		const heading = headings[position.shapes.get(cell) ?? 'single'];
		if (!heading) return nothing;
		const square = {row: rowOf(cell) + heading.row, column: columnOf(cell) + heading.column};
		if (!isInside(square, position.grid)) return 'impossible';
		const next = shipAt(cellOf(square.row, square.column));
		const water = waterRound(position, cell).filter(change => change !== opposite(next));
		return isKnown(position, next) ? water : [next, ...water];
	},
	describe({position}, cell, inference) {
		const shape = position.shapes.get(cell) ?? 'single';
		const subject = `the ${shape} end at ${cellName(cell)}`;
		const basis = [cell];
		if (inference === 'impossible')
			return {subject, because: `${subject} points off the grid`, basis};
		const because = `${subject} continues only ${headings[shape]?.word ?? ''}`;
		const next = inference.map(changedCell).find(each => !inference.includes(waterAt(each)));
		const water = 'the other squares round the end are water';
		if (next === undefined) return {subject, because, so: water, basis};
		const so = `${cellName(next)} is a ship part${inference.length > 1 ? `, and ${water}` : ''}`;
		return {subject, because, so, basis};
	},
};

/** A middle beside water or the edge runs the other way. */
export const middleBlocked: Deduction = {
	rule: 'middle-blocked',
	spots: analysis => shapedParts(analysis, ['middle']),
	infer({position}, cell) {
		const [row, column] = linesThrough(position, cell);
		if (!isBlocked(position, row)) {
			return isBlocked(position, column) ? runAlong(position, row) : nothing;
		}
		return isBlocked(position, column) ? 'impossible' : runAlong(position, column);
	},
	describe({position}, cell, inference) {
		const subject = `the middle at ${cellName(cell)}`;
		const basis = [cell];
		if (inference === 'impossible') {
			return {subject, because: `${subject} has room to run neither across nor down`, basis};
		}
		const [row, column] = linesThrough(position, cell);
		const isDown = isBlocked(position, row);
		const [line, offset] = isDown ? row : column;
		const isAtEdge = countBits(beside(1 << offset) & position.grid.whole(line)) < 2;
		const obstacle = isAtEdge
			? 'is at the edge'
			: `has water ${isDown ? 'beside' : 'above or below'} it`;
		return {
			subject,
			because: `${subject} ${obstacle} and must run ${isDown ? 'up and down' : 'across'}`,
			basis,
		};
	},
};

/** A middle whose line cannot afford the neighbours that it lacks runs the other way. */
export const middleCount: Deduction = {
	rule: 'middle-count',
	spots: analysis => shapedParts(analysis, ['middle']),
	infer({position}, cell) {
		const [row, column] = linesThrough(position, cell);
		if (isBlocked(position, row) || isBlocked(position, column)) return nothing;
		if (lackOf(position, row) > position.room(row[0])) return runAlong(position, column);
		return lackOf(position, column) > position.room(column[0]) ? runAlong(position, row) : nothing;
	},
	describe({position}, cell) {
		const {grid} = position;
		const [row, column] = linesThrough(position, cell);
		const isDown = lackOf(position, row) > position.room(row[0]);
		const short = isDown ? row : column;
		const [wrong, right] = isDown ? ['across', 'up and down'] : ['up and down', 'across'];
		const subject = `the middle at ${cellName(cell)}`;
		const need = needName(lackOf(position, short), 1);
		const because = `to run ${wrong}, ${subject} would need ${need}, which the count of ${lineName(grid, short[0])} does not allow. It must run ${right}`;
		return {subject, because, basis: grid.cellsOf(short[0])};
	},
};

/** Water goes all round a ship that can grow no further. */
export const finishedShip: Deduction = {
	rule: 'finished-ship',
	spots: exposedParts,
	infer({position}, cell) {
		if (!position.isShip(cell)) return nothing;
		const run = runThrough(position, cell);
		return extensionsOf(position, run).length === 0 ? run.changes(position) : nothing;
	},
	describe({position}, cell) {
		const run = runThrough(position, cell);
		const subject = `the ${shipName(run.length)} at ${segmentName(position.grid, run)}`;
		const basis = position.grid.cellsOf(run.line, run.mask);
		return {subject, because: `${subject} is finished`, so: 'water goes all round it', basis};
	},
};

/** The corners of any part are water. */
export const corners: Deduction = {
	rule: 'corners',
	spots: exposedParts,
	infer({position}, cell) {
		if (!position.isShip(cell)) return nothing;
		const {line, mask} = runThrough(position, cell);
		return [
			...changesIn(position.grid, line - 1, 0, beside(mask) & position.open(line - 1)),
			...changesIn(position.grid, line + 1, 0, beside(mask) & position.open(line + 1)),
		];
	},
	describe({position}, cell) {
		const run = runThrough(position, cell);
		const subject = `the ${run.length === 1 ? 'part' : 'parts'} at ${segmentName(position.grid, run)}`;
		const basis = position.grid.cellsOf(run.line, run.mask);
		return {subject, because: `no ship can be at a corner of ${subject}`, basis};
	},
};
