// Deductions from all the ways of filling one line, or two neighbouring lines.
import {beside, offsetsOf, type Line, type Mask} from '../grid.js';
import type {Position} from '../position.js';
import {lowestBit} from '../solver/bits.js';
import type {Analysis} from './analysis.js';
import {changedCell, changesIn, type Change} from './change.js';
import {nothing, type Deduction} from './deduction.js';
import type {Fillings} from './fillings.js';
import {cellsName, lineName, lineNoun, needName, numbered, waterThere} from './words.js';

/** Ways that a sentence lists one by one. */
const mostNamed = 3;

/** The squares that are ship in every way, and those that are ship in some way. */
type Range = {readonly always: Mask; readonly ever: Mask};

/** The changes to a line that all its ways agree on. */
function agreedIn(position: Position, line: Line, {always, ever}: Range): Change[] {
	const unknown = position.unknown(line);
	return changesIn(position.grid, line, unknown & always, unknown & ~ever);
}

/** The offsets where a line and the next are both unknown, and the count across them allows one part. */
function scarceIn(position: Position, line: Line): Mask {
	const crossing = position.grid.crossing(line);
	let scarce = 0;
	for (
		let rest = position.unknown(line) & position.unknown(line + 1);
		rest !== 0;
		rest &= rest - 1
	) {
		if (position.room(crossing[lowestBit(rest)]) < 2) scarce |= rest & -rest;
	}
	return scarce;
}

/** The squares of a neighbouring line that a way rules out. */
function barredBy(way: Mask, scarce: Mask): Mask {
	return beside(way) | (way & scarce);
}

/** The range of those ways that some way of the neighbouring line goes with. */
function rangeBeside({ways}: Fillings, neighbour: Fillings, scarce: Mask): Range | undefined {
	let always = -1;
	let ever = 0;
	for (const way of ways) {
		if ((always & ~way) === 0 && (way & ~ever) === 0) continue;
		const barred = barredBy(way, scarce);
		if (!neighbour.ways.some(other => (other & barred) === 0)) continue;
		always &= way;
		ever |= way;
	}
	return always === -1 ? undefined : {always, ever};
}

/** `row 3 needs 2 more ship squares` */
function needClause(analysis: Analysis, line: Line): string {
	const {position} = analysis;
	const need = needName(analysis.needOf(line) ?? 0, position.found(line));
	const source = position.count(line) === undefined ? " to make up the fleet's total" : '';
	return `${lineName(position.grid, line)} needs ${need}${source}`;
}

/** What all the ways of filling one line agree on, in the line and at their corners. */
export const lineWays: Deduction = {
	rule: 'line-ways',
	level: 4,
	spots: ({position}) => position.grid.lines.filter(line => position.unknown(line) !== 0),
	infer(analysis, line) {
		const {position} = analysis;
		const fillings = analysis.fillings(line);
		if (!fillings) return nothing;
		if (fillings.ways.length === 0) return 'impossible';
		if ((position.unknown(line) & (fillings.always | ~fillings.ever)) !== 0) {
			return agreedIn(position, line, fillings);
		}
		const before = fillings.shadow & position.unknown(line - 1);
		const after = fillings.shadow & position.unknown(line + 1);
		if ((before | after) === 0) return nothing;
		return [
			...changesIn(position.grid, line - 1, 0, before),
			...changesIn(position.grid, line + 1, 0, after),
		];
	},
	word(analysis, line, inference) {
		const {position} = analysis;
		const {grid} = position;
		const about = {subject: `the ways to fill ${lineName(grid, line)}`, basis: grid.cellsOf(line)};
		const need = needClause(analysis, line);
		const fillings = analysis.fillings(line);
		if (inference === 'impossible' || !fillings) {
			return {...about, because: `${need}, and the ships left allow no way to do that`};
		}
		const names = fillings.ways.map(way =>
			numbered(grid.isRow(line) ? 'column' : 'row', offsetsOf(way & position.unknown(line))),
		);
		const list =
			names.length > mostNamed || analysis.needOf(line) === 0 ? '' : ` (${names.join('; ')})`;
		const ways = names.length === 1 ? 'only one way' : `${names.length} ways`;
		const because = `${need}, and the ships left allow ${ways} to do that${list}`;
		if (names.length === 1) return {...about, because};
		const each = names.length === 2 ? 'Either way' : 'Whichever it is';
		if (agreedIn(position, line, fillings).length > 0) return {...about, because, lead: each};
		const touched = `${each}, a ship touches ${cellsName(inference.map(changedCell))} at a corner`;
		return {...about, because: `${because}. ${touched}`, so: waterThere(inference.length)};
	},
};

/** What all the ways of filling a line and the next one together agree on. */
export const twoLines: Deduction = {
	rule: 'two-lines',
	level: 4,
	spots: ({position}) =>
		position.grid.lines.filter(
			line => (beside(position.unknown(line)) & position.unknown(line + 1)) !== 0,
		),
	infer(analysis, line) {
		const {position} = analysis;
		const first = analysis.fillings(line);
		const second = analysis.fillings(line + 1);
		if (!first || !second) return nothing;
		const scarce = scarceIn(position, line);
		if (first.settled?.next === second && first.settled.scarce === scarce) return nothing;
		analysis.effort.spend((first.ways.length + second.ways.length) >> 2);
		const firstRange = rangeBeside(first, second, scarce);
		const secondRange = rangeBeside(second, first, scarce);
		if (!firstRange || !secondRange) return 'impossible';
		const changes = [
			...agreedIn(position, line, firstRange),
			...agreedIn(position, line + 1, secondRange),
		];
		if (changes.length === 0) first.settled = {next: second, scarce};
		return changes;
	},
	word(analysis, line, inference) {
		const {grid} = analysis.position;
		const number = grid.numberOf(line);
		const subject = `${numbered(lineNoun(grid, line), [number, number + 1])} together`;
		const basis = [...grid.cellsOf(line), ...grid.cellsOf(line + 1)];
		const scarce = scarceIn(analysis.position, line);
		const counts = ` or breaking a ${grid.isRow(line) ? 'column' : 'row'}'s count`;
		const terms = `without touching${scarce === 0 ? '' : counts}`;
		const needs = `${needClause(analysis, line)} and ${needClause(analysis, line + 1)}`;
		if (inference === 'impossible') {
			const because = `${needs}, and the ships left cannot fill both ${terms}`;
			return {subject, because, basis};
		}
		const others = analysis.fillings(line + 1)?.ways ?? [];
		const count = (analysis.fillings(line)?.ways ?? []).reduce(
			(sum, way) => sum + others.filter(other => (other & barredBy(way, scarce)) === 0).length,
			0,
		);
		const ways = count === 1 ? 'only one way' : `${count} ways`;
		const because = `${needs}. The ships left can fill both in ${ways} ${terms}`;
		return {subject, because, basis, ...(count > 1 && {lead: 'In every one'})};
	},
};
