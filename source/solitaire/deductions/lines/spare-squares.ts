// The deduction from how few of its squares a line can lose.
import {plural} from '../../../common/text.js';
import type {Line, Mask} from '../../grid.js';
import type {Position} from '../../position.js';
import {countBits} from '../../solver/bits.js';
import {changedCell, changesIn} from '../change.js';
import {nothing, reasoned, type Deduction, type Reasons} from '../deduction.js';
import {joined} from './line-ways.js';
import {needClause} from './line-words.js';
import {cellsName, lineName, squaresThere} from '../words.js';

/** What a part in the next line takes from a line: squares at its corners, and the one next to it. */
type Loss = {
	/** The offsets where a part takes that much. */
	readonly offsets: Mask;
	readonly corners: 1 | 2;
	/** Whether the part meets the count across the line, which takes the square next to it too. */
	readonly isCountMet: boolean;
};

const numberWords = ['none', 'one', 'two', 'three'];

/** How many of the line's unknown squares are water, or 0 if it hides no ship square. */
function spareOf(position: Position, line: Line): number {
	const hidden = position.hidden(line) ?? 0;
	return hidden > 0 ? countBits(position.unknown(line)) - hidden : 0;
}

/** The simplest kind of loss that the line cannot afford, of those that some unknown square causes. */
function fatalLoss(position: Position, line: Line): Loss | undefined {
	const spare = spareOf(position, line);
	if (spare !== 1 && spare !== 2) return undefined;
	const unknown = position.unknown(line);
	const next = position.unknown(line - 1) | position.unknown(line + 1);
	const both = next & (unknown << 1) & (unknown >> 1);
	if (spare === 1 && both !== 0) return {offsets: both, corners: 2, isCountMet: false};
	const atCorners = spare === 1 ? next & ((unknown << 1) | (unknown >> 1)) : both;
	if ((atCorners & unknown) === 0) return undefined;
	let offsets = 0;
	for (const [offset, crossing] of position.grid.crossing(line).entries()) {
		if (position.room(crossing) === 1) offsets |= atCorners & unknown & (1 << offset);
	}
	return offsets === 0 ? undefined : {offsets, corners: spare, isCountMet: true};
}

/** A square is water if a part there would take more squares from the next line than it can spare. */
export const spareSquares: Deduction = {
	rule: 'spare-squares',
	spots: ({position}) => position.grid.lines.filter(line => fatalLoss(position, line)),
	infer({position}, line) {
		const loss = fatalLoss(position, line);
		if (!loss) return nothing;
		const [before, after] = [line - 1, line + 1].map(next =>
			changesIn(position.grid, next, 0, loss.offsets & position.unknown(next)),
		);
		return joined(before, after);
	},
	describe({position}, line, inference) {
		const {grid} = position;
		const loss = fatalLoss(position, line);
		if (!loss || inference === 'impossible') throw new Error('Nothing follows from this line.');
		const cells = inference.map(changedCell);
		const spare = spareOf(position, line);
		const left = plural(countBits(position.unknown(line)), 'square');
		const limit = `${needClause(position, line)} and has ${left} left, so it can lose only ${numberWords[spare]}`;
		const part = `A ship part at ${cells.length === 1 ? '' : 'any of '}${cellsName(cells)}`;
		const corners = loss.corners === 1 ? 'one at a corner' : 'two at its corners';
		const count = `that ${grid.isRow(line) ? 'column' : 'row'}'s count`;
		const opening = `${numberWords[spare + 1]}: ${corners}, and`;
		const costs: Reasons = loss.isCountMet
			? [`${opening} the one next to it, since ${count} would be met`, `${opening} one by ${count}`]
			: ["two, at the part's corners"];
		return {
			subject: `how many squares ${lineName(grid, line)} can spare`,
			...reasoned(costs, cost => `${limit}. ${part} would cost it ${cost}`),
			lead: 'Therefore',
			so: squaresThere(cells.length, 'water'),
			basis: grid.cellsOf(line),
		};
	},
};
