// Deductions from the lengths of the ships that are left.
import {beside, type Cell} from '../../grid.js';
import type {Position} from '../../position.js';
import {shipsOfLength} from '../../puzzle.js';
import type {Analysis} from '../analysis.js';
import {changesIn, shipAt, waterAt} from '../change.js';
import {nothing, reasoned, type Deduction} from '../deduction.js';
import {whyNoShipCovers} from './obstacles.js';
import {extensionsOf, runThrough, type Segment} from '../segment.js';
import {
	cellName,
	cellsName,
	lineName,
	shipName,
	shipsName,
	segmentName,
	squaresThere,
} from '../words.js';

/** The unknown squares that would join a part, or that no other square could join. */
function joiningSquares({position}: Analysis): Cell[] {
	const cells: Cell[] = [];
	for (const line of position.grid.rowLines) {
		const joined =
			beside(position.ships(line)) | position.ships(line - 1) | position.ships(line + 1);
		const joinable =
			beside(position.open(line)) | position.open(line - 1) | position.open(line + 1);
		const squares = position.unknown(line) & (joined | ~joinable);
		if (squares !== 0) cells.push(...position.grid.cellsOf(line, squares));
	}
	return cells;
}

/** A run of parts as the subject of a sentence, and its squares. */
function aboutRun({grid}: Position, run: Segment): {subject: string; basis: Cell[]} {
	return {
		subject: `the ${run.length === 1 ? 'part' : 'run'} at ${segmentName(grid, run)}`,
		basis: grid.cellsOf(run.line, run.mask),
	};
}

/** Why there can be no more ships of a length. */
function usedUp({puzzle}: Position, length: number): string {
	const count = shipsOfLength(puzzle.fleet, length);
	if (count === 0) return `the fleet has no ${shipName(length)}`;
	if (count === 1) return `the ${shipName(length)} is already found`;
	return `${count === 2 ? 'both' : `all ${count}`} ${shipName(length)}s are already found`;
}

/** How long a ship may still be. */
function lengthLimit({remaining}: Analysis): string {
	return remaining.longest === 0
		? 'every ship is already found'
		: `the longest ship left is ${shipsName(1, remaining.longest)}`;
}

/** More ships of a length are finished than the fleet has. */
export const fleetExceeded: Deduction = {
	rule: 'fleet-exceeded',
	spots: ({remaining}) => remaining.surplus,
	infer: ({remaining}, cell) => (remaining.surplus.includes(cell) ? 'impossible' : nothing),
	describe({position, remaining}, cell) {
		const {grid, puzzle} = position;
		const {length} = runThrough(position, cell);
		const ships = grid.rowLines
			.flatMap(line => grid.cellsOf(line, remaining.finished[line]))
			.flatMap(part => {
				const ship = runThrough(position, part);
				return ship.first === part && ship.length === length ? ship : [];
			});
		const count = shipsOfLength(puzzle.fleet, length);
		// Runs that cross are counted twice, once along each line.
		if (ships.length <= count) {
			const [bend] = grid.rowLines.flatMap(line => {
				const down = position.ships(line - 1) | position.ships(line + 1);
				return grid.cellsOf(line, position.ships(line) & beside(position.ships(line)) & down);
			});
			return {subject: cellName(bend), because: `a ship bends at ${cellName(bend)}`, basis: [bend]};
		}
		const where = ships.map(ship => segmentName(grid, ship)).join('; ');
		const finished = `${shipsName(ships.length, length)} ${ships.length === 1 ? 'is' : 'are'} finished`;
		return {
			subject: `the ${shipName(length)}s`,
			...reasoned(
				[`${finished} (${where})`, finished],
				reason => `${reason}, but the fleet has ${count === 0 ? 'none' : `only ${count}`}`,
			),
			basis: ships.flatMap(({line, mask}) => grid.cellsOf(line, mask)),
		};
	},
};

