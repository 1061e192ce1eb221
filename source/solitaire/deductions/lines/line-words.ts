// The wording that the deductions on one line and on two lines share.
import {beside, offsetsOf, type Line, type Mask} from '../../grid.js';
import type {Position} from '../../position.js';
import {countBits} from '../../solver/bits.js';
import type {Analysis} from '../analysis.js';
import {changedCell, changesIn, newState, type Change} from '../change.js';
import {reasoned, type Reasons, type WayWording, type Wording} from '../deduction.js';
import {faultsName, tooManySubmarines} from './faults.js';
import {choicesOf, faultsOf, submarinesIn} from './fillings.js';
import {needOf} from './totals.js';
import {
	cellsName,
	changesClause,
	everyWay,
	firstShort,
	lineName,
	needName,
	numbered,
	squaresThere,
} from '../words.js';

/** `row 3 needs 2 more ship squares` */
export function needClause(position: Position, line: Line): string {
	const need = needName(needOf(position, line) ?? 0, position.found(line));
	const source = position.count(line) === undefined ? " to make up the fleet's total" : '';
	return `${lineName(position.grid, line)} needs ${need}${source}`;
}

/** `columns 2 and 4`, for some squares of a row. */
export function offsetsName({grid}: Position, line: Line, squares: Mask): string {
	return numbered(grid.isRow(line) ? 'column' : 'row', offsetsOf(squares));
}

/** `no submarine is left` or `only 2 submarines are left` */
export function submarinesLeft(count: number): string {
	if (count <= 0) return 'no submarine is left';
	return count === 1 ? 'only one submarine is left' : `only ${count} submarines are left`;
}

/** Why a line cannot be filled, once some more of its unknown squares are ship, and some water. */
export function whyUnfillable(analysis: Analysis, line: Line, ships: Mask, water: Mask): string {
	const {position, remaining} = analysis;
	const need = needClause(position, line);
	const left = position.unknown(line) & ~water;
	const choices = choicesOf(position, line).filter(
		choice => (choice & ships) === ships && (choice & water) === 0,
	);
	if (choices.length === 0) {
		return `${need}, but has ${left === 0 ? 'no square' : `only ${offsetsName(position, line, left)}`} left`;
	}
	const faults = choices.map(choice => faultsOf(analysis, line, choice));
	const taken = faultsName(remaining, faults);
	if (choices.length > 1) {
		const among = offsetsName(position, line, left);
		const including = ships === 0 ? '' : ' that includes this part';
		return `${need}, but every choice from ${among}${including} takes ${taken}`;
	}
	const only = offsetsName(position, line, choices[0] & left);
	const submarines = submarinesIn(analysis, line, choices[0]);
	const isOnlyFault = faults[0] === tooManySubmarines;
	const where = `${countBits(submarines) === 1 ? 'a submarine' : 'submarines'} at ${offsetsName(position, line, submarines)}`;
	const fault = isOnlyFault
		? `makes ${where}, and ${submarinesLeft(remaining.left[1])}`
		: `takes ${taken}`;
	return `${need}, but the only choice, ${only}, ${fault}`;
}

/** A loss of some squares, told in full or more briefly, and why the line then cannot be filled. */
export function afterLoss(analysis: Analysis, line: Line, lost: Mask, losses: Reasons): string {
	const unfillable = `the ships left cannot fill ${lineName(analysis.position.grid, line)}`;
	return firstShort(
		[whyUnfillable(analysis, line, 0, lost), unfillable].flatMap(end =>
			losses.map(loss => `${loss}. Then ${end}`),
		),
	);
}

/** A way to fill some neighbouring lines, given the ship squares of each. */
export function describeFilling(
	position: Position,
	lines: readonly Line[],
	squares: readonly Mask[],
): WayWording {
	const {grid} = position;
	const [before, after] = [lines[0] - 1, lines[lines.length - 1] + 1];
	const added = lines.map((line, index) => squares[index] & position.unknown(line));
	return {
		name: lines
			.map((line, index) => `${lineName(grid, line)}, ${offsetsName(position, line, added[index])}`)
			.join('; '),
		ships: lines.flatMap((line, index) => grid.cellsOf(line, squares[index])),
		changes: [
			...changesIn(grid, before, 0, beside(squares[0]) & position.unknown(before)),
			...lines.flatMap((line, index) =>
				changesIn(grid, line, added[index], position.unknown(line) & ~added[index]),
			),
			...changesIn(grid, after, 0, beside(squares[lines.length - 1]) & position.unknown(after)),
		],
	};
}

/** The words for changes that all the ways agree on, within their lines or at their corners. */
export function describeAgreement(
	position: Position,
	lines: readonly Line[],
	reasons: Reasons,
	ways: readonly WayWording[],
	changes: readonly Change[],
): Pick<Wording, 'because' | 'shorter' | 'lead' | 'so' | 'ways'> {
	const lead = everyWay(ways.length);
	const cells = changes.map(changedCell);
	const isWithin = lines.some(line => position.grid.cellsOf(line).includes(cells[0]));
	if (ways.length === 1) {
		const ships = changes.filter(change => newState(change) === 'ship');
		const isWhole = isWithin && lines.length > 1 && ships.length > 0 && ships.length < cells.length;
		const so = `${changesClause(ships)}, and the rest of both is water`;
		return {ways, ...reasoned(reasons), ...(isWhole && {so})};
	}
	if (isWithin) return {ways, ...reasoned(reasons), lead};
	const touched = `${lead}, a ship touches ${cellsName(cells)} at a corner`;
	return {
		ways,
		...reasoned(reasons, reason => `${reason}. ${touched}`),
		so: squaresThere(cells.length, 'water'),
	};
}
