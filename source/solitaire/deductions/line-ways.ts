// Deductions from all the ways of filling one line, or two neighbouring lines.
import {offsetsOf, type Line} from '../grid.js';
import type {Position} from '../position.js';
import type {Analysis} from './analysis.js';
import {changedCell, changesIn, newState, type Change} from './change.js';
import {nothing, type Deduction, type Wording} from './deduction.js';
import type {Agreement} from './fillings.js';
import {LinePair} from './line-pair.js';
import {needOf} from './totals.js';
import {cellsName, lineName, lineNoun, needName, numbered, squaresThere} from './words.js';

/** Ways that a sentence lists one by one. */
const mostNamed = 3;

/** The changes to a line that all its ways agree on. */
function agreedIn(position: Position, line: Line, {always, ever}: Agreement): readonly Change[] {
	const ships = position.unknown(line) & always;
	const water = position.unknown(line) & ~ever;
	return (ships | water) === 0 ? nothing : changesIn(position.grid, line, ships, water);
}

/** Water in a line where all the ways of its neighbour touch it. */
function touchedIn(position: Position, line: Line, {touched}: Agreement): readonly Change[] {
	const water = position.unknown(line) & touched;
	return water === 0 ? nothing : changesIn(position.grid, line, 0, water);
}

/** Both lists. Most often both are empty, and then no new one is made. */
function joined(one: readonly Change[], other: readonly Change[]): readonly Change[] {
	return one.length === 0 ? other : [...one, ...other];
}

/** The words for changes that all of several ways agree on, within some lines or beside them. */
function agreeing(
	position: Position,
	lines: readonly Line[],
	because: string,
	ways: number,
	changes: readonly Change[],
): Pick<Wording, 'because' | 'lead' | 'so'> {
	const lead = ways === 2 ? 'Either way' : 'In every one';
	const cells = changes.map(changedCell);
	if (lines.some(line => position.grid.cellsOf(line).includes(cells[0]))) {
		return ways === 1 ? {because} : {because, lead};
	}
	const touched = `${ways === 1 ? 'Then' : `${lead},`} a ship touches ${cellsName(cells)} at a corner`;
	return {because: `${because}. ${touched}`, so: squaresThere(cells.length, 'water')};
}

/** `only one way` or `3 ways` */
function waysName(count: number): string {
	return count === 1 ? 'only one way' : `${count} ways`;
}

/** `row 3 needs 2 more ship squares`, or briefly `row 3 needs 2 more` */
function needClause(analysis: Analysis, line: Line, manner?: 'briefly'): string {
	const {position} = analysis;
	const full = needName(needOf(position, line) ?? 0, position.found(line));
	const need = manner ? full.replace(/ ship squares?$/, '') : full;
	const source = position.count(line) === undefined ? " to make up the fleet's total" : '';
	return `${lineName(position.grid, line)} needs ${need}${source}`;
}

/** What all the ways of filling one line agree on, in the line and at their corners. */
export const lineWays: Deduction = {
	rule: 'line-ways',
	level: 4,
	weight: 5,
	alternatives: (analysis, line) => analysis.fillings(line)?.ways.length ?? 0,
	spots: ({position}) => position.grid.lines.filter(line => position.unknown(line) !== 0),
	infer(analysis, line) {
		const {position} = analysis;
		const fillings = analysis.fillings(line);
		if (!fillings) return nothing;
		if (fillings.ways.length === 0) return 'impossible';
		const agreed = agreedIn(position, line, fillings);
		if (agreed.length > 0) return agreed;
		return joined(touchedIn(position, line - 1, fillings), touchedIn(position, line + 1, fillings));
	},
	describe(analysis, line, inference) {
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
		const list = names.length > mostNamed ? '' : ` (${names.join('; ')})`;
		const because = `${need}, and the ships left allow ${waysName(names.length)} to do that${list}`;
		return {...about, ...agreeing(position, [line], because, names.length, inference)};
	},
};

/** What all the ways of filling a line and the next one together agree on. */
export const twoLines: Deduction = {
	rule: 'two-lines',
	level: 4,
	weight: 12,
	alternatives: (analysis, line) => LinePair.of(analysis, line)?.countWays() ?? 0,
	spots: ({position}) =>
		position.grid.lines.filter(
			line => position.unknown(line) !== 0 && position.unknown(line + 1) !== 0,
		),
	infer(analysis, line) {
		const {position} = analysis;
		const pair = LinePair.of(analysis, line);
		if (!pair || pair.isSettled) return nothing;
		analysis.effort.spend(pair.first.ways.length + pair.second.ways.length);
		const agreements = pair.agreements();
		if (!agreements) return 'impossible';
		const [first, second] = agreements;
		const agreed = joined(agreedIn(position, line, first), agreedIn(position, line + 1, second));
		if (agreed.length > 0) return agreed;
		const touched = joined(
			touchedIn(position, line - 1, first),
			touchedIn(position, line + 2, second),
		);
		if (touched.length === 0) pair.first.settled = pair;
		return touched;
	},
	describe(analysis, line, inference) {
		const {position} = analysis;
		const {grid} = position;
		const number = grid.numberOf(line);
		const subject = `${numbered(lineNoun(grid, line), [number, number + 1])} together`;
		const about = {subject, basis: [...grid.cellsOf(line), ...grid.cellsOf(line + 1)]};
		const pair = LinePair.of(analysis, line);
		const needs = `${needClause(analysis, line)}, and ${needClause(analysis, line + 1, 'briefly')}`;
		const counts = ` or breaking a ${grid.isRow(line) ? 'column' : 'row'}'s count`;
		const terms = `without touching${pair?.scarce === 0 ? '' : counts}`;
		if (inference === 'impossible' || !pair) {
			return {...about, because: `${needs}. The ships left cannot fill both ${terms}`};
		}
		const ways = pair.countWays();
		const states = new Set(inference.map(newState));
		if (ways > mostNamed && states.size === 1) {
			const cells = inference.map(changedCell);
			const where = `${cells.length === 1 ? 'at' : 'at any of'} ${cellsName(cells)}`;
			const isWater = states.has('water');
			const because = `${needs}. With ${isWater ? 'a ship part' : 'water'} ${where}, the ships left could not fill both ${terms}`;
			return {...about, because, so: squaresThere(cells.length, isWater ? 'water' : 'ship')};
		}
		const because = `${needs}. The ships left can fill both in ${waysName(ways)} ${terms}`;
		return {...about, ...agreeing(position, [line, line + 1], because, ways, inference)};
	},
};