/** A run as long as the longest ship left is finished. */
export const longestShip: Deduction = {
	rule: 'longest-ship',
	spots: ({remaining}) => remaining.openRuns,
	infer({position, remaining}, cell) {
		if (!position.isShip(cell)) return nothing;
		const run = runThrough(position, cell);
		if (run.length < remaining.longest) return nothing;
		const extensions = extensionsOf(position, run);
		return run.length > remaining.longest && extensions.length > 0
			? 'impossible'
			: extensions.map(waterAt);
	},
	describe(analysis, cell, inference) {
		const {position, remaining} = analysis;
		const run = runThrough(position, cell);
		const {subject, basis} = aboutRun(position, run);
		const because =
			inference === 'impossible'
				? `${subject} has length ${run.length}, but ${lengthLimit(analysis)}`
				: `no ship left is longer than ${shipsName(1, remaining.longest)}, and ${subject} is that long already`;
		return {subject, because, basis};
	},
};

/** A square that would make a ship too long is water. */
export const tooLong: Deduction = {
	rule: 'too-long',
	spots: joiningSquares,
	infer({position, remaining}, cell) {
		if (!position.isUnknown(cell) || remaining.longest === 0) return nothing;
		return runThrough(position, cell).length > remaining.longest ? [waterAt(cell)] : nothing;
	},
	describe(analysis, cell) {
		const run = runThrough(analysis.position, cell);
		return {
			subject: cellName(cell),
			because: `a part at ${cellName(cell)} would make a run of ${run.length}, but ${lengthLimit(analysis)}`,
			so: squaresThere(1, 'water'),
			basis: analysis.position.grid.cellsOf(run.line, run.mask),
		};
	},
};

/** A square that would finish one ship too many of a length is water. */
export const oneTooMany: Deduction = {
	rule: 'one-too-many',
	spots: joiningSquares,
	infer({position, remaining}, cell) {
		if (!position.isUnknown(cell)) return nothing;
		const run = runThrough(position, cell);
		const isSurplus = remaining.left[run.length] <= 0 && extensionsOf(position, run).length === 0;
		return isSurplus ? [waterAt(cell)] : nothing;
	},
	describe({position}, cell) {
		const run = runThrough(position, cell);
		return {
			subject: cellName(cell),
			because: `a part at ${cellName(cell)} would ${run.length === 1 ? 'be' : 'finish'} ${shipsName(1, run.length)}, but ${usedUp(position, run.length)}`,
			so: squaresThere(1, 'water'),
			basis: position.grid.cellsOf(run.line, run.mask),
		};
	},
};

/** A run whose length is used up must grow. */
export const mustGrow: Deduction = {
	rule: 'must-grow',
	spots: ({remaining}) => remaining.openRuns,
	infer({position, remaining}, cell) {
		if (!position.isShip(cell)) return nothing;
		const run = runThrough(position, cell);
		if (remaining.left[run.length] > 0) return nothing;
		const extensions = extensionsOf(position, run);
		return extensions.length === 1 ? extensions.map(shipAt) : nothing;
	},
	describe({position}, cell) {
		const run = runThrough(position, cell);
		const {subject, basis} = aboutRun(position, run);
		const because = `${subject} must grow, since ${usedUp(position, run.length)}. It can grow only one way`;
		return {subject, because, basis};
	},
};

/** A square that no remaining ship can cover, in either direction, is water. */
export const noShipFits: Deduction = {
	rule: 'no-ship-fits',
	spots: ({position, places}) => position.grid.rowLines.filter(row => places.uncovered(row) !== 0),
	infer: ({position, places}, row) => changesIn(position.grid, row, 0, places.uncovered(row)),
	describe(analysis, row) {
		const {position, remaining, places} = analysis;
		const {grid} = position;
		const basis = grid.cellsOf(row, places.uncovered(row));
		const subject = `which ships could still lie in ${lineName(grid, row)}`;
		if (remaining.longest === 0) return {subject, because: 'every ship is already found', basis};
		const why = reasoned(whyNoShipCovers(analysis, basis, cellsName(basis)));
		return {subject, ...why, lead: 'Therefore', so: squaresThere(basis.length, 'water'), basis};
	},
};
