// Deductions from counting the submarines that are left against those that lines must use.
import {listWords, plural} from '../../../common/text.js';
import {beside, type Line, type Mask} from '../../grid.js';
import type {Position} from '../../position.js';
import {countBits} from '../../solver/bits.js';
import type {Analysis} from '../analysis.js';
import {changedCell, changesIn} from '../change.js';
import {mostWays, nothing, reasoned, type Deduction, type Reasons} from '../deduction.js';
import {tooManySubmarines} from './faults.js';
import {choicesOf, enclosedIn, faultsOf, submarinesIn} from './fillings.js';
import {caseAgainst, lineWays} from './line-ways.js';
import {needClause, offsetsName, submarinesLeft} from './line-words.js';
import {cellsName, lineName, linesName, sentence, squaresThere} from '../words.js';

/** The line's unknown squares that have water or an edge on all four sides. */
function isolatedIn(position: Position, line: Line): Mask {
	return position.unknown(line) & enclosedIn(position, line) & ~beside(position.open(line));
}

/** How many isolated squares the line must use, even if all its other unknown squares are ship. */
function submarinesNeeded(position: Position, line: Line): number {
	const others = position.unknown(line) & ~isolatedIn(position, line);
	const hidden = position.hidden(line) ?? 0;
	// A line with too few squares of any kind is a matter for `line-fill`.
	return hidden > countBits(position.unknown(line)) ? 0 : Math.max(0, hidden - countBits(others));
}

/** All the rows, or all the columns, given the first. */
function parallelTo({grid}: Position, first: Line): readonly Line[] {
	return grid.isRow(first) ? grid.rowLines : grid.columnLines;
}

/** Why a line takes at least so many submarines. */
function submarinesClause(position: Position, line: Line): string {
	const unknown = position.unknown(line);
	const isolated = isolatedIn(position, line);
	const need = `${needClause(position, line)} from ${offsetsName(position, line, unknown)}`;
	const verb = countBits(isolated) === 1 ? 'would be a submarine' : 'would be submarines';
	const which =
		isolated === unknown
			? 'each would be a submarine'
			: `${offsetsName(position, line, isolated)} ${verb}`;
	return `${need}, and ${which}, so it takes at least ${plural(submarinesNeeded(position, line), 'submarine')}`;
}

/**
 * If some lines together need every submarine left, the isolated squares of other lines are water.
 * The spot is the first row or column, and stands for all the lines that run its way.
 */
export const submarinesInGrid: Deduction = {
	rule: 'submarine-count',
	weight: 1,
	spots: ({position: {grid}}) => [grid.rowLine(0), grid.columnLine(0)],
	infer({position, remaining}, first) {
		const lines = parallelTo(position, first);
		let needed = 0;
		for (const line of lines) needed += submarinesNeeded(position, line);
		if (needed === 0 || needed < remaining.left[1]) return nothing;
		if (needed > remaining.left[1]) return 'impossible';
		return lines
			.filter(line => submarinesNeeded(position, line) === 0)
			.flatMap(line => changesIn(position.grid, line, 0, isolatedIn(position, line)));
	},
	describe({position, remaining}, first, inference) {
		const lines = parallelTo(position, first).filter(line => submarinesNeeded(position, line) > 0);
		const [opening, ...more] = lines.map(line => submarinesClause(position, line));
		const total = lines.reduce((sum, line) => sum + submarinesNeeded(position, line), 0);
		const shares = lines.map(
			line =>
				`${lineName(position.grid, line)} takes at least ${plural(submarinesNeeded(position, line), 'submarine')}`,
		);
		const needs: Reasons = [
			[`${opening}.`, ...more.map(sentence)].join(' '),
			`to meet their counts, ${listWords(shares, 'and')}.`,
			`a part with water on all four sides is a submarine, so ${linesName(position.grid, lines)} must take at least ${plural(total, 'submarine')}.`,
		];
		const left = submarinesLeft(remaining.left[1]);
		const about = {
			subject: 'how many submarines are left, and which lines need them',
			basis: lines.flatMap(line => position.grid.cellsOf(line)),
		};
		if (inference === 'impossible')
			return {...about, ...reasoned(needs, need => `${need} But ${left}`)};
		const cells = inference.map(changedCell);
		const another = `A part at ${cells.length === 1 ? '' : 'any of '}${cellsName(cells)} would be another`;
		return {
			...about,
			...reasoned(needs, need => `${need} ${sentence(left)} ${another}`),
			so: squaresThere(cells.length, 'water'),
		};
	},
};

