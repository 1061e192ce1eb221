// Deductions from counting the submarines that are left against those that lines must use.
import {listWords} from '../../common/text.js';
import {beside, type Line, type Mask} from '../grid.js';
import type {Position} from '../position.js';
import {countBits} from '../solver/bits.js';
import {changesIn, newState} from './change.js';
import {isEmpty, mostWays, nothing, type Deduction} from './deduction.js';
import {tooManySubmarines} from './faults.js';
import {choicesOf, enclosedIn, faultsOf} from './fillings.js';
import {lineWays} from './line-ways.js';
import {describeAgreement, describeFilling, needClause} from './line-words.js';
import {lineName, waysName} from './words.js';

/** The line's unknown squares that have water or an edge on all four sides. */
function isolatedIn(position: Position, line: Line): Mask {
	return position.unknown(line) & enclosedIn(position, line) & ~beside(position.open(line));
}

/** How many isolated squares the line must use, even if all its other unknown squares are ship. */
function submarinesNeeded(position: Position, line: Line): number {
	const others = position.unknown(line) & ~isolatedIn(position, line);
	return Math.max(0, (position.hidden(line) ?? 0) - countBits(others));
}

/** All the rows, or all the columns, given the first. */
function parallelTo({grid}: Position, first: Line): readonly Line[] {
	return grid.isRow(first) ? grid.rowLines : grid.columnLines;
}

/** `no submarine is left` or `only 2 submarines are left` */
function submarinesLeft(count: number): string {
	if (count <= 0) return 'no submarine is left';
	return count === 1 ? 'only one submarine is left' : `only ${count} submarines are left`;
}

/**
 * Lines that together need every submarine left use no more isolated squares than they must, and
 * other lines use none. The spot is the first row or column, and stands for all that run its way.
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
		return lines.flatMap(line => {
			const isolated = isolatedIn(position, line);
			return submarinesNeeded(position, line) === 0
				? changesIn(position.grid, line, 0, isolated)
				: changesIn(position.grid, line, position.unknown(line) & ~isolated, 0);
		});
	},
	describe({position, remaining}, first, inference) {
		const {grid} = position;
		const lines = parallelTo(position, first).filter(line => submarinesNeeded(position, line) > 0);
		const needs = lines.map(
			line => `${submarinesNeeded(position, line)} in ${lineName(grid, line)}`,
		);
		const because = `a part with water on all four sides is a submarine, and the counts need at least ${listWords(needs, 'and')}`;
		const left = submarinesLeft(remaining.left[1]);
		const about = {
			subject: 'how many submarines are left, and which lines need them',
			basis: lines.flatMap(line => grid.cellsOf(line)),
		};
		if (inference === 'impossible') return {...about, because: `${because}, but ${left}`};
		const limit = `${because}. As ${left}, there can be no other`;
		if (inference.every(change => newState(change) === 'water')) return {...about, because: limit};
		const those = lines.length === 1 ? 'That line' : 'Those lines';
		const rest = `${those} must then use every square that is not cut off like this`;
		return {...about, because: `${limit}. ${rest}`};
	},
};

/** The ways to fill a line, where only the number of submarines left rules any out. */
export const submarinesInLine: Deduction = {
	rule: 'submarine-count',
	weight: 1,
	spots: ({position, remaining}) =>
		position.grid.lines.filter(
			line => countBits(enclosedIn(position, line) & ~remaining.finished[line]) > remaining.left[1],
		),
	infer(analysis, line) {
		const ways = analysis.fillings(line)?.ways.length ?? 0;
		const inference = ways > 0 && ways <= mostWays ? lineWays.infer(analysis, line) : nothing;
		if (isEmpty(inference)) return nothing;
		const choices = choicesOf(analysis.position, line);
		const ruledOut = choices.filter(each => faultsOf(analysis, line, each) & tooManySubmarines);
		return ruledOut.length > 0 && ruledOut.length + ways === choices.length ? inference : nothing;
	},
	listLength: (analysis, line) => analysis.fillings(line)?.ways.length ?? 0,
	describe(analysis, line, inference) {
		const {position, remaining} = analysis;
		const {grid} = position;
		const fillings = analysis.fillings(line);
		if (!fillings || inference === 'impossible') throw new Error('Nothing follows from this line.');
		const ways = fillings.ways.map(way => describeFilling(position, [line], [way]));
		const because = `${needClause(position, line)}. A part with water on all four sides is a submarine, and ${submarinesLeft(remaining.left[1])}. That leaves ${waysName(ways.length)} to fill it`;
		return {
			subject: `how many submarines ${lineName(grid, line)} would take`,
			basis: grid.cellsOf(line),
			...describeAgreement(position, [line], because, ways, inference),
		};
	},
};
