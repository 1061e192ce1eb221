// Deductions from the counts alone.
import {plural} from '../../../common/text.js';
import type {Line} from '../../grid.js';
import type {Position} from '../../position.js';
import {countBits} from '../../solver/bits.js';
import {changesIn} from '../change.js';
import {nothing, type Deduction} from '../deduction.js';
import {shareOf} from './totals.js';
import {lineName, lineNoun, needName, numbered} from '../words.js';

/** How many squares of the lines are undecided. */
function unknownIn(position: Position, lines: readonly Line[]): number {
	return lines.reduce((sum, line) => sum + countBits(position.unknown(line)), 0);
}

/** Why a line that has too many ship squares, or too few squares left, cannot meet its count. */
export function brokenCount(position: Position, line: Line): string {
	const name = lineName(position.grid, line);
	const count = position.count(line) ?? 0;
	if (position.found(line) > count) {
		return `${name} has ${plural(position.found(line), 'ship square')}, but its count is ${count}`;
	}
	const open = countBits(position.open(line));
	const room = open === 0 ? 'is all water' : `has room for only ${open}`;
	return `${name} needs ${plural(count, 'ship square')}, but ${room}`;
}

/** A line whose count is 0, or is already met: the rest is water. */
export const lineComplete: Deduction = {
	rule: 'line-complete',
	spots: ({position}) =>
		position.grid.lines.filter(line => position.room(line) === 0 && position.unknown(line) !== 0),
	infer: ({position}, line) =>
		position.hidden(line) === 0
			? changesIn(position.grid, line, 0, position.unknown(line))
			: nothing,
	describe({position}, line) {
		const subject = lineName(position.grid, line);
		const found = position.found(line);
		const basis = position.grid.cellsOf(line);
		if (found === 0) {
			return {subject, because: `${subject} needs no ships`, so: 'it is all water', basis};
		}
		const squares = found === 1 ? 'one ship square' : `${found} ship squares`;
		const because = `${subject} already has its ${squares}`;
		return {subject, because, so: 'the rest of it is water', basis};
	},
};

/** A line with exactly as many unknown squares as hidden ones: they are all ship. */
export const lineFill: Deduction = {
	rule: 'line-fill',
	spots: ({position}) =>
		position.grid.lines.filter(
			line => (position.hidden(line) ?? 0) >= Math.max(1, countBits(position.unknown(line))),
		),
	infer({position}, line) {
		const unknown = position.unknown(line);
		const spare = countBits(unknown) - (position.hidden(line) ?? -1);
		if (spare < 0) return 'impossible';
		return spare === 0 ? changesIn(position.grid, line, unknown, 0) : nothing;
	},
	describe({position}, line, inference) {
		const {grid} = position;
		const subject = lineName(grid, line);
		const basis = grid.cellsOf(line);
		if (inference === 'impossible') return {subject, because: brokenCount(position, line), basis};
		const need = needName(inference.length, position.found(line));
		const because = `${subject} needs ${need} and has only ${plural(inference.length, 'square')} left`;
		return {subject, because, basis};
	},
};

/**
 * The lines without a count contain what the other counts leave of the fleet. The spot is the first
 * row or the first column, and stands for all the lines that run its way.
 */
export const fleetTotal: Deduction = {
	rule: 'fleet-total',
	spots: ({position: {grid}}) => [grid.rowLine(0), grid.columnLine(0)],
	infer({position}, first) {
		const {grid} = position;
		const {lines, hidden} = shareOf(position, grid.isRow(first));
		const unknown = unknownIn(position, lines);
		if (hidden < 0 || hidden > unknown) return 'impossible';
		if (hidden > 0 && hidden < unknown) return nothing;
		return lines.flatMap(line => {
			const squares = position.unknown(line);
			return hidden === 0 ? changesIn(grid, line, 0, squares) : changesIn(grid, line, squares, 0);
		});
	},
	describe({position}, first, inference) {
		const {grid} = position;
		const noun = lineNoun(grid, first);
		const {total, counted, lines, hidden} = shareOf(position, grid.isRow(first));
		const subject = `the total of the ${noun} counts`;
		const basis = lines.flatMap(line => grid.cellsOf(line));
		const fleet = `the fleet has ${plural(total, 'square')}`;
		if (lines.length === 0 || counted > total) {
			return {subject, because: `${fleet}, but the ${noun} counts add up to ${counted}`, basis};
		}
		const names = numbered(
			noun,
			lines.map(line => grid.numberOf(line)),
		);
		const share = total - counted;
		const leaves = `${fleet} and the ${noun} counts add up to ${counted}, which leaves ${share} for ${names}`;
		if (inference === 'impossible') {
			const found = share - hidden;
			const fault =
				hidden < 0 ? `${found} found` : `room for only ${found + unknownIn(position, lines)}`;
			return {subject, because: `${leaves}, with ${fault} there`, basis};
		}
		return hidden === 0
			? {subject, because: `${leaves}. None is still hidden`, so: 'the rest there is water', basis}
			: {subject, because: `${leaves}. That takes every square left there`, basis};
	},
};