/** Squares of a line, or next to it, whose other state would make the line take too many submarines. */
export const submarinesInLine: Deduction = {
	rule: 'submarine-count',
	spots: ({position, remaining}) =>
		position.grid.lines.filter(
			line => countBits(enclosedIn(position, line) & ~remaining.finished[line]) > remaining.left[1],
		),
	infer(analysis, line) {
		const inference = lineWays.infer(analysis, line);
		if (inference === 'impossible' || inference.length === 0) return nothing;
		const choices = choicesOf(analysis.position, line);
		const faults = choices
			.map(choice => faultsOf(analysis, line, choice))
			.filter(each => each !== 0);
		const isBySubmarines =
			faults.length > 0 && faults.every(each => (each & tooManySubmarines) !== 0);
		return isBySubmarines ? inference.slice(0, mostWays) : nothing;
	},
	listLength: (_analysis, _line, changes) => changes.length,
	describe(analysis, line, inference) {
		const {position, remaining} = analysis;
		const name = lineName(position.grid, line);
		if (inference === 'impossible') throw new Error('This deduction finds no contradiction.');
		return {
			subject: `how many submarines ${name} would take`,
			because: `a part with water on all four sides is a submarine. As ${submarinesLeft(remaining.left[1])}, ${name} cannot take ${remaining.left[1] > 0 ? 'more' : 'one'}`,
			basis: position.grid.cellsOf(line),
			cases: inference.map(change => caseAgainst(analysis, line, change)),
		};
	},
};

/** The fewest submarines in any way to fill the line, or 0 if its ways are not listed. */
function fewestSubmarines(analysis: Analysis, line: Line): number {
	if ((enclosedIn(analysis.position, line) & ~analysis.remaining.finished[line]) === 0) return 0;
	const ways = analysis.fillings(line)?.ways ?? [];
	let fewest = ways.length === 0 ? 0 : Infinity;
	for (let index = 0; index < ways.length && fewest > 0; index++) {
		fewest = Math.min(fewest, countBits(submarinesIn(analysis, line, ways[index])));
	}
	return fewest;
}

/** Parallel lines that, however each is filled, take more submarines together than are left. */
export const submarinesAcrossLines: Deduction = {
	rule: 'submarine-count',
	weight: 1,
	spots: analysis => submarinesInGrid.spots(analysis),
	infer(analysis, first) {
		let needed = 0;
		for (const line of parallelTo(analysis.position, first))
			needed += fewestSubmarines(analysis, line);
		return needed > Math.max(0, analysis.remaining.left[1]) ? 'impossible' : nothing;
	},
	describe(analysis, first) {
		const {position, remaining} = analysis;
		const {grid} = position;
		const lines = parallelTo(position, first).filter(line => fewestSubmarines(analysis, line) > 0);
		const counts = lines.map(line => fewestSubmarines(analysis, line));
		const shares = lines.map(
			(line, index) =>
				`${lineName(grid, line)} makes at least ${plural(counts[index], 'submarine')}`,
		);
		const total = plural(
			counts.reduce((sum, count) => sum + count),
			'submarine',
		);
		return {
			subject: 'how many submarines are left, and which lines need them',
			basis: lines.flatMap(line => grid.cellsOf(line)),
			...reasoned(
				[listWords(shares, 'and'), `${linesName(grid, lines)} make at least ${total}`],
				need =>
					`however the ships left fill them, ${need}. But ${submarinesLeft(remaining.left[1])}`,
			),
		};
	},
};
